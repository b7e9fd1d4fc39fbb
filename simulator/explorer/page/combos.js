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
  return {
    element: table.element,
    /** @param {Study["combos"]} combos @param {number} player */
    show(combos, player) {
      seat = player;
      table.element.hidden = !combos?.rows.length;
      if (combos) table.show(combos);
    },
  };
}

/** @param {App} app */
export function combosStudy(app) {
  const table = comboTable(app);
  const [above, below] = [el("div"), el("div")];
  return liveStudy(app, "combos", {
    content: el("div", { class: "study-content combos-study" }, above, table.element, below),
    draw({ report, combos }, { player }) {
      const parts = report.flat();
      replace(above, reportView([parts.filter((part) => part.kind === "title")]));
      replace(below, reportView([parts.filter((part) => part.kind === "note")]));
      table.show(combos, player);
    },
  });
}
