// After each edit: have the spot read, and ask for its equities, quickly first and then in full.

import { newestOnly } from "./requests.js";

/** @import { Reading, Spot } from "./protocol.js" */
/** @import { App, State } from "./state.js" */
/** @typedef {Promise<import("./requests.js").Answer<"equity">>} Early */

const REFINE_AFTER_MS = 200;

/** The spot with the text of painted ranges, and with typed filters on their streets. @param {Spot} spot @param {Reading} reading */
function asRead(spot, reading) {
  const players = spot.players.map((player, seat) => {
    const read = reading.players[seat];
    return read ? { ...player, text: read.text, filters: read.filters } : player;
  });
  return { ...spot, players };
}

/** Quick equities that were asked for while their spot was being read. @type {WeakMap<object, Early>} */
const early = new WeakMap();
/** The pages that are waiting for such an answer. @type {WeakSet<App>} */
const waiting = new WeakSet();

/** One at a time, and only where it is cheap for Python to read the spot twice. @param {App} app */
function askEarly(app) {
  const { spot, view, setup } = app.state;
  if (setup.holeCards > 2 || waiting.has(app)) return null;
  waiting.add(app);
  const answer = app.ask("equity", { spot, street: view.street, player: view.player, quick: true });
  return answer.finally(() => waiting.delete(app));
}

/** @param {App} app */
async function read(app) {
  const { spot, isRead, view: before } = app.state;
  if (isRead) return;
  const isNewGame = spot.game !== app.state.setup.start.game;
  const setup = isNewGame ? await app.ask("setup", { game: spot.game }) : app.state.setup;
  const asked = setup && ("errors" in setup ? setup : app.ask("read", { spot }));
  const equities = isNewGame ? null : askEarly(app);
  const reading = await asked;
  if (!setup || !reading) return;
  const isCurrent = app.state.spot === spot;
  if ("errors" in setup || !("players" in reading)) {
    if (isCurrent) app.update({ errors: reading.errors });
    return;
  }
  const game = isNewGame ? { setup, equities: null, answered: null } : {};
  if (!isCurrent) {
    app.update({ ...game, reading });
    return;
  }
  const view = { ...app.state.view, street: Math.min(app.state.view.street, reading.board.length) };
  const settled = asRead(spot, reading);
  // Python says whether an error stands in the way: an earlier street may still have its figures.
  const question = { spot: settled, street: view.street, player: view.player };
  if (equities && view.street === before.street && view.player === before.player) {
    early.set(question, equities);
  }
  app.update({
    ...game,
    spot: settled,
    view,
    reading,
    isRead: true,
    errors: reading.errors,
    question,
  });
}

/** @param {App} app @param {State["question"]} question @param {boolean} quick @param {AbortSignal} [signal] */
async function askEquities(app, question, quick, signal) {
  if (!question) return;
  const sent = quick ? early.get(question) : null;
  early.delete(question);
  const answer = await (sent ?? app.ask("equity", { ...question, quick }, signal));
  if (!answer || signal?.aborted || question.spot.game !== app.state.setup.start.game) return;
  const isStale = question !== app.state.question;
  if (!("errors" in answer)) app.update({ equities: answer, answered: question, isStale });
  else if (!isStale) app.refuse(answer.errors);
}

/** @param {App} app @returns {() => void} Reads the spot, if that is still to do. */
export function followEdits(app) {
  const readNewest = newestOnly(() => read(app));
  const askNewest = newestOnly(() => askEquities(app, app.state.question, true));
  let refining = new AbortController();
  let timer = 0;
  app.subscribe(["question"], askNewest);
  app.subscribe(
    ["question", "equities", "isDragging"],
    ({ question, equities, isStale, isDragging }) => {
      clearTimeout(timer);
      refining.abort();
      if (isStale || isDragging || equities?.isFinal) return;
      refining = new AbortController();
      timer = setTimeout(() => askEquities(app, question, false, refining.signal), REFINE_AFTER_MS);
    },
  );
  app.subscribe(["spot", "isRead"], () => queueMicrotask(readNewest));
  return readNewest;
}
