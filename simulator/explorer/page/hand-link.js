// The fields of a link to the Hand page.

import { COLOURINGS, FIRST_VIEW, MOST_PLAYERS, STREET_TITLES } from "./state.js";

/** @import { Spot } from "./protocol.js" */
/** @import { Moment } from "./state.js" */

/** @param {Moment} moment @returns {Record<string, string>} */
export function linkValues({ spot: { players, ...spot }, view }) {
  /** @type {Record<string, string>} */
  const values = { ...spot, players: String(players.length) };
  players.forEach(({ text, filters }, seat) => {
    values[`p${seat}`] = text ?? "";
    for (const [street, filter] of Object.entries(filters)) values[`p${seat}.${street}`] = filter;
  });
  const decider = view.decider ? [view.decider] : [];
  return {
    ...values,
    view: [view.street, view.player, view.colour, view.study, ...decider].join(),
  };
}

/**
 * Python gives a painted range its text. Without Python, it is listed combo by combo.
 * @param {Spot} spot
 * @param {string[]} combos
 * @returns {Spot}
 */
export function spelledOut(spot, combos) {
  const players = spot.players.map((player) => {
    const held = player.weights?.flatMap((weight, at) =>
      weight ? [weight < 1 ? `${combos[at]}:${weight}` : combos[at]] : [],
    );
    return { ...player, text: player.text ?? held?.join() ?? "" };
  });
  return { ...spot, players };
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
  const [street, player, colour, study, decider = "0"] = (values.view ?? "").split(",");
  const isView =
    Object.hasOwn(STREET_TITLES, street) &&
    [player, decider].every((seat) => /^\d$/.test(seat)) &&
    COLOURINGS.some(({ name }) => name === colour);
  return {
    spot: { game, players, board, dead, pot, bet, continues, notes },
    view: isView
      ? { street: Number(street), player: Number(player), colour, study, decider: Number(decider) }
      : FIRST_VIEW,
  };
}
