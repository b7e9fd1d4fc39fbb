// The open player's range on the open street, as a grid to paint on.

import { currentWeights, paint, strokeWeight } from "./brush.js";
import { cellCombos } from "./cell-combos.js";
import { diverging, holdingColours } from "./colours.js";
import { arrowKeys } from "./controls.js";
import { el, fill, replace } from "./dom.js";
import { fullness } from "./small-grid.js";

/** @import { App } from "./state.js" */

/** Fresh paint lies over the last reading until the next one comes. @param {App} app */
function layers(app) {
  const read = app.player?.weights ?? [];
  const weights = currentWeights(app) ?? read;
  /** @param {number[] | undefined} layer */
  const painted = (layer) =>
    weights.map((weight, combo) => (layer && weight === read[combo] ? layer[combo] : weight));
  return { weights, kept: painted(app.street?.kept), reached: painted(app.street?.reached) };
}

/** A stripe for each combo, in its holding's colour. @param {number[]} places @param {string[]} colours */
function stripes(places, colours) {
  const width = 100 / places.length;
  const stops = places
    .sort((a, b) => a - b)
    .map((place, at) => `${colours[place] ?? "var(--high)"} ${at * width}% ${(at + 1) * width}%`);
  return `linear-gradient(90deg, ${stops.join()})`;
}

/** @param {App} app @param {HTMLElement[]} cells */
function draw(app, cells) {
  const { setup, view, isStale } = app.state;
  const { weights, kept, reached } = layers(app);
  const made = app.street?.made ?? [];
  const colours = holdingColours(app.street);
  setup.cells.forEach(({ hand, combos }, at) => {
    const cell = cells[at];
    const possible = combos.filter((combo) => app.isPossible(combo));
    const held = possible.filter((combo) => kept[combo]);
    const hasReached = possible.some((combo) => reached[combo]);
    const isPainted = combos.some((combo) => weights[combo]);
    const figure = view.colour === "equity" && held.length ? app.ownEquities?.cells[at] : null;
    let colour = "";
    if (typeof figure?.equity === "number")
      colour = `linear-gradient(${diverging(figure.equity * 2 - 1)} 0 100%)`;
    if (view.colour === "holding" && held.length)
      colour = stripes(
        held.map((combo) => made[combo]),
        colours,
      );
    cell.style.setProperty("--fill", colour);
    cell.style.setProperty("--kept", String(fullness(possible, kept) || 0));
    cell.style.setProperty("--reached", String(fullness(possible, reached) || 0));
    const state = held.length ? "kept" : hasReached ? "dropped" : isPainted ? "gone" : "out";
    if (cell.dataset.state !== state)
      fill(cell, {
        "data-state": state,
        "aria-pressed": String(isPainted),
        "aria-label": state === "dropped" ? `${hand}, dropped` : null,
      });
    const small = /** @type {HTMLElement} */ (cell.lastElementChild);
    if (small.textContent !== (figure?.text ?? "")) small.textContent = figure?.text ?? "";
    cell.classList.toggle("stale", Boolean(figure) && isStale);
  });
}

