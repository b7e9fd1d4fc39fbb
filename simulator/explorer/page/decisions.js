// The open player's two decisions: whether to call the bet, and whether to make it.

import { comboTable } from "./combos.js";
import { el, replace } from "./dom.js";
import { textField } from "./field.js";
import { reportView, verdictFirst } from "./report.js";
import { advice, liveStudy } from "./study.js";

/** @import { App } from "./state.js" */

export const DECISIONS = { call: "Call or fold?", bet: "Bet or check?" };

/** @param {App} app */
export function callStudy(app) {
  return decision(
    app,
    "call",
    "Fill in Pot and Bet at the top: the pot before the bet, and the bet to call.",
  );
}

/** @param {App} app */
export function betStudy(app) {
  const continues = textField(app, {
    label: "Opponent calls with",
    name: () => "continues",
    value: ({ spot }) => spot.continues,
    change: (text) => ({ continues: text }),
    placeholder: "the minimum defence",
    meaning:
      "Holdings such as “top pair+, fd”, a range, or a share such as 40%. Left empty, the opponent calls " +
      "with just enough of the strongest hands that a pure bluff gains nothing.",
  });
  const help =
    "Fill in Pot and Bet at the top: the pot before the bet, and one size or several, such as “33%, 75%”.";
  return el("div", { class: "study-content" }, continues, decision(app, "bet", help));
}

/** @param {App} app @param {keyof typeof DECISIONS} name @param {string} help */
function decision(app, name, help) {
  const table = comboTable(app);
  const [above, below] = [el("div"), el("div", { class: "below" })];
  return liveStudy(app, name, {
    content: el("div", { class: "study-content two-part decision" }, above, table.element, below),
    obstacle: ({ spot }) => (spot.pot && spot.bet ? null : advice(DECISIONS[name], help)),
    draw({ report, combos }, { player }) {
      const sections = verdictFirst(report);
      const notes = sections.filter((parts) => parts.every((part) => part.kind === "note"));
      const who = `${app.state.reading?.players[player]?.name} · ${DECISIONS[name]}`;
      replace(
        above,
        el("h3", { class: "heading" }, who),
        reportView(sections.filter((parts) => !notes.includes(parts))),
      );
      replace(below, reportView(notes));
      table.show(combos && combos.rows.length > 1 ? combos : undefined, player);
    },
  });
}
