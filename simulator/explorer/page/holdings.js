// What the open player holds on the open street, with ticks for what continues.

import { percent } from "./brush.js";
import { holdingColours } from "./colours.js";
import { button } from "./controls.js";
import { el, replace } from "./dom.js";
import { explain, term } from "./explain.js";
import { textField } from "./field.js";
import { FILTER_STREETS, STREET_TITLES } from "./state.js";

/** @import { Holding } from "./protocol.js" */
/** @import { App } from "./state.js" */

const PARTS = [1, 0.75, 0.5, 0.25];

/** @param {App} app @param {string} filter */
function withFilter(app, filter, { street, player } = app.state.view) {
  const { filters } = app.state.spot.players[player];
  return app.withPlayer(
    { filters: { ...filters, [FILTER_STREETS[street] ?? "flop"]: filter } },
    player,
  );
}

/** Each tick builds on the filter that the last one left, so they wait their turn. @param {App} app */
function ticker(app) {
  let queue = Promise.resolve();
  /** @param {string} word @param {number} share */
  return (word, share) => {
    const { view } = app.state;
    queue = queue.then(async () => {
      await app.typed;
      const { spot } = app.state;
      if (!spot.players[view.player]) return;
      const answer = await app.ask("tick", {
        spot,
        street: view.street,
        player: view.player,
        quick: true,
        word,
        share,
      });
      if (answer && "filter" in answer) app.edit(withFilter(app, answer.filter, view));
      else app.refuse(answer?.errors ?? {});
    });
  };
}

/** @param {App} app @param {Holding} first @param {ReturnType<typeof ticker>} tick */
function holdingRow(app, first, tick) {
  let holding = first;
  const { label, word } = first;
  /** @type {HTMLInputElement} */
  const box = el("input", { type: "checkbox", onchange: () => tick(word, Number(box.checked)) });
  /** @type {HTMLSelectElement} */
  const part = el("select", {
    "aria-label": `How much of ${label} continues`,
    onchange: () => tick(word, Number(part.value)),
  });
  const [share, weight, equity] = [el("td"), el("td"), el("td")];
  const mark = () => app.mark(holding.combos);
  const unmark = () => app.mark(null);
  const element = el(
    "tr",
    {
      "data-word": word,
      onpointerenter: mark,
      onfocusin: mark,
      onpointerleave: unmark,
      onfocusout: unmark,
    },
    el(
      "th",
      { scope: "row" },
      el(
        "div",
        { class: "holding" },
        el("label", {}, box, el("span", {}, label)),
        explain(part, "Continue with only a part of this holding."),
      ),
    ),
    share,
    weight,
    equity,
  );
  return {
    element,
    /** @param {Holding} next @param {string} figure @param {string | undefined} colour */
    draw(next, figure, colour) {
      holding = next;
      const { ticked, kept } = holding;
      if (app.state.isRead) {
        box.checked = ticked > 0;
        box.indeterminate = ticked > 0 && ticked < 1;
        part.hidden = !ticked;
        const parts = [...new Set([...PARTS, ticked])];
        if (part.value !== String(ticked)) {
          replace(
            part,
            ...parts.map((value) =>
              el(
                "option",
                { value, selected: value === ticked },
                value === 1 ? "All" : percent(value),
              ),
            ),
          );
        }
      }
      share.textContent = holding.shareText;
      weight.textContent = holding.weightText;
      equity.textContent = figure;
      for (const cell of [share, weight]) cell.classList.toggle("stale", !app.state.isRead);
      equity.classList.toggle("stale", app.state.isStale);
      element.hidden = !holding.share && !ticked;
      element.classList.toggle("dropped", !kept);
      element.style.setProperty("--share", String(holding.share));
      element.style.setProperty("--kept", String(kept));
      element.style.setProperty("--colour", colour ?? "");
    },
    /** @param {Set<number> | null} marked */
    mark: (marked) =>
      element.classList.toggle(
        "marked",
        Boolean(marked) && holding.combos.some((combo) => marked?.has(combo)),
      ),
  };
}

