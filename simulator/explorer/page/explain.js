// The page explains its own words, on hover and on focus.

import { place } from "./controls.js";
import { el, fill } from "./dom.js";

const DELAY_MS = 450;

/**
 * @template {Element} E
 * @param {E} element
 * @param {string} meaning
 */
export function explain(element, meaning) {
  return fill(element, { "aria-description": meaning });
}

/** A word with a dotted underline, which the keyboard and a tap reach. @param {string} word @param {string} meaning */
export function term(word, meaning) {
  return explain(el("span", { class: "term", tabindex: 0 }, word), meaning);
}

/** The one tooltip that shows every explanation within `root`. @param {HTMLElement} root */
export function tooltip(root) {
  const tip = el("div", { class: "tooltip", popover: "manual", role: "tooltip" });
  let timer = 0;
  function hide() {
    clearTimeout(timer);
    if (tip.matches(":popover-open")) tip.hidePopover();
  }
  /** @param {Event} event */
  function show(event) {
    hide();
    const anchor = event.target instanceof Element && event.target.closest("[aria-description]");
    if (!anchor || (event.type === "focusin" && !anchor.matches(".term, :focus-visible"))) return;
    timer = setTimeout(() => {
      if (!anchor.isConnected || anchor.matches("[aria-invalid]")) return;
      tip.textContent = anchor.getAttribute("aria-description");
      tip.showPopover();
      place(tip, anchor);
    }, DELAY_MS);
  }
  for (const type of ["pointerover", "focusin"]) root.addEventListener(type, show);
  for (const type of ["pointerleave", "pointerdown", "focusout", "keydown"])
    root.addEventListener(type, hide);
  return tip;
}
