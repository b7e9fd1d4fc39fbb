// All flops by texture. It takes seconds or more, so it waits for its button.

import { button } from "./controls.js";
import { el, fill, replace } from "./dom.js";
import { reportView } from "./report.js";
import { advice, refusal } from "./study.js";

/** @import { App, State } from "./state.js" */

/** What the answer depends on, so that a click on the board or the pot does not outdate it. @param {State} state */
function subject({ spot, view, reading }) {
  const players = spot.players.map(({ filters }, seat) => [reading?.players[seat]?.text, filters]);
  return JSON.stringify([spot.game, spot.dead, view.player, players]);
}

/** @param {App} app */
export function flopsStudy(app) {
  const controls = el("div", { class: "study-message" });
  const result = el("div");
  let running = /** @type {AbortController | null} */ (null);
  let started = "";
  let answered = "";

  async function run() {
    const { question } = app.state;
    if (!question) return;
    const job = new AbortController();
    running = job;
    started = subject(app.state);
    const bar = el("progress", { "aria-label": "Flops dealt" });
    replace(
      controls,
      advice("Dealing every flop…", "", bar, button("Cancel", stop, { "data-key": "run" })),
    );
    const answer = await app.ask(
      "study",
      { ...question, study: "flops", quick: false },
      job.signal,
      (done, total) => fill(bar, { value: done, max: total }),
    );
    if (job.signal.aborted) return;
    if (answer) {
      answered = started;
      const title = el("h3", { class: "title" }, `${app.player?.name}'s equity on every flop`);
      replace(
        result,
        title,
        "errors" in answer ? refusal(answer.errors) : reportView(answer.report),
      );
    }
    stop();
  }

  function stop() {
    running?.abort();
    running = null;
    draw();
  }

  function draw() {
    const { question, isRead } = app.state;
    const isCurrent = isRead && answered === subject(app.state);
    result.classList.toggle("stale", !isCurrent);
    if (running) return;
    const start = button("Run all flops", run, {
      class: "button primary",
      disabled: !question,
      "data-key": "run",
    });
    const purpose = `See which kinds of flop suit ${app.player?.name ?? "this player"}: high or low, paired, suited or connected.`;
    if (!answered) replace(controls, advice("Every flop, by texture", purpose, start));
    else
      replace(
        controls,
        isRead && !isCurrent && advice("", "These figures are of an earlier spot.", start),
      );
  }

  app.subscribe(["question", "reading", "isRead"], (state) => {
    if (running && subject(state) !== started) stop();
    else draw();
  });
  return el("div", { class: "study-content" }, controls, result);
}
