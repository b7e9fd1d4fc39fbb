// The Luck page: hand histories in; the graph, the verdict and the all-ins out.

import { el, replace } from "./dom.js";
import { allInList } from "./luck-all-ins.js";
import { fileIntake } from "./luck-files.js";
import { luckGraph } from "./luck-graph.js";
import { reportView, verdictFirst } from "./report.js";
import { newestOnly } from "./requests.js";
import { Store } from "./store.js";
import { advice, refusal } from "./study.js";
import { UndoStack } from "./undo.js";

/** @import { Frame } from "./app.js" */
/** @import { Errors, LuckView } from "./protocol.js" */
/**
 * @typedef {object} State
 * @property {string} key Python's name for the hands that were read; "" before any.
 * @property {Record<string, string>} filters
 * @property {LuckView | null} view
 * @property {Errors | null} errors
 * @property {boolean} isStale
 * @property {AbortController | null} job The upload that is under way.
 *
 * @typedef {Store<State>} Luck
 */

const TIP =
  "Click an all-in, or press Enter on it, to open it on the Hand page. Back returns here.";
const IN_NOTEBOOK =
  "A notebook's widget does not take files. Run “simulate explore” in a terminal, or call " +
  "simulator.read_histories, luck_summary and review_all_ins in a cell.";
const MENUS = ["Player", "Site", "Game", "Stakes", "Position", "Currency"];
const DATES = { since: "From", until: "To" };
const FILTERS = [...MENUS.map((title) => title.toLowerCase()), ...Object.keys(DATES)];

/** @param {Record<string, string>} values */
function filtersIn(values) {
  return Object.fromEntries(FILTERS.map((name) => [name, values[name] ?? ""]));
}

/** @param {Luck} luck @param {Frame} frame @param {(name: string, value: string) => void} edit */
function filterFields(luck, { setup }, edit) {
  /** @param {string} name @param {string} value */
  function option(name, value) {
    const game = name === "game" && setup.games.find((each) => each.name === value)?.title;
    const stakes = name === "stakes" && value && `Big blind ${Number(value)}`;
    const all = name === "player" ? "All heroes" : "All";
    return el("option", { value }, game || stakes || value || all);
  }
  /** @param {string} title @param {HTMLElement} control */
  const labelled = (title, control) =>
    el("label", { class: "row" }, el("span", { class: "label" }, title), control);
  const menus = MENUS.map((title) => {
    const name = title.toLowerCase();
    const select = el("select", { "aria-label": title });
    select.onchange = () => edit(name, select.value);
    const field = labelled(title, select);
    luck.subscribe(["view"], ({ view }) => {
      const { options = [], chosen = "" } = view?.menus[name] ?? {};
      replace(select, ...options.map((value) => option(name, value)));
      select.value = chosen;
      field.hidden = options.filter(Boolean).length < 2;
    });
    return field;
  });
  const dates = Object.entries(DATES).map(([name, title]) => {
    const input = el("input", { type: "date" });
    input.onchange = () => edit(name, input.value);
    luck.subscribe(["filters"], ({ filters }) => {
      if (input.value !== filters[name]) input.value = filters[name];
    });
    return labelled(title, input);
  });
  return [...menus, el("div", { class: "row" }, ...dates)];
}

/** @param {Luck} luck @param {Frame} frame */
function results(luck, frame) {
  const graph = el("section", { class: "panel graph", "aria-label": "Graph" });
  const verdict = el("section", { class: "panel judged", "aria-label": "Verdict", tabindex: 0 });
  const list = allInList(frame);
  const tip = el("footer", { class: "status row" }, el("span", { class: "hint" }, TIP));
  const element = el("div", { class: "results" }, graph, verdict, list.element, tip);
  luck.subscribe(["view"], ({ view }) => {
    element.hidden = !view?.found;
    if (!view?.found) return;
    const { luck: report, review, allIns, lines } = view.found;
    // The list of all-ins stands in for the report's last table, of the largest swings.
    const [[title], ...sections] = allIns.length ? report.slice(0, -1) : report;
    const who = el("h3", { class: "who" }, "text" in title && title.text);
    replace(graph, ...luckGraph(`Winnings in ${view.menus.currency.chosen}`, lines));
    replace(verdict, who, reportView(verdictFirst(sections)));
    list.show(review, allIns);
    tip.hidden = !allIns.length;
  });
  luck.subscribe(["isStale", "job"], ({ isStale, job }) =>
    element.classList.toggle("stale", isStale || Boolean(job)),
  );
  return { element, resume: list.resume };
}

