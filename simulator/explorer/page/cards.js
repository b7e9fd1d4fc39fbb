import { el } from "./dom.js";

/** @type {Record<string, { symbol: string, name: string }>} */
export const SUITS = {
  s: { symbol: "♠", name: "spades" },
  h: { symbol: "♥", name: "hearts" },
  d: { symbol: "♦", name: "diamonds" },
  c: { symbol: "♣", name: "clubs" },
};

/**
 * A card in its suit's colour.
 * @param {string} name Such as "As".
 * @param {"small" | "large"} size A small one fits in a line of text.
 */
export function card(name, size = "small") {
  const [rank, suit] = name;
  return el(
    "span",
    {
      class: `card ${size} suit-${suit}`,
      role: "img",
      "aria-label": `${rank} of ${SUITS[suit].name}`,
    },
    el("b", {}, rank),
    // The selector asks for the plain symbol, where a tablet would draw an emoji.
    el("i", {}, `${SUITS[suit].symbol}\uFE0E`),
  );
}

/**
 * @param {string[] | string} names Such as ["As", "Kh"] or "AsKh".
 * @param {"small" | "large"} size
 */
export function cards(names, size = "small") {
  const list = typeof names === "string" ? (names.match(/../g) ?? []) : names;
  return el("span", { class: "cards" }, ...list.map((name) => card(name, size)));
}
