import { cards } from "./cards.js";
import { arrowKeys, button } from "./controls.js";
import { el, icon, replace } from "./dom.js";
import { explain } from "./explain.js";
import { MOST_PLAYERS, NO_FILTERS } from "./state.js";

/** @import { PlayerReading, Setup } from "./protocol.js" */
/** @import { App } from "./state.js" */

/** A named range comes with its group, since each size of table has a "BTN open". @param {PlayerReading} player @param {Setup} setup */
function held({ cards: known, label, text, size }, setup) {
  if (known.length) return cards(known);
  const group = setup.ranges.find((range) => range.text === text)?.group;
  if (label) return group ? `${label} · ${group}` : label;
  return text === "random" ? "Any hand" : size;
}

/** @param {App} app @param {number} seat */
function playerTab(app, seat) {
  const [name, range, equity, margin] = [
    el("b"),
    el("span", { class: "held" }),
    el("span", { class: "equity" }),
    el("small"),
  ];
  const figure = explain(
    el("span", { class: "figure" }, equity, margin),
    "Equity: the share of the pot that this player wins on average, if nobody folds from here.",
  );
  const bar = el("span", { class: "equity-bar" });
  const tab = button(
    [el("span", { class: "who" }, name, range), figure, bar],
    () => app.look({ player: seat }),
    { class: "player", role: "tab" },
  );
  function removeSeat() {
    const { spot, view } = app.state;
    const player = view.player - Number(view.player >= seat);
    const decider = view.decider === seat ? 0 : view.decider - Number(view.decider > seat);
    app.edit(
      { players: spot.players.filter((_, at) => at !== seat) },
      { view: { player, decider } },
    );
  }
  const remove = button(icon("close"), removeSeat, { class: "remove" });
  const element = el("div", { class: "seat" }, tab, remove);
  element.style.setProperty("--seat", `var(--seat-${seat})`);
  app.subscribe(
    ["spot", "view", "reading", "equities", "isStale", "errors"],
    ({ spot, view, reading, equities, isStale, errors }) => {
      element.hidden = seat >= spot.players.length;
      if (element.hidden) return;
      const read = reading?.players[seat];
      const figures =
        equities?.players.length === spot.players.length ? equities.players[seat] : null;
      const isRefused = Object.keys(errors).some((field) => field.startsWith(`players.${seat}.`));
      const title =
        read?.name ?? (seat ? `Villain ${spot.players.length > 2 ? seat : ""}` : "Hero");
      tab.ariaSelected = String(seat === view.player);
      remove.hidden = !seat || spot.players.length === 2;
      remove.ariaLabel = `Remove ${title}`;
      name.textContent = title;
      if (isRefused) replace(range, el("span", { class: "refused" }, "⚠ Needs a change"));
      else replace(range, read ? held(read, app.state.setup) : "");
      equity.textContent = figures?.text ?? "…";
      margin.textContent = figures?.margin ?? "";
      bar.style.setProperty("--share", String(figures?.equity ?? 0));
      for (const part of [figure, bar]) part.classList.toggle("stale", isStale);
    },
  );
  return element;
}

/** A tab for each player, with their equity. @param {App} app */
export function playerTabs(app) {
  function addSeat() {
    const { players } = app.state.spot;
    app.edit(
      { players: [...players, { text: "random", weights: null, filters: NO_FILTERS }] },
      { view: { player: players.length } },
    );
  }
  const add = button(icon("plus"), addSeat, {
    class: "button quiet",
    "aria-label": "Add a player",
  });
  const seats = el(
    "div",
    { class: "seats", role: "tablist", "aria-label": "Players" },
    ...Array.from({ length: MOST_PLAYERS }, (_, seat) => playerTab(app, seat)),
  );
  arrowKeys(seats, ".player");
  app.subscribe(["spot"], ({ spot }) => {
    add.hidden = spot.players.length === MOST_PLAYERS;
  });
  return el("div", { class: "players row" }, seats, explain(add, "Add a player."));
}