/** What was refused, and what the totals leave out. @param {Luck} luck */
function messages(luck) {
  const [refused, left] = [el("div"), el("div")];
  const none = advice("No hand to count", "Widen the filters, or choose other files.");
  luck.subscribe(["errors"], ({ errors }) => replace(refused, errors && refusal(errors)));
  luck.subscribe(["view"], ({ view }) => {
    none.hidden = !view || Boolean(view.found);
    const notes = view?.omitted ?? [];
    const summary = notes.map((note) => note.split("\n")[0]).join(" ");
    const details = notes.join("\n");
    const parts = [el("summary", {}, summary), el("p", { tabindex: 0 }, details)];
    replace(
      left,
      summary && el("details", { class: "omitted", open: !view?.menus.player }, ...parts),
    );
  });
  return [refused, left, none];
}

/** @type {import("./app.js").Page} */
export const luckPage = {
  name: "luck",
  title: "Luck",
  open(frame) {
    const { connection, setup } = frame;
    const nothing = { view: null, errors: null, isStale: false, job: null };
    const luck = new Store(/** @type {State} */ ({ key: "", filters: filtersIn({}), ...nothing }));
    const undoStack = new UndoStack(
      () => luck.state.filters,
      (filters) => luck.update({ filters }),
    );
    const remember = () => frame.remember({ hands: luck.state.key, ...luck.state.filters }, false);
    const refresh = newestOnly(async () => {
      const { key, filters } = luck.state;
      if (!key) return;
      luck.update({ isStale: true });
      const answer = await connection.ask("luck", { key, filters });
      if (!answer || key !== luck.state.key || filters !== luck.state.filters) return;
      if (!("errors" in answer)) luck.update({ view: answer, errors: null, isStale: false });
      else if (answer.errors.key) luck.update({ key: "", view: null, errors: answer.errors });
      else luck.update({ errors: answer.errors });
    });
    luck.subscribe(["key", "filters"], () => {
      remember();
      refresh();
    });

    const element = el("div", { class: "luck" });
    const found = results(luck, frame);
    if (connection.host.link) {
      const { status, choosers } = fileIntake(luck, frame, element, (key) => {
        undoStack.update({ past: [], future: [] });
        luck.update({ key, filters: filtersIn({}), ...nothing });
      });
      const fields = filterFields(luck, frame, (name, value) => {
        undoStack.record();
        luck.update({ filters: { ...luck.state.filters, [name]: value } });
      });
      const strip = el("div", { class: "strip" }, ...fields, choosers());
      const limit = `Up to ${setup.upload.text} at a time. They stay on this computer, and no copy is kept.`;
      const invitation = advice(
        "Drop your hand histories here",
        "Files, a folder or a zip. See how you ran, and what each all-in gained or cost.",
        choosers("button primary"),
        el("p", { class: "note" }, limit),
      );
      const waiting = el("progress", { "aria-label": "Adding up" });
      luck.subscribe(["key", "view", "errors"], ({ key, view, errors }) => {
        strip.hidden = !view;
        invitation.hidden = Boolean(key && (view || !errors));
        waiting.hidden = !key || Boolean(view || errors);
      });
      element.append(strip, status, waiting, ...messages(luck), invitation, found.element);
    } else {
      element.append(advice("Hand histories are read outside the widget", IN_NOTEBOOK));
    }
    return {
      element,
      settings: el("div"),
      actions: el("div"),
      undoStack,
      show(values) {
        const { key, filters, isStale } = luck.state;
        const linked = values ? filtersIn(values) : filters;
        if (values?.hands && values.hands !== key) {
          luck.update({ key: values.hands, filters: linked, view: null, errors: null });
        } else if (FILTERS.some((name) => linked[name] !== filters[name])) {
          luck.update({ filters: linked });
        } else if (isStale) refresh();
        queueMicrotask(() => {
          remember(); // now that this page is the open one
          if (values) found.resume();
        });
        return true;
      },
    };
  },
};
