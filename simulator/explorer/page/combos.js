import { el, replace } from "./dom.js";
import { reportView } from "./report.js";
import { sortableTable } from "./sortable-table.js";
import { liveStudy } from "./study.js";

/** @import { ComboRow, Study } from "./protocol.js" */
/** @import { App } from "./state.js" */

/** A table of one player's combos, linked to the other views while that player is open. @param {App} app */
export function comboTable(app) {
  let seat = 0;
  const isLinked = () => seat === app.state.view.player && app.state.setup.combos.length > 0;
  const table = sortableTable("Combos", (/** @type {ComboRow | null} */ row) => {
    app.mark(row && isLinked() ? [row.combo] : null);
  });
  app.subscribe(["marked"], ({ marked }) => {
    const combos = isLinked() ? marked : null;
    table.mark((row) => combos?.has(row.combo) ?? false);
  });
  const note = el("p", { class: "note" });
  const element = el("div", { class: "study-content" }, table.element, note);
  return {
    element,
    /** @param {Study["combos"]} combos @param {number} player */
    show(combos, player) {
      seat = player;
      element.hidden = !combos?.rows.length;
      note.textContent = combos?.note ?? "";
      if (combos) table.show(withCards(combos));
    },
  };
}

/**
 * The cards go first, and then any decision, which a narrow panel must not hide. A single size of
 * bet needs no column, and nor do weights that are all whole.
 * @param {NonNullable<Study["combos"]>} combos
 */
function withCards({ header, rows }) {
  const hasOneSize = new Set(rows.map(({ cells }) => cells[header.indexOf("Bet")])).size === 1;
  const isWhole = rows.every(({ cells }) => cells[header.indexOf("Weight")] === "100%");
  const columns = [...header.keys()]
    .filter((at) => !(hasOneSize && header[at] === "Bet") && !(isWhole && header[at] === "Weight"))
    .sort((a, b) => Number(header[b] === "Decision") - Number(header[a] === "Decision"));
  /** @type {<Item>(first: Item, rest: Item[]) => Item[]} */
  const line = (first, rest) => [first, ...columns.map((at) => rest[at])];
  return {
    header: line("Combo", header),
    rows: rows.map((row) => {
      const name = row.cards.join("");
      return {
        ...row,
        cells: line(name, row.cells),
        order: line(row.combo < 0 ? name : row.combo, row.order),
      };
    }),
  };
}

/** @param {App} app */
export function combosStudy(app) {
  const table = comboTable(app);
  const [above, below] = [el("div"), el("div")];
  return liveStudy(app, "combos", {
    content: el("div", { class: "study-content" }, above, table.element, below),
    draw({ report, combos }, { player }) {
      replace(above, reportView(report.slice(0, 1)));
      replace(below, reportView(report.slice(-1)));
      table.show(combos, player);
    },
  });
}