/** Paint by pointer or by keyboard. @param {App} app @param {HTMLElement} grid @param {(at: number) => void} openCell */
function listen(app, grid, openCell) {
  /** @type {{ weight: number, x: number, y: number } | null} */
  let stroke = null;
  /** @param {number} at */
  const combosAt = (at) => app.state.setup.cells[at]?.combos ?? [];
  /** @param {Event} event */
  const targetCell = ({ target }) =>
    [...grid.children].findIndex((cell) => target instanceof Node && cell.contains(target));
  /** @param {number} x @param {number} y */
  function cellAt(x, y) {
    const box = grid.getBoundingClientRect();
    const side = Math.sqrt(grid.childElementCount);
    const [column, row] = [(x - box.left) / box.width, (y - box.top) / box.height].map((part) =>
      Math.floor(part * side),
    );
    return Math.min(column, row) < 0 || Math.max(column, row) >= side ? -1 : row * side + column;
  }
  /** A quick hand skips cells between events, so the line between them is painted. @param {PointerEvent} event */
  function extend({ clientX, clientY }) {
    if (!stroke) return;
    const { x, y, weight } = stroke;
    const steps = Math.ceil(Math.hypot(clientX - x, clientY - y) / 12) || 1;
    const passed = Array.from({ length: steps }, (_, step) =>
      cellAt(x + ((clientX - x) * (step + 1)) / steps, y + ((clientY - y) * (step + 1)) / steps),
    );
    Object.assign(stroke, { x: clientX, y: clientY });
    paint(app, passed.flatMap(combosAt), weight, stroke);
  }
  /** @param {Event} event */
  function point(event) {
    if (!stroke && targetCell(event) >= 0) app.mark(combosAt(targetCell(event)));
  }
  fill(grid, {
    /** @param {PointerEvent} event */
    onpointerdown(event) {
      if (event.button || event.ctrlKey || !event.isPrimary || app.state.tool !== "paint") return;
      // The press leaves the text box, which enters its range. A stroke now would be on the old one.
      if (app.drafts.get(`players.${app.state.view.player}.text`)?.error === "") return;
      const { clientX: x, clientY: y } = event;
      stroke = { weight: strokeWeight(app, combosAt(cellAt(x, y))), x, y };
      grid.setPointerCapture(event.pointerId);
      app.update({ isDragging: true });
      extend(event);
    },
    onpointermove: (event) => event.isPrimary && extend(event),
    onlostpointercapture() {
      stroke = null;
      app.update({ isDragging: false });
    },
    /** A click with no `detail` comes from the keyboard or a screen reader. @param {MouseEvent} event */
    onclick(event) {
      const at = targetCell(event);
      if (at < 0) return;
      if (app.state.tool === "suits") openCell(at);
      else if (!event.detail) paint(app, combosAt(at), strokeWeight(app, combosAt(at)));
    },
    /** @param {MouseEvent} event */
    oncontextmenu(event) {
      event.preventDefault();
      const at = targetCell(event);
      if (stroke || at < 0) return;
      // Where the menu comes on the press, the release would close the popup again.
      if (event.buttons)
        grid.addEventListener("pointerup", () => setTimeout(openCell, 0, at), { once: true });
      else openCell(at);
    },
    /** @param {KeyboardEvent} event */
    onkeydown(event) {
      if (event.key !== "Enter") return;
      event.preventDefault();
      openCell(targetCell(event));
    },
    onpointerover: point,
    /** The grid is one stop for Tab, at the cell last visited. @param {FocusEvent} event */
    onfocusin(event) {
      for (const cell of grid.children) fill(cell, { tabindex: cell === event.target ? 0 : -1 });
      point(event);
    },
    onpointerleave: () => app.mark(null),
    onfocusout: () => app.mark(null),
  });
  arrowKeys(grid, ".cell", () => Math.sqrt(grid.childElementCount));
}

/** @param {App} app */
export function rangeGrid(app) {
  const grid = el("div", {
    class: "grid range-grid",
    role: "group",
    "aria-label": "Range grid. Arrows move, Space paints, Enter opens a cell.",
  });
  const combos = cellCombos(app);
  /** @type {HTMLElement[]} */
  let cells = [];
  app.subscribe(["setup"], ({ setup }) => {
    const side = Math.sqrt(setup.cells.length);
    cells = setup.cells.map(({ hand }, at) =>
      el(
        "button",
        {
          type: "button",
          class: at % (side + 1) ? "cell" : "cell pair",
          "data-hand": hand,
          tabindex: at ? -1 : 0,
        },
        hand,
        el("small"),
      ),
    );
    grid.style.setProperty("--side", String(side));
    replace(grid, ...cells);
  });
  app.subscribe(["setup", "spot", "view", "reading", "equities", "isStale"], () =>
    draw(app, cells),
  );
  app.subscribe(["view"], ({ view }) =>
    grid.classList.toggle("by-equity", view.colour === "equity"),
  );
  app.subscribe(["marked"], ({ marked, setup }) => {
    // A selector with :has and :hover would restyle every cell at each move of the pointer.
    grid.classList.toggle(
      "follows",
      Boolean(marked?.size) && !grid.matches(":hover, :focus-within"),
    );
    setup.cells.forEach(({ combos }, at) => {
      cells[at].classList.toggle(
        "marked",
        Boolean(marked) && combos.some((combo) => marked?.has(combo)),
      );
    });
  });
  listen(app, grid, (at) => combos.open(cells[at], app.state.setup.cells[at]));
  return el("div", { class: "grid-place" }, grid, combos.element);
}
