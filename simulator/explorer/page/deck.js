import { card, SUITS } from "./cards.js";
import { arrowKeys, button, popup } from "./controls.js";
import { el, fill, replace } from "./dom.js";

/** @import { Child } from "./dom.js" */
/** @import { App } from "./state.js" */

/**
 * @typedef {object} Choice
 * @property {string} title
 * @property {number} count How many cards to pick. With 0, each click adds or removes a dead card.
 * @property {string[]} own Used cards that this choice replaces, which may be picked again.
 * @property {(cards: string[]) => void} onPick
 * @property {Child[]} [extras]
 */

/** A popup of the whole deck, in which used cards are disabled. @param {App} app */
export function deckPicker(app) {
  const panel = popup("Deck");
  const deck = el("div", { class: "deck" });
  /** @type {Choice | null} */
  let choice = null;
  /** @type {string[]} */
  let picked = [];

  /** @param {string} name */
  function pick(name) {
    if (!choice) return;
    picked = picked.includes(name) ? picked.filter((other) => other !== name) : [...picked, name];
    const isComplete = choice.count > 0 && picked.length === choice.count;
    if (isComplete) panel.close();
    if (isComplete || !choice.count) choice.onPick(picked);
    draw();
  }

  function draw() {
    if (!choice) return;
    const { setup, reading } = app.state;
    const own = choice.count ? choice.own : (reading?.dead ?? []);
    const names = Object.keys(SUITS).flatMap((suit) =>
      setup.deck.filter((name) => name[1] === suit),
    );
    if (deck.childElementCount !== names.length) {
      replace(
        deck,
        ...names.map((name) =>
          button(card(name, "large"), () => pick(name), { class: null, "data-card": name }),
        ),
      );
      deck.style.setProperty("--ranks", String(names.length / 4));
    }
    names.forEach((name, at) => {
      const disabled = Boolean(reading?.used.includes(name)) && !own.includes(name);
      fill(deck.children[at], { disabled, "aria-pressed": String(picked.includes(name)) });
    });
  }

  // A card can be typed too: its rank, then its suit.
  let lastKey = "";
  deck.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
    if (ctrlKey || metaKey || key.length > 1) return;
    const name = lastKey.toUpperCase() + key.toLowerCase();
    lastKey = key;
    if (deck.querySelector(`[data-card="${CSS.escape(name)}"]:enabled`)) pick(name);
  });
  arrowKeys(deck, "button", () => deck.childElementCount / 4);
  app.subscribe(["reading"], ({ reading, isRead }) => {
    if (choice?.count === 0 && isRead && reading) picked = reading.dead;
    draw();
  });
  return {
    element: panel.element,
    close: panel.close,
    /** @param {Element} anchor @param {Choice} wanted */
    open(anchor, wanted) {
      choice = wanted;
      lastKey = "";
      picked = wanted.count ? [] : wanted.own;
      draw();
      panel.open(
        anchor,
        el(
          "div",
          { class: "form" },
          el("b", {}, wanted.title),
          deck,
          el("div", { class: "row" }, ...(wanted.extras ?? [])),
        ),
      );
    },
  };
}
