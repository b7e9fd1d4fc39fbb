import { button } from "./controls.js";
import { el, fill, icon, replace } from "./dom.js";

/** @import { Child } from "./dom.js" */

/** A window over the page, which Escape closes. Put its `element` in the page. */
export function dialog() {
  const heading = el("h2", { class: "spacer" });
  const body = el("div", { class: "dialog-body" });
  const close = () => element.close();
  const closer = button(icon("close"), close, { class: "button quiet", "aria-label": "Close" });
  const element = el(
    "dialog",
    { class: "dialog", closedby: "any" },
    el("div", { class: "row" }, heading, closer),
    body,
  );
  return {
    element,
    body,
    close,
    /** Gives a signal that aborts when the dialog closes. @param {string} title @param {Child[]} content */
    open(title, ...content) {
      const closing = new AbortController();
      element.addEventListener("close", () => closing.abort(), { once: true });
      heading.textContent = title;
      replace(body, ...content);
      fill(element, { "aria-label": title }).showModal();
      return closing.signal;
    },
  };
}
