// The handout's preview, its notes, and printing it.

import { button } from "./controls.js";
import { el, replace } from "./dom.js";
import { handout } from "./handout.js";
import { DECISIONS, STREET_TITLES } from "./state.js";

/** @import { Errors, Question } from "./protocol.js" */
/** @import { App } from "./state.js" */

const NOTES_POINTS = [10, 9, 8, 7];

// For the document itself, which in a notebook is not ours and lacks our styles.
const ONLY_THE_HANDOUT = `
  .poker-printout { display: none; }
  @media print {
    @page { margin: 12mm; }
    html, body { all: revert !important; margin: 0 !important; color-scheme: light !important; }
    body > :not(.poker-printout) { display: none !important; }
    .poker-printout { display: block; }
  }`;

/**
 * Fill a dialog's `body`. Until `signal`, printing the page prints the handout alone.
 * @param {App} app
 * @param {Question} question
 * @param {HTMLElement} body
 * @param {AbortSignal} signal
 * @returns {Promise<Errors | null | undefined>} A refusal's errors, or null if Python could not be reached.
 */
export async function printDialog(app, question, body, signal) {
  const { reading, setup, view } = app.state;
  if (!reading) return null;
  const equities = [];
  for (const street of [0, 3, 4, 5].filter((cards) => cards <= reading.board.length)) {
    const answer = await app.ask("equity", { ...question, street }, signal);
    if (!answer || "errors" in answer) return answer?.errors ?? null;
    equities.push({ street, ...answer });
  }

  const verdicts = /** @type {import("./handout.js").Verdict[]} */ ([]);
  const choices = [];
  const reasons = question.spot.pot && question.spot.bet ? [] : ["Fill in Pot and Bet to get one."];
  for (const study of reasons.length ? [] : /** @type {const} */ (["call", "bet"])) {
    const answer = await app.ask("study", { ...question, player: view.decider, study }, signal);
    if (!answer) return null;
    if ("errors" in answer) {
      reasons.push(...Object.values(answer.errors));
      continue;
    }
    const box = el("input", {
      type: "checkbox",
      checked: view.study === study || !(view.study in DECISIONS),
      onchange: draw,
    });
    choices.push({ box, label: el("label", { class: "row" }, box, DECISIONS[study]) });
    verdicts.push({
      title: `${reading.players[view.decider]?.name} · ${STREET_TITLES[question.street]} · ${DECISIONS[study]}`,
      report: answer.report,
    });
  }

  const boxes = choices.map(({ box }) => box);
  const figures = { spot: question.spot, reading, setup, equities };
  const preview = el("div", { class: "preview", role: "document", "aria-label": "Preview" });
  const printout = printoutOf(app.root, signal);
  const warning = el("p", { class: "error", role: "alert" });
  const notes = el("textarea", {
    rows: 10,
    placeholder: "What happened, and what to take from it",
  });
  notes.value = app.state.spot.notes;
  let frame = 0;
  notes.addEventListener("input", () => {
    app.edit({ notes: notes.value }, { gesture: notes });
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(drawNotes);
  });

  function draw() {
    const page = handout({ ...figures, verdicts: verdicts.filter((_, at) => boxes[at].checked) });
    replace(preview, page);
    replace(printout, page.cloneNode(true));
    drawNotes();
  }

  /** Apart from the rest, since six players' grids are too slow to make at each key. */
  function drawNotes() {
    const texts = [preview, printout].flatMap((copy) => [
      ...copy.querySelectorAll(".handout-notes p"),
    ]);
    for (const text of texts) text.textContent = notes.value.trim();
    const fits = NOTES_POINTS.some((points) => {
      for (const copy of [preview, printout]) copy.style.setProperty("--notes", `${points}pt`);
      return texts[0].scrollHeight <= texts[0].clientHeight + 1;
    });
    warning.textContent = fits ? "" : "The end of these notes does not fit on the page.";
  }

  const side = el(
    "div",
    { class: "print-options" },
    el("label", {}, el("span", { class: "heading" }, "Notes"), notes),
    warning,
    el("span", { class: "heading" }, "Verdict"),
    ...choices.map(({ label }) => label),
    el("p", { class: "note" }, [...new Set(reasons)].join(" ")),
    el("span", { class: "spacer" }),
    button("Print or save as PDF", () => print(), { class: "button primary" }),
  );
  replace(body, el("div", { class: "print-dialog" }, preview, side));
  draw();
  return undefined;
}

/** An element with `root`'s styles, which is all that the document prints until `signal`. @param {HTMLElement} root @param {AbortSignal} signal */
function printoutOf(root, signal) {
  const source = /** @type {Document | ShadowRoot} */ (root.getRootNode());
  const rules = [...source.styleSheets, ...source.adoptedStyleSheets].flatMap((sheet) => [
    ...sheet.cssRules,
  ]);
  const printout = el("div", { class: "explorer printout" });
  const host = el("div", { class: "poker-printout" });
  const shadow = host.attachShadow({ mode: "open" });
  shadow.adoptedStyleSheets = [styleSheet(rules.map((rule) => rule.cssText).join("\n"))];
  shadow.append(printout);

  const only = styleSheet(ONLY_THE_HANDOUT);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, only];
  document.body.append(host);
  signal.addEventListener("abort", () => {
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((sheet) => sheet !== only);
    host.remove();
  });
  return printout;
}

/** @param {string} css */
function styleSheet(css) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  return sheet;
}
