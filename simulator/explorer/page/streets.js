// The strip across the top: the streets with their cards, the dead cards, the pot and the bet.

import { card, cards } from "./cards.js";
import { button } from "./controls.js";
import { deckPicker } from "./deck.js";
import { el, fill, icon, replace } from "./dom.js";
import { explain } from "./explain.js";
import { textField } from "./field.js";
import { STREET_TITLES } from "./state.js";

/** @import { App } from "./state.js" */

/** Each street's places on the board. */
const STREETS = [[], [0, 1, 2], [3], [4]];

/** @param {App} app */
function boardOf(app) {
  return app.state.reading?.board ?? [];
}

/** Keep `kept` of the board's cards, and deal the next street at random. @param {App} app @param {number} kept */
async function deal(app, kept) {
  const spot = { ...app.state.spot, board: boardOf(app).slice(0, kept).join("") };
  const street = Math.max(3, kept + 1);
  const answer = await app.ask("deal", { spot, cards: street });
  if (answer && "errors" in answer) app.refuse(answer.errors);
  else if (answer) app.edit({ board: answer.board }, { view: { street } });
}

/** A dealt card is replaced; an empty place takes every card up to it. @param {App} app @param {ReturnType<typeof deckPicker>} picker @param {Element} anchor @param {number} place */
function pickBoard(app, picker, anchor, place) {
  const board = boardOf(app);
  const isDealt = place < board.length;
  const street = Math.max(3, place + 1);
  const name = STREET_TITLES[street].toLowerCase();
  const first = Math.min(street === 3 ? 0 : place, board.length);
  const count = isDealt ? 1 : street - board.length;
  /** @param {string} title @param {() => void} action */
  const extra = (title, action) =>
    button(title, () => {
      picker.close();
      action();
    });
  /** @param {string[]} next @param {number} view */
  const setBoard = (next, view) => app.edit({ board: next.join("") }, { view: { street: view } });
  const newFlop = () =>
    picker.open(anchor, {
      title: "Pick three cards for the flop",
      count: 3,
      own: board.slice(0, 3),
      onPick: (picked) => setBoard([...picked, ...board.slice(3)], 3),
    });
  picker.open(anchor, {
    title: isDealt
      ? `Replace this ${name} card`
      : `Pick ${count === 1 ? "the" : `${count} cards, up to the`} ${name}`,
    count,
    own: board.slice(place, place + 1),
    onPick(picked) {
      if (isDealt)
        setBoard(
          board.map((old, at) => (at === place ? picked[0] : old)),
          Math.max(street, app.state.view.street),
        );
      else setBoard([...board, ...picked], street);
    },
    extras: [
      isDealt && street === 3 && button("Pick a new flop", newFlop),
      extra("Deal at random", () => deal(app, first)),
      isDealt && extra(`Clear the ${name}`, () => setBoard(board.slice(0, first), street)),
    ],
  });
}

/** @param {App} app @param {ReturnType<typeof deckPicker>} picker @param {number[]} places */
function streetStep(app, picker, places) {
  const street = (places.at(-1) ?? -1) + 1;
  const title = STREET_TITLES[street];
  /** @type {HTMLElement[]} */
  const slots = places.map((place) =>
    button(null, () => pickBoard(app, picker, slots[0], place), { class: "slot" }),
  );
  const choose = () => (street <= boardOf(app).length ? app.look({ street }) : slots[0].click());
  const opener = button(title, choose, { class: "street-name" });
  const step = el("div", { class: "street" }, opener, ...slots);
  app.subscribe(["reading", "view"], ({ view }) => {
    const board = boardOf(app);
    const open = Math.min(view.street, board.length);
    fill(opener, { "aria-current": street === open && "step" });
    step.classList.toggle("later", street > open);
    places.forEach((place, at) => {
      const name = board[place];
      const label = `${title} card${places.length > 1 ? ` ${at + 1}` : ""}: ${name ?? "none"}`;
      if (slots[at].ariaLabel !== label)
        replace(
          fill(slots[at], { "aria-label": label }),
          name ? card(name, "large") : icon("plus"),
        );
    });
  });
  return step;
}

/** @param {App} app */
function randomButton(app) {
  const kept = () => boardOf(app).length % 5;
  const title = el("span");
  app.subscribe(["reading"], () =>
    replace(
      title,
      boardOf(app).length === 5
        ? "New board"
        : `Random ${STREET_TITLES[Math.max(3, kept() + 1)].toLowerCase()}`,
    ),
  );
  const dealNext = () => app.typed.then(() => deal(app, kept()));
  return button([icon("dice"), title], dealNext, { class: "button random" });
}

/** @param {App} app @param {"board" | "dead" | "pot" | "bet"} name @param {string} label @param {string} placeholder @param {string} meaning */
function spotField(app, name, label, placeholder, meaning) {
  const field = textField(app, {
    label,
    placeholder,
    meaning,
    name: () => name,
    value: ({ spot }) => spot[name],
    change: (text) => ({ [name]: text }),
    view: name === "board" ? { street: 5 } : {},
  });
  field.classList.add(`${name}-field`);
  return field;
}

/** @param {App} app @param {ReturnType<typeof deckPicker>} picker */
function deadCards(app, picker) {
  const meaning = "Dead cards were seen or folded, so nobody can hold them and they cannot come.";
  const field = spotField(app, "dead", "Dead cards", "Or type them: 2c 7d", meaning);
  /** @param {string[]} picked */
  const onPick = (picked) => app.edit({ dead: picked.join("") });
  const extras = [field, button("Done", picker.close)];
  const opener = button(null, () =>
    picker.open(opener, {
      title: "Pick the dead cards",
      count: 0,
      own: app.state.reading?.dead ?? [],
      onPick,
      extras,
    }),
  );
  const message = el("div", { class: "error", role: "alert" });
  app.subscribe(["reading", "errors"], ({ reading, errors }) => {
    const dead = reading?.dead ?? [];
    replace(
      opener,
      "Dead",
      dead.length ? cards(dead.slice(0, 3)) : icon("plus"),
      dead.length > 3 && `+${dead.length - 3}`,
    );
    replace(message, errors.dead);
  });
  return el("div", { class: "field dead" }, explain(opener, meaning), message);
}

/** @param {App} app */
export function streetStrip(app) {
  const picker = deckPicker(app);
  return el(
    "section",
    { class: "strip", "aria-label": "Board and betting" },
    el(
      "div",
      { class: "streets panel" },
      ...STREETS.map((places) => streetStep(app, picker, places)),
    ),
    randomButton(app),
    spotField(
      app,
      "board",
      "Board",
      "Ks9h4h",
      "Type the board, such as Ks 9h 4h, and press Enter.",
    ),
    deadCards(app, picker),
    el(
      "div",
      { class: "row betting" },
      spotField(
        app,
        "pot",
        "Pot",
        "",
        "What is in the pot before the bet, in chips or big blinds.",
      ),
      spotField(
        app,
        "bet",
        "Bet",
        "",
        "The bet that the hero faces or makes. The Call and Bet studies use it.",
      ),
    ),
    picker.element,
  );
}
