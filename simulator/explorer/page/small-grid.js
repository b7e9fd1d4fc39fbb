import { el } from "./dom.js";

/** @import { Setup } from "./protocol.js" */

/** How much of a cell to fill, from 0 to 1. @param {number[]} combos @param {number[]} weights */
export function fullness(combos, weights) {
  return combos.reduce((sum, combo) => sum + (weights[combo] ?? 0), 0) / combos.length;
}

/**
 * A grid to look at, as wide as its parent. What reached the street and was not kept is hatched.
 * @param {Setup} setup
 * @param {number[]} kept
 * @param {number[]} reached
 */
export function smallGrid(setup, kept, reached = kept) {
  const cells = setup.cells.map(({ hand, combos }) => {
    const cell = el("span", { class: "cell" }, hand);
    cell.style.setProperty("--kept", String(fullness(combos, kept)));
    cell.style.setProperty("--reached", String(fullness(combos, reached)));
    return cell;
  });
  const grid = el(
    "div",
    { class: "grid small-grid", role: "img", "aria-label": "Range" },
    ...cells,
  );
  grid.style.setProperty("--side", String(Math.sqrt(cells.length)));
  return grid;
}
