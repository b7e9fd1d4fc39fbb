// Buttons, tabs and menus.

import { el, fill, icon, replace } from "./dom.js";

/** @import { Attributes, Child } from "./dom.js" */

/**
 * @param {Child | Child[]} content
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {Attributes} attributes The classes are "button", with "primary", "quiet" or "small".
 */
export function button(content, onclick, attributes = {}) {
  return el(
    "button",
    { type: "button", class: "button", onclick, ...attributes },
    ...[content].flat(),
  );
}

/**
 * Let the arrow keys move the focus among the `selector`s in `parent`, laid out in rows.
 * @param {HTMLElement} parent
 * @param {string} selector
 * @param {() => number} columns
 */
export function arrowKeys(parent, selector, columns = () => 1) {
  parent.addEventListener("keydown", (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns(), ArrowDown: columns() }[
      event.key
    ];
    const items = [...parent.querySelectorAll(selector)];
    let at = items.indexOf(/** @type {Element} */ (event.target));
    if (!step || at < 0 || event.altKey) return;
    event.preventDefault();
    do at += step;
    while (items[at]?.matches(":disabled"));
    const next = items[at];
    if (next instanceof HTMLElement) next.focus();
  });
}

/**
 * A row of tabs. `select` shows which is open.
 * @template {string} Name
 * @param {string} label
 * @param {{ name: Name, title: string }[]} choices
 * @param {(name: Name) => void} onChoose
 * @param {"tabs" | "segments"} look
 */
export function tabs(label, choices, onChoose, look = "tabs") {
  const buttons = choices.map(({ name, title }) =>
    button(title, () => onChoose(name), { class: null, role: "tab", "data-key": name }),
  );
  const element = el("div", { class: look, role: "tablist", "aria-label": label }, ...buttons);
  arrowKeys(element, "button");
  /** @param {string} name */
  const select = (name) => {
    for (const tab of buttons) fill(tab, { "aria-selected": String(tab.dataset.key === name) });
  };
  return { element, select };
}

/**
 * Put an open popover under `anchor`, or over it where there is no room.
 * @param {HTMLElement} popup
 * @param {Element} anchor
 */
export function place(popup, anchor) {
  const box = anchor.getBoundingClientRect();
  const [width, height] = [popup.offsetWidth, popup.offsetHeight];
  const left = Math.min(box.left, innerWidth - width - 8);
  const top = box.bottom + height + 12 < innerHeight ? box.bottom + 6 : box.top - height - 6;
  popup.style.setProperty("left", `${Math.max(8, left)}px`);
  popup.style.setProperty("top", `${Math.max(8, top)}px`);
}

/**
 * A floating panel, which Escape or a click elsewhere closes. Put its `element` in the page.
 * @param {string} label
 */
export function popup(label) {
  const element = el("div", {
    class: "popup",
    popover: "auto",
    role: "dialog",
    "aria-label": label,
  });
  return {
    element,
    close: () => element.hidePopover(),
    /** @param {Element} anchor @param {Child[]} content */
    open(anchor, ...content) {
      replace(element, ...content);
      element.showPopover();
      place(element, anchor);
      const first = element.querySelector("button:enabled, input, textarea");
      if (first instanceof HTMLElement) first.focus({ preventScroll: true });
    },
  };
}

/**
 * A button that opens a popup, whose content is made anew each time.
 * @param {Child} title
 * @param {string} label
 * @param {(close: () => void) => Child[]} content Often `menuItem`s and `.menu-heading`s.
 */
export function menu(title, label, content) {
  const panel = popup(label);
  /** @param {MouseEvent} event */
  const toggle = (event) => {
    if (panel.element.matches(":popover-open")) return;
    event.preventDefault();
    panel.open(opener, ...content(panel.close));
  };
  const opener = button([title, icon("down")], toggle, { "aria-label": label });
  opener.popoverTargetElement = panel.element;
  arrowKeys(panel.element, ".menu-item");
  return el("div", { class: "menu" }, opener, panel.element);
}

/** @param {string} title @param {() => unknown} onclick */
export function menuItem(title, onclick, detail = "") {
  return button([title, detail && el("small", {}, detail)], onclick, { class: "menu-item" });
}
