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
