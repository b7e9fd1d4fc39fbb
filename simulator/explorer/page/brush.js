// Painting: the weights as they are on screen, and the edit that a stroke makes.

/** @import { App } from "./state.js" */

/** The open player's weights before the flop. Null while a new text awaits its reading. @param {App} app */
export function currentWeights(app) {
  const { spot, view, setup, isRead } = app.state;
  const { text, weights } = spot.players[view.player];
  if (spot.game !== setup.start.game) return null;
  if (weights) return weights;
  if (app.player?.text === text) return app.player.weights;
  return isRead ? setup.combos.map(() => 0) : null;
}

/** A stroke that starts on something painted erases. @param {App} app @param {number[]} combos */
export function strokeWeight(app, combos) {
  const weights = currentWeights(app);
  return combos.some((combo) => weights?.[combo]) ? 0 : app.state.brush;
}

/** @param {App} app @param {number[]} combos @param {number} weight @param {unknown} [gesture] */
export function paint(app, combos, weight, gesture) {
  const weights = currentWeights(app)?.slice();
  if (!weights || combos.every((combo) => weights[combo] === weight)) return;
  for (const combo of combos) weights[combo] = weight;
  app.edit(app.withPlayer({ text: null, weights }), { gesture });
}

/** A weight that the user set, as text. @param {number} weight */
export function percent(weight) {
  return weight.toLocaleString("en", { style: "percent", maximumFractionDigits: 1 });
}
