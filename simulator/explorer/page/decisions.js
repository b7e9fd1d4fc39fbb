// A player's two decisions: whether to call the bet, and whether to make it. The player is chosen
// here, so that the verdict stays in sight while an opponent's range is narrowed.

import { comboTable } from "./combos.js";
import { tabs } from "./controls.js";
import { el, replace } from "./dom.js";
import { textField } from "./field.js";
import { reportView, verdictFirst } from "./report.js";
import { DECISIONS } from "./state.js";
import { advice, liveStudy } from "./study.js";

/** @import { App } from "./state.js" */

const KNOWN_HAND =
  "The opponent has one known hand. Give them a range to see which hands make the best bluffs.";

/** @param {App} app */
export function callStudy(app) {
  const help = "Fill in Pot and Bet at the top: the pot before the bet, and the bet to call.";
  return el(
    "div",
    { class: "study-content" },
    deciders(app, "Who faces the bet"),
    decision(app, "call", help),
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
  return el(
    "div",
    { class: "study-content" },
    deciders(app, "Who may bet"),
    continues,
    decision(app, "bet", help),
  );
}

/** @param {App} app @param {string} label */
function deciders(app, label) {
  const element = el("div", { class: "row deciders" });
  let strip = tabs(label, [], () => {});
  let listed = "";
  app.subscribe(["reading", "view"], ({ reading, view }) => {
    const titles = reading?.players.map((player) => player?.name ?? "…") ?? [];
    if (titles.join() !== listed) {
      listed = titles.join();
      const choices = titles.map((title, seat) => ({ name: String(seat), title }));
      strip = tabs(label, choices, (seat) => app.look({ decider: Number(seat) }), "segments");
      replace(element, el("span", { class: "muted" }, label), strip.element);
    }
    strip.select(String(view.decider));
  });
  return element;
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
      const players = app.state.reading?.players ?? [];
      const who = `${players[player]?.name} · ${DECISIONS[name]}`;
      const isFaceUp = players.every((other, seat) => seat === player || other?.cards.length);
      replace(
        above,
        el("h3", { class: "heading" }, who),
        name === "bet" && isFaceUp && el("p", { class: "note caution" }, KNOWN_HAND),
        reportView(sections.filter((parts) => !notes.includes(parts))),
      );
      replace(below, reportView(notes));
      table.show(combos && combos.rows.length > 1 ? combos : undefined, player);
    },
  });
}
