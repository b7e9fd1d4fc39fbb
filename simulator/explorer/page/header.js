import { button, popup, tabs } from "./controls.js";
import { el, icon, replace } from "./dom.js";
import { explain } from "./explain.js";

/** @import { Page, Shown } from "./app.js" */
/** @import { Host } from "./protocol.js" */

const THEME_KEY = "poker-explorer-theme";

/** Follows the system until it is pressed. @param {HTMLElement} root @param {boolean} isKept */
function themeButton(root, isKept) {
  const kept = isKept && localStorage.getItem(THEME_KEY);
  if (kept) root.dataset.theme = kept;
  function toggle() {
    const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    root.dataset.theme = (root.dataset.theme ?? system) === "dark" ? "light" : "dark";
    if (isKept) localStorage.setItem(THEME_KEY, root.dataset.theme);
  }
  const toggler = button(icon("theme"), toggle, { class: "button quiet", "aria-label": "Theme" });
  return explain(toggler, "Switch between light and dark.");
}

/** @param {() => string} link */
function linkButton(link) {
  const panel = popup("Link to this spot");
  async function copy() {
    const text = el("input", { type: "text", readonly: true, value: link(), "aria-label": "Link" });
    const status = el("b", { role: "status" }, "Copy this link");
    const note = el(
      "p",
      { class: "note" },
      "It holds the whole spot, and opens while the explorer is running.",
    );
    panel.open(opener, el("div", { class: "form" }, status, text, note));
    text.select();
    // If the browser refuses, the link is there to copy by hand.
    await navigator.clipboard?.writeText(text.value).then(
      () => replace(status, "Link copied"),
      () => {},
    );
  }
  const opener = button([icon("link"), "Link"], copy, { class: "button quiet" });
  return el("div", {}, opener, panel.element);
}

/** @param {HTMLElement} target @param {Shown} shown @param {AbortSignal} signal */
export function undoKeys(target, shown, signal) {
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || event.altKey || !["z", "y"].includes(key)) return;
    // A text box has its own undo while something is being typed in it.
    const box = event.target;
    if (box instanceof Element && box.matches(":is(textarea, [type=text]):not([data-settled])"))
      return;
    event.preventDefault();
    const stack = shown.state.page?.undoStack;
    if (key === "y" || event.shiftKey) stack?.redo();
    else stack?.undo();
  }
  target.addEventListener("keydown", onKey, { signal });
}

/**
 * @param {HTMLElement} root
 * @param {Host} host
 * @param {Page[]} pages
 * @param {Shown} shown
 * @param {(name: string) => void} onChoose
 */
export function header(root, host, pages, shown, onChoose) {
  const pageTabs = tabs("Pages", pages, onChoose);
  const undo = button([icon("undo"), "Undo"], () => shown.state.page?.undoStack.undo(), {
    class: "button quiet",
  });
  const redo = button([icon("redo"), "Redo"], () => shown.state.page?.undoStack.redo(), {
    class: "button quiet",
  });
  const [settings, actions] = [el("div"), el("div")];
  function drawUndo() {
    const stacks = shown.state.page?.undoStack.state;
    undo.disabled = !stacks?.past.length;
    redo.disabled = !stacks?.future.length;
  }
  drawUndo();
  shown.subscribe(["page"], ({ name, page }) => {
    pageTabs.select(name);
    replace(settings, page?.settings ?? null);
    replace(actions, page?.actions ?? null);
    page?.undoStack.subscribe(["past", "future"], drawUndo);
  });
  return el(
    "header",
    { class: "top row" },
    el("h1", {}, el("span", { class: "logo", "aria-hidden": "true" }, "♠\uFE0E"), "Poker explorer"),
    pages.length > 1 && pageTabs.element,
    settings,
    el("span", { class: "spacer" }),
    explain(undo, "Take back the last edit (Ctrl+Z)."),
    explain(redo, "Make it again (Ctrl+Shift+Z)."),
    host.link && linkButton(host.link),
    actions,
    themeButton(root, Boolean(host.link)),
  );
}
