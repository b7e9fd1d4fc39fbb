// What the tabs of the studies share.

import { el, replace } from "./dom.js";
import { newestOnly } from "./requests.js";
import { DECISIONS } from "./state.js";

/** @import { Child } from "./dom.js" */
/** @import { Errors, Question, Study, StudyName } from "./protocol.js" */
/** @import { App, State } from "./state.js" */

const REFINE_AFTER_MS = 250;

/** What stands in place of a study. @param {string} title @param {string} text @param {Child[]} actions */
export function advice(title, text, ...actions) {
  return el("div", { class: "advice" }, el("h3", {}, title), el("p", {}, text), ...actions);
}

/** @param {Errors} errors */
export function refusal(errors) {
  return el("p", { class: "error", role: "alert" }, Object.values(errors).join(" "));
}

/**
 * Keep a study up with the spot while its tab is open: sampled during edits, and refined after.
 * It asks once the equities have come, so that it never holds them up.
 * @param {App} app
 * @param {StudyName} study
 * @param {object} options
 * @param {HTMLElement} options.content Shown while there is an answer, and dimmed while that is stale.
 * @param {(answer: Study, question: Omit<Question, "quick">) => void} options.draw Fills `content`.
 * @param {(state: State) => HTMLElement | null} [options.obstacle] Advice, if the study has no meaning yet.
 */
export function liveStudy(app, study, { content, draw, obstacle }) {
  const message = el("div", { class: "study-message" });
  const element = el("div", { class: "live-study" }, message, content);
  let shown = /** @type {State["answered"]} */ (null);
  let asked = shown;
  let refining = new AbortController();
  let timer = 0;
  let isRough = false;
  content.hidden = true;

  const isWanted = () => app.state.view.study === study && !obstacle?.(app.state);

  /** @param {Omit<Question, "quick">} question @param {AbortSignal} [signal] Only a refinement has one. */
  async function ask(question, signal) {
    const about = { ...question, player: study in DECISIONS ? app.seatOf(study) : question.player };
    const answer = await app.ask("study", { ...about, study, quick: !signal }, signal);
    if (!answer || signal?.aborted || !isWanted()) {
      if (asked === question && !signal) asked = null;
      return;
    }
    shown = question;
    content.hidden = "errors" in answer;
    replace(message, "errors" in answer && refusal(answer.errors));
    if (!("errors" in answer)) draw(answer, about);
    isRough = !("errors" in answer || answer.isFinal || signal);
    dim();
    refine();
  }

  function refine() {
    clearTimeout(timer);
    refining.abort();
    const { question, isDragging } = app.state;
    if (!isRough || !question || question !== shown || isDragging || !isWanted()) return;
    refining = new AbortController();
    timer = setTimeout(() => ask(question, refining.signal), REFINE_AFTER_MS);
  }

  const catchUp = newestOnly(async () => {
    const { answered } = app.state;
    if (!answered || answered === asked || !isWanted()) return;
    asked = answered;
    await ask(answered);
  });

  function dim() {
    const isStale = !shown || shown !== app.state.question;
    content.classList.toggle("stale", isStale);
    message.classList.toggle("stale", isStale && shown !== null);
    element.ariaBusy = String(isStale && isWanted());
  }

  app.subscribe(["question", "answered", "view", "errors", "isDragging"], (state) => {
    refine();
    if (state.view.study !== study) return;
    const instead = obstacle?.(state);
    if (instead) shown = asked = null;
    if (!shown) {
      content.hidden = true;
      replace(message, instead ?? waiting(state));
    }
    dim();
    catchUp();
  });
  return element;
}

/** @param {State} state */
function waiting({ errors }) {
  return advice(
    "",
    Object.keys(errors).length ? "Mend the spot, and the figures come back." : "Working it out…",
  );
}

/** A button's action: deal the board up to so many cards, at random. @param {App} app @param {number} cards */
export async function dealTo(app, cards) {
  await app.typed;
  const { spot } = app.state;
  const answer = await app.ask("deal", { spot, cards });
  if (!answer || spot !== app.state.spot) return;
  if ("errors" in answer) app.refuse(answer.errors);
  else app.edit({ board: answer.board }, { view: { street: cards } });
}
