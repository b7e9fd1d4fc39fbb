import { el, replace } from "./dom.js";

/** @import { App, State } from "./state.js" */

/** A warm start is over before this, and shows nothing. */
const NOTICE_AFTER_MS = 700;

/** @param {State} state */
function hint({ setup, spot, reading, view }) {
  const change = setup.cells.length ? "Drag over the grid to paint a range" : "Type a range";
  if (!reading?.board.length) return `${change}, then click an empty card to deal the flop.`;
  if (!view.street) return `${change}, or choose a street above to see how it hits the board.`;
  if (reading.players[view.player]?.cards.length) {
    return "Click another player to narrow their range. The Call and Bet tabs give the verdict.";
  }
  if (setup.cells.length && Object.values(spot.players[view.player].filters).some(Boolean)) {
    return "Hatched hands are dropped on this street. Struck-out ones went before, or are blocked.";
  }
  const next = view.street < 5 ? "deal the next card" : "open Call or Bet for the verdict";
  return `${change}, tick the holdings that continue, then ${next}.`;
}

/** Compiles each game's code behind the page, and says so. @param {App} app */
function warming(app) {
  const bar = el("progress", { "aria-label": "Compiling" });
  const notice = el(
    "span",
    { class: "warming row", role: "status", hidden: true },
    bar,
    "Compiling, on first use only. You can go on; figures will follow.",
  );
  /** @type {Set<string>} */
  const warmed = new Set();
  let running = 0;
  app.subscribe(["isRead"], async ({ isRead, spot: { game } }) => {
    if (!isRead || warmed.has(game)) return;
    warmed.add(game);
    running += 1;
    const timer = setTimeout(() => notice.removeAttribute("hidden"), NOTICE_AFTER_MS);
    const answer = await app.ask("warm", { game }, undefined, (value, max) =>
      Object.assign(bar, { max, value }),
    );
    clearTimeout(timer);
    if (!answer) warmed.delete(game);
    running -= 1;
    if (!running) notice.hidden = true;
  });
  return notice;
}

/** What to do next, and how the equities were found. @param {App} app */
export function statusLine(app) {
  const advice = el("span", { class: "hint" });
  const method = el("span", { class: "method" });
  app.subscribe(["setup", "reading", "view"], (state) => replace(advice, hint(state)));
  app.subscribe(["equities", "isStale"], ({ equities, isStale }) => {
    replace(method, equities?.method ?? "", equities?.isFinal === false && " · refining…");
    method.classList.toggle("stale", isStale);
  });
  return el(
    "footer",
    { class: "status row" },
    warming(app),
    advice,
    el("span", { class: "spacer" }),
    method,
  );
}
