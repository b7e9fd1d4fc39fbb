import { button } from "./controls.js";
import { el } from "./dom.js";

const CONFIRM_MS = 1500;

/** Text to paste elsewhere, with a button that copies all of it. @param {string} label @param {string} text */
export function copyable(label, text) {
  const box = el(
    "pre",
    { tabindex: 0, role: "textbox", "aria-readonly": "true", "aria-label": label },
    // Lines break between a range's hands, not within one.
    ...text.split(/(?<=,)/).flatMap((piece) => [piece, el("wbr")]),
  );
  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      copier.textContent = "Copied";
      setTimeout(() => copier.replaceChildren("Copy"), CONFIRM_MS);
    } catch {
      // A notebook that is served over plain HTTP has no clipboard.
      getSelection()?.selectAllChildren(box);
      copier.textContent = "Selected: press Ctrl-C";
    }
  }
  const copier = button("Copy", copy, {
    class: "button small",
    "aria-label": `Copy ${label}`,
    "aria-live": "polite",
  });
  const title = el("span", { class: "heading spacer" }, label);
  return el("div", { class: "copyable" }, el("div", { class: "row" }, title, copier), box);
}
