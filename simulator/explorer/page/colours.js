// Colour scales, as CSS that follows the theme. Ordinary text stays legible on all of each.

/** @param {string} token @param {number} level */
function tint(token, level) {
  return `color-mix(in oklab, var(${token}) ${Math.round(Math.min(level, 1) * 100)}%, var(--sunken))`;
}

/** From nothing at 0 to blue at 1. @param {number} level */
export function sequential(level) {
  return tint("--high", Math.max(level, 0));
}

/** From orange at -1, through nothing, to blue at 1. @param {number} level */
export function diverging(level) {
  return tint(level < 0 ? "--low" : "--high", Math.abs(level));
}

/**
 * @template {HTMLElement} E
 * @param {E} element
 * @param {string} colour
 */
export function shade(element, colour) {
  element.style.setProperty("background-color", colour);
  return element;
}

/**
 * A colour for each made hand, by its place in the holdings: orange for the best, through violet
 * and blue to grey. Neighbours also differ in lightness.
 * @param {import("./protocol.js").StreetReading | null} street
 */
export function holdingColours(street) {
  const places = [...new Set(street?.made)].filter((place) => place >= 0).sort((a, b) => a - b);
  /** @type {string[]} */
  const colours = [];
  places.forEach((place, at) => {
    const weakness = at / Math.max(1, places.length - 1);
    const tone = `${0.15 - 0.12 * weakness ** 2} ${420 - 240 * weakness}`;
    const [light, dark] = at % 2 ? [0.86, 0.42] : [0.76, 0.53];
    colours[place] = `light-dark(oklch(${light} ${tone}), oklch(${dark} ${tone}))`;
  });
  return colours;
}
