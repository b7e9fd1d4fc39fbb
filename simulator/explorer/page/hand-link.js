// The fields of a link to the Hand page.

import { COLOURINGS, FIRST_VIEW, MOST_PLAYERS, STREET_TITLES } from "./state.js";

/** @import { Moment } from "./state.js" */

/** @param {Moment} moment @returns {Record<string, string>} */
export function linkValues({ spot: { players, ...spot }, view }) {
  /** @type {Record<string, string>} */
  const values = { ...spot, players: String(players.length) };
  players.forEach(({ text, filters }, seat) => {
    values[`p${seat}`] = text ?? "";
    for (const [street, filter] of Object.entries(filters)) values[`p${seat}.${street}`] = filter;
  });
  return { ...values, view: [view.street, view.player, view.colour, view.study].join() };
}

/** @param {Record<string, string>} values @returns {Moment | null} Null if they are no spot. */
export function linkedMoment(values) {
  const {
    game = "",
    board = "",
    dead = "",
    pot = "",
    bet = "",
    continues = "",
    notes = "",
  } = values;
  const count = Number(values.players);
  if (!(count >= 2 && count <= MOST_PLAYERS)) return null;
  const players = Array.from({ length: count }, (_, seat) => {
    const [text, flop, turn, river] = ["", ".flop", ".turn", ".river"].map(
      (end) => values[`p${seat}${end}`] ?? "",
    );
    return { text, weights: null, filters: { flop, turn, river } };
  });
  const [street, player, colour, study] = (values.view ?? "").split(",");
  const isView =
    Object.hasOwn(STREET_TITLES, street) &&
    /^\d$/.test(player) &&
    COLOURINGS.some(({ name }) => name === colour);
  return {
    spot: { game, players, board, dead, pot, bet, continues, notes },
    view: isView ? { street: Number(street), player: Number(player), colour, study } : FIRST_VIEW,
  };
}
