// The cards that can come, as a heat map in which a click deals the card.

import { card, SUITS } from "./cards.js";
import { diverging, shade } from "./colours.js";
import { arrowKeys, button } from "./controls.js";
import { el, replace } from "./dom.js";
import { term } from "./explain.js";
import { reportView } from "./report.js";
import { STREET_TITLES } from "./state.js";
import { advice, dealTo, liveStudy } from "./study.js";

/** @import { Study } from "./protocol.js" */
/** @import { App, State } from "./state.js" */

const WIDE_PX = 660;

/** @param {App} app */
export function nextCardStudy(app) {
  const title = el("h3", { class: "title" });
  const map = el("div", { class: "heat-map", role: "group", "aria-label": "Next cards" });
  const summary = el("div");
  const key = el(
    "div",
    { class: "row note" },
    "Worse",
    el("span", { class: "scale" }),
    "Better",
    term("* Out", "A card that takes a player who is behind into the lead."),
    el("span", { class: "spacer" }),
    "Click to deal",
  );
  let squares = /** @type {HTMLElement[][]} By rank, then suit. */ ([]);
  let columns = 0;
  arrowKeys(map, "button", () => columns);
  new ResizeObserver(layOut).observe(title);

  /** The ranks run across a wide panel, and down a narrow one. */
  function layOut() {
    const isWide = title.clientWidth >= WIDE_PX;
    const rows = isWide
      ? Object.keys(SUITS).map((_, suit) => squares.map((rank) => rank[suit]))
      : squares;
    columns = rows[0]?.length ?? 0;
    map.style.setProperty("--columns", String(columns));
    map.classList.toggle("across", isWide);
    replace(map, ...rows.flat());
  }

  /** A river that was dealt already stays. @param {string} name @param {number} street */
  function deal(name, street) {
    const board = app.state.reading?.board ?? [];
    if (street !== app.state.view.street) return;
    const later = board.slice(street + 1).filter((other) => other !== name);
    app.edit(
      { board: [...board.slice(0, street), name, ...later].join("") },
      { view: { street: street + 1 } },
    );
  }

  /** @param {string} name @param {Study} study @param {number} street */
  function square(name, study, street) {
    const found = study.cards?.find((next) => next.card === name);
    if (!found) return button(card(name), () => {}, { class: null, disabled: true });
    const { text, change, level, isOut } = found;
    const [equity, margin] = text.split(" ");
    const detail = el("small", { class: margin ? "margin" : null }, margin ?? change);
    const content = [
      card(name),
      el("b", {}, equity),
      detail,
      isOut && el("span", { class: "out" }, "*"),
    ];
    const label = `Deal ${name}: ${text}, ${change}${isOut ? ", an out" : ""}`;
    const attributes = { class: null, "aria-label": label, "data-key": name };
    return shade(
      button(content, () => deal(name, street), attributes),
      diverging(level),
    );
  }

  /** @param {State} state */
  function obstacle({ view, reading }) {
    if (view.street === 5) {
      const back = button("Look at the turn", () => app.look({ street: 4 }));
      return advice(
        "No cards to come",
        "Go back a street to see what each river would have done.",
        back,
      );
    }
    if (view.street) return null;
    const action = reading?.board.length
      ? button("Look at the flop", () => app.look({ street: 3 }))
      : button("Deal a random flop", () => dealTo(app, 3));
    return advice(
      "This needs a flop",
      "With a flop on the board, see which turns and rivers help and which hurt.",
      action,
    );
  }

  return liveStudy(app, "next-card", {
    content: el("div", { class: "study-content" }, title, map, key, summary),
    obstacle,
    draw(study, { street, player }) {
      const { reading, setup } = app.state;
      title.textContent = `${reading?.players[player]?.name}'s equity on each ${STREET_TITLES[street + 1].toLowerCase()}`;
      const ranks = new Set(setup.deck.map(([rank]) => rank));
      squares = [...ranks].map((rank) =>
        Object.keys(SUITS).map((suit) => square(rank + suit, study, street)),
      );
      layOut();
      replace(summary, reportView(study.report));
    },
  });
}
