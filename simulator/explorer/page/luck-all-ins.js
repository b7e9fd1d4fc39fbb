// The list of all-ins, and the link from each to the Hand page.

import { el, replace } from "./dom.js";
import { sortableTable } from "./sortable-table.js";
import { MOST_PLAYERS } from "./state.js";

/** @import { Frame } from "./app.js" */
/** @import { AllIn, Report } from "./protocol.js" */
/** @typedef {import("./sortable-table.js").SortableRow & { allIn: AllIn }} Row */

const ONE_POT =
  "This page weighs one pot, among up to six players, so it cannot price this all-in.";
const NO_PRICE =
  "This all-in has no price: it was no choice, or the rake took the whole pot before it.";

/** Never with three decimals, which could be thousands. @param {number} amount */
function chips(amount) {
  return amount.toFixed(4).replace(/\.0000$|00$/, "");
}

/** @param {Frame} frame @param {AllIn} allIn */
function openHand(frame, { game, board, cards, villain_cards, before, bet, side_pots }) {
  const all = [cards, ...villain_cards.split(" ")];
  const hands = all.slice(0, MOST_PLAYERS);
  const seats = Object.fromEntries(hands.map((hand, seat) => [`p${seat}`, hand]));
  const spot = { game, board, players: String(hands.length), ...seats };
  if (side_pots || all.length > MOST_PLAYERS) return frame.visit("hand", spot, ONE_POT);
  if (!bet || !before) return frame.visit("hand", spot, NO_PRICE);
  const pot = before < 0 ? `${chips(before)} after rake` : chips(before);
  const priced = { ...spot, pot, bet: chips(bet), view: "5,0,weight,call" };
  frame.visit("hand", priced, "");
}

/** @param {Frame} frame */
export function allInList(frame) {
  const [title, caveat] = [el("h3"), el("p", { class: "note" })];
  const table = sortableTable(
    "All-ins",
    (/** @type {Row | null} */ pointed) => table.mark((row) => row === pointed),
    (row) => openHand(frame, row.allIn),
  );
  return {
    element: el("section", { class: "panel all-ins" }, title, table.element, caveat),
    resume: table.resume,
    /** @param {Report} review @param {AllIn[]} allIns */
    show(review, allIns) {
      const parts = review.flat();
      /** @param {string} kind */
      const texts = (kind) =>
        parts.map((part) => part.kind === kind && "text" in part && part.text);
      replace(title, ...texts("title"));
      replace(caveat, ...texts("note"));
      const { header = [], rows = [] } = parts.find((part) => part.kind === "table") ?? {};
      table.element.hidden = !rows.length;
      table.show({
        header,
        rows: allIns.map((allIn, at) => {
          const { side_pots, ...columns } = allIn;
          return { ...rows[at], order: Object.values(columns), allIn };
        }),
      });
    },
  };
}
