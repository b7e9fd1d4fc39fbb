// The hand on one page, which fits both A4 and Letter.

import { cards } from "./cards.js";
import { el } from "./dom.js";
import { reportView, verdictFirst } from "./report.js";
import { smallGrid } from "./small-grid.js";
import { FILTER_STREETS, STREET_TITLES } from "./state.js";

/** @import { Equities, PlayerReading, Reading, Report, Setup, Spot } from "./protocol.js" */
/**
 * @typedef {{ title: string, report: Report }} Verdict
 * @typedef {object} Content
 * @property {Spot} spot
 * @property {Reading} reading
 * @property {Setup} setup
 * @property {(Equities & { street: number })[]} equities For each street that was dealt.
 * @property {Verdict[]} verdicts
 */

/** With an empty place for the notes. @param {Content} content */
export function handout(content) {
  const { reading, setup, equities, verdicts } = content;
  const players = reading.players.filter((player) => player !== null);
  const methods = equities.map(({ street, method }) => `${STREET_TITLES[street]}: ${method}.`);
  return el(
    "article",
    { class: "handout" },
    heading(content),
    equityTable(players, equities),
    grids(
      players.filter((player) => !player.cards.length),
      equities.map(({ street }) => street),
      setup,
    ),
    verdicts.length > 0 && el("div", { class: "handout-verdicts" }, ...verdicts.map(verdictBox)),
    el("div", { class: "handout-notes" }, el("h2", { class: "heading" }, "Notes"), el("p")),
    el(
      "footer",
      {},
      setup.cells.length > 0 &&
        "Blue is what stays in the range, less any combos that the cards block. Grey hatching is what was dropped on that street. ",
      methods.join(" "),
    ),
  );
}

/** @param {Content} content */
function heading({ spot, reading: { board, dead }, setup }) {
  const game = setup.games.find(({ name }) => name === spot.game)?.title;
  const facts = [game, spot.pot && `Pot ${spot.pot}`, spot.bet && `Bet ${spot.bet}`]
    .filter(Boolean)
    .join(" · ");
  const groups = {
    Flop: board.slice(0, 3),
    Turn: board.slice(3, 4),
    River: board.slice(4),
    Dead: dead,
  };
  const dealt = Object.entries(groups).map(
    ([title, names]) =>
      names.length > 0 &&
      el(
        "div",
        {},
        el("h2", { class: "heading" }, title),
        cards(names, title === "Dead" ? "small" : "large"),
      ),
  );
  return el(
    "header",
    {},
    el("div", { class: "spacer" }, el("h1", {}, "Hand review"), el("p", { class: "muted" }, facts)),
    ...dealt,
  );
}

/** @param {PlayerReading[]} players @param {Content["equities"]} equities */
function equityTable(players, equities) {
  const streets = equities.map(({ street }) => el("th", { class: "right" }, STREET_TITLES[street]));
  const rows = players.map((player, seat) => {
    const figures = equities.map((street) => {
      const { text, margin } = street.players[seat];
      return el(
        "td",
        { class: "right" },
        el("b", {}, text),
        margin && el("small", { class: "muted" }, ` ${margin}`),
      );
    });
    const size = el("span", { class: "muted" }, player.size);
    const range = el(
      "div",
      { class: "row" },
      el("span", { class: "clipped" }, player.label || player.text),
      size,
    );
    const hands = el("td", { class: "hands" }, player.cards.length ? cards(player.cards) : range);
    return el("tr", {}, el("th", { scope: "row" }, player.name), hands, ...figures);
  });
  const head = el("thead", {}, el("tr", {}, el("th", { colspan: 2 }, "Equity"), ...streets));
  return el("table", { class: "table" }, head, el("tbody", {}, ...rows));
}

/** The more numerous of players and streets run across the page. @param {PlayerReading[]} players @param {number[]} streets @param {Setup} setup */
function grids(players, streets, setup) {
  /** @param {PlayerReading} player @param {number} street */
  function tile(player, street) {
    const { kept, reached, continues } = player.streets[street];
    const name = FILTER_STREETS[street];
    const filter = name && player.filters[name];
    const title = el(
      "div",
      { class: "clipped" },
      el("b", {}, player.name),
      ` ${STREET_TITLES[street]}`,
    );
    const detail = el(
      "div",
      { class: "clipped muted" },
      filter ? `Keeps ${continues}: ${filter}` : name ? "Keeps all" : player.size,
    );
    return el(
      "figure",
      {},
      el("figcaption", {}, title, detail),
      setup.cells.length > 0 && smallGrid(setup, kept, reached),
    );
  }
  const isByStreet = players.length > streets.length;
  const tiles = isByStreet
    ? streets.flatMap((street) => players.map((player) => tile(player, street)))
    : players.flatMap((player) => streets.map((street) => tile(player, street)));
  const isOneLine = players.length === 1 || streets.length === 1;
  const columns = isOneLine
    ? Math.ceil(Math.sqrt(tiles.length))
    : Math.max(players.length, streets.length);
  const element = el(
    "div",
    { class: setup.cells.length ? "handout-grids" : "handout-grids captions" },
    el("div", {}, ...tiles),
  );
  element.style.setProperty("--columns", String(columns || 1));
  element.style.setProperty("--rows", String(Math.ceil(tiles.length / columns) || 1));
  return element;
}

/** The verdict, with the facts that stand beside it. @param {Verdict} verdict */
function verdictBox({ title, report }) {
  const parts = verdictFirst(report)[0].filter(({ kind }) => kind === "verdict" || kind === "fact");
  return el("div", {}, el("h2", { class: "heading" }, title), reportView([parts]));
}
