// The Export menu: tables as CSV, the spot as code, and the handout.

import { button, menu, menuItem } from "./controls.js";
import { copyable } from "./copyable.js";
import { dialog } from "./dialog.js";
import { el, fill, replace } from "./dom.js";
import { printDialog } from "./print.js";
import { openStudy } from "./studies.js";
import { refusal } from "./study.js";

/** @import { Errors, Question, Requests } from "./protocol.js" */
/** @import { App } from "./state.js" */

/** @type {[Requests["csv"][0]["table"], string][]} */
const TABLES = [
  ["equity", "Equities"],
  ["holdings", "Holdings"],
  ["next-card", "Next cards"],
  ["combos", "Combos"],
  ["call", "Call or fold"],
  ["bet", "Bet or check"],
  ["flops", "All flops"],
];

/** @param {App} app */
export function exportMenu(app) {
  const sheet = dialog();

  /**
   * Open the dialog, and hand `job` the question once the last edit has been read.
   * @param {string} title
   * @param {(question: Question, signal: AbortSignal, bar: HTMLElement) => Promise<Errors | null | undefined>} job
   *   Gives the errors of a refusal, or null if Python could not be reached.
   */
  async function start(title, job) {
    const bar = el("progress", { "aria-label": "Progress" });
    const signal = sheet.open(
      title,
      el("div", { class: "row" }, bar, button("Cancel", sheet.close)),
    );
    const question = await readQuestion();
    const errors = question
      ? await job({ ...question, quick: false }, signal, bar)
      : app.state.errors;
    if (errors === undefined || signal.aborted) return;
    replace(sheet.body, refusal(errors ?? { spot: "The simulator cannot be reached." }));
  }

  /** A click on the menu may itself end an edit in a field. @type {() => void} */
  let onRead = () => {};
  app.subscribe(["isRead", "question", "errors"], () => onRead());
  /** @returns {Promise<App["state"]["question"]>} */
  function readQuestion() {
    return new Promise((resolve) => {
      onRead = () => (app.state.isRead || app.state.errors.spot) && resolve(app.state.question);
      onRead();
    });
  }

  /** @param {Requests["csv"][0]["table"]} table @param {string} title */
  const saveTable = (table, title) =>
    start(`${title} as CSV`, async (question, signal, bar) => {
      const answer = await app.ask(
        "csv",
        { ...question, player: app.seatOf(table), table },
        signal,
        (value, max) => fill(bar, { value, max }),
      );
      if (!answer || "errors" in answer) return answer?.errors ?? null;
      download(answer.name, answer.csv);
      sheet.close();
      return undefined;
    });

  const showCode = () =>
    start("This spot as code", async (question, signal) => {
      const { name, title } = openStudy(app.state.view);
      const answer = await app.ask(
        "code",
        { ...question, player: app.seatOf(name), study: name },
        signal,
      );
      if (!answer || "errors" in answer) return answer?.errors ?? null;
      const note = el("p", { class: "note" }, `Either gives the figures of the ${title} tab.`);
      replace(
        sheet.body,
        note,
        copyable("Command line", answer.command),
        copyable("Python", answer.python),
      );
      return undefined;
    });

  const showHandout = () =>
    start("Handout", (question, signal) => printDialog(app, question, sheet.body, signal));

  const opener = menu("Export", "Export", (close) => {
    /** @param {string} title @param {() => unknown} action */
    const item = (title, action, detail = "") =>
      menuItem(
        title,
        () => {
          close();
          action();
        },
        detail,
      );
    return [
      item("Handout…", showHandout, "One page with your notes, to print or save as PDF"),
      item("Command line and Python…", showCode, "The same figures, outside this page"),
      el("div", { class: "menu-heading" }, "Download as CSV"),
      ...TABLES.map(([table, title]) => item(title, () => saveTable(table, title))),
    ];
  });
  return el("div", { class: "export" }, opener, sheet.element);
}

/** @param {string} name @param {string} csv */
export function download(name, csv) {
  const href = URL.createObjectURL(new Blob([csv], { type: "text/csv" }));
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