/** @param {App} app */
function holdingsTable(app) {
  const tick = ticker(app);
  const headings = [
    term(
      "Made hands",
      "Tick what the player continues with. With nothing ticked, every hand continues.",
    ),
    term(
      "Share",
      "How much of the range that reached this street has this holding. A hand can also have a draw.",
    ),
    term("Combos", "How many combinations of cards that is, each counted by its weight."),
    term("Equity", "What these hands win on average against the other players."),
  ];
  const head = el(
    "thead",
    {},
    el("tr", {}, ...headings.map((word) => el("th", { scope: "col" }, word))),
  );
  const table = el("table");
  /** @type {ReturnType<typeof holdingRow>[]} */
  let rows = [];
  let listed = "";
  app.subscribe(
    ["reading", "view", "equities", "isStale", "isRead", "errors"],
    ({ view, isStale }) => {
      const holdings = app.street?.holdings ?? [];
      const words = holdings.map(({ word }) => word).join();
      if (words !== listed) {
        listed = words;
        rows = holdings.map((holding) => holdingRow(app, holding, tick));
        const groups = [...new Set(holdings.map(({ group }) => group))].map((name, place) => {
          const lines = rows
            .filter((_, at) => holdings[at].group === name)
            .map(({ element }) => element);
          const title = el("tr", {}, el("th", { class: "heading", colspan: 4 }, name));
          return el("tbody", {}, place > 0 && title, ...lines);
        });
        replace(table, head, ...groups);
      }
      const colours = view.colour === "holding" ? holdingColours(app.street) : [];
      // Earlier equities may be of another list of holdings, so each row keeps the one that it has.
      rows.forEach((row, at) => {
        const figure = isStale
          ? row.element.lastElementChild?.textContent
          : app.state.equities?.holdings[at];
        row.draw(holdings[at], figure ?? "", colours[at]);
      });
    },
  );
  app.subscribe(["marked"], ({ marked }) => {
    for (const row of rows) row.mark(marked);
  });
  return table;
}

/** @param {App} app */
export function holdingsPanel(app) {
  const list = el("div", { class: "holdings-list" }, holdingsTable(app));
  const empty = el("div", { class: "holdings-empty" });
  const summary = el("div", { class: "continues" });
  const keepAll = button("Keep all", () => app.edit(withFilter(app, "")), {
    class: "button small",
  });
  const filter = textField(app, {
    label: "Keeps",
    placeholder: "Everything. Tick, or type: top pair+, fd",
    meaning: "What continues on this street, as text. The ticks write it, and you can too.",
    name: ({ view }) => `players.${view.player}.${FILTER_STREETS[view.street]}`,
    value: ({ spot, view }) =>
      spot.players[view.player].filters[FILTER_STREETS[view.street] ?? "flop"],
    change: (text, typedIn) => withFilter(app, text, typedIn),
  });
  const elsewhere = el("div");
  app.subscribe(
    ["spot", "reading", "view", "isRead", "errors"],
    ({ spot, reading, view, isRead, errors }) => {
      const street = FILTER_STREETS[Math.min(view.street, reading?.board.length ?? 0)];
      list.hidden = !app.street?.holdings.length;
      list.classList.toggle("by-holding", view.colour === "holding");
      empty.hidden = !list.hidden;
      filter.hidden = !street;
      keepAll.hidden = !street || !spot.players[view.player].filters[street];
      const advice = reading?.board.length ? "Choose the flop above" : "Deal a flop";
      replace(
        empty,
        !street && el("b", {}, "Before the flop"),
        street
          ? "No hands reach this street."
          : `${advice} to see what this range makes, and tick what continues.`,
      );
      if (street && app.street) replace(summary, "Continues ", el("b", {}, app.street.continues));
      else replace(summary, el("b", {}, app.player?.size ?? ""));
      summary.classList.toggle("stale", !isRead);
      const refusals = [3, 4, 5].map((other) => {
        const error =
          FILTER_STREETS[other] !== street &&
          errors[`players.${view.player}.${FILTER_STREETS[other]}`];
        const drop = button(
          `Keep all on the ${FILTER_STREETS[other]}`,
          () => app.edit(withFilter(app, "", { ...view, street: other })),
          { class: "button small" },
        );
        return (
          error &&
          el(
            "div",
            { class: "error", role: "alert" },
            el("p", {}, `${STREET_TITLES[other]}: ${error}`),
            drop,
          )
        );
      });
      replace(elsewhere, ...refusals);
    },
  );
  const foot = el(
    "div",
    { class: "holdings-foot" },
    el("div", { class: "row" }, summary, el("span", { class: "spacer" }), keepAll),
    filter,
    elsewhere,
  );
  return el("section", { class: "holdings", "aria-label": "Holdings" }, list, empty, foot);
}
