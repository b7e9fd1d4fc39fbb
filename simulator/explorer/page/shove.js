// The Shove page: its panels, laid out around one state.

import { button, menu, menuItem } from "./controls.js";
import { copyable } from "./copyable.js";
import { dialog } from "./dialog.js";
import { el, fill, replace } from "./dom.js";
import { download } from "./export.js";
import { decisionPanel } from "./shove-decision.js";
import { linkedMoment, linkValues, Shoves } from "./shove-state.js";
import { seatChooser, seatTable, stakesStrip } from "./shove-table.js";
import { refusal } from "./study.js";

const TIP = "Click a percentage to see its hands. Paint on the grid to lock it; the rest reply.";

/** Progress while it solves, and then how near the answer is to an equilibrium. @param {Shoves} shoves */
function solving(shoves) {
  const bar = el("progress", { "aria-label": "Solving" });
  const [status, verdict] = [
    el("div", { class: "row", role: "status" }),
    el("p", { class: "distance" }),
  ];
  shoves.subscribe(["progress"], ({ progress }) =>
    fill(bar, { value: progress?.[0] ?? null, max: progress?.[1] ?? null }),
  );
  shoves.subscribe(["job", "isStale", "isRead", "errors"], ({ job, isStale, isRead, errors }) => {
    const options = { class: "button small", "data-key": "solve" };
    const first = shoves.state.solution ? "" : " The first time takes up to a minute.";
    const cancel = button("Cancel", () => shoves.cancel(), options);
    const again = button("Solve", () => shoves.solve(), options);
    if (job) replace(status, bar, cancel, `Solving…${first}`);
    else if (Object.keys(errors).length) replace(status, "Mend the table, and it is solved again.");
    else if (isStale && isRead) replace(status, again, "Stopped: this table is not solved.");
    else replace(status);
    verdict.classList.toggle("stale", isStale);
  });
  shoves.subscribe(["solution"], ({ solution }) => replace(verdict, solution?.distance ?? ""));
  return el("div", { class: "solving" }, status, verdict);
}

/** @param {Shoves} shoves */
function exportMenu(shoves) {
  const sheet = dialog();
  /** @param {"command" | "csv"} what @param {string} title */
  async function start(what, title) {
    const bar = el("progress", { "aria-label": "Progress" });
    const waiting = el("div", { class: "row" }, bar, button("Cancel", sheet.close));
    const signal = sheet.open(title, waiting);
    const answer = await shoves.ask(
      `shove-${what}`,
      { spot: shoves.state.spot },
      signal,
      (value, max) => fill(bar, { value, max }),
    );
    if (signal.aborted) return;
    if (!answer || "errors" in answer) {
      replace(sheet.body, refusal(answer?.errors ?? { spot: "The simulator cannot be reached." }));
    } else if (what === "command") {
      replace(sheet.body, copyable("Command line", answer.text));
    } else {
      download("shoves.csv", answer.text);
      sheet.close();
    }
  }
  const opener = menu("Export", "Export", (close) => {
    /** @param {"command" | "csv"} what @param {string} title @param {string} detail */
    const item = (what, title, detail) =>
      menuItem(
        title,
        () => {
          close();
          start(what, title);
        },
        detail,
      );
    return [
      item("command", "Command line", "The same figures, outside this page"),
      item("csv", "Download as CSV", "Every hand of every decision"),
    ];
  });
  return el("div", { class: "export" }, opener, sheet.element);
}

/** @type {import("./app.js").Page} */
export const shovePage = {
  name: "shove",
  title: "Shove",
  open(frame) {
    const shoves = new Shoves(frame.connection);
    shoves.subscribe(["spot", "view", "isRead"], ({ spot, view, isRead }) => {
      if (!isRead) return;
      const isNewStep = shoves.hasNewStep;
      shoves.hasNewStep = false;
      frame.remember(linkValues({ spot, view }), isNewStep);
    });
    const table = el(
      "section",
      { class: "panel seating", "aria-label": "Table" },
      ...seatTable(shoves),
      solving(shoves),
    );
    const tip = el("footer", { class: "status row" }, el("span", { class: "hint" }, TIP));
    const panels = [stakesStrip(shoves), table, decisionPanel(shoves, frame), tip];
    return {
      element: el("div", { class: "shove" }, ...panels),
      settings: seatChooser(shoves),
      actions: exportMenu(shoves),
      undoStack: shoves.undoStack,
      show(values) {
        const moment = values ? linkedMoment(values) : shoves.state;
        if (!moment) return false;
        if (values && shoves.state.reading) shoves.undoStack.record();
        if (values) shoves.hasNewStep = false;
        shoves.show(moment);
        return true;
      },
    };
  },
};
