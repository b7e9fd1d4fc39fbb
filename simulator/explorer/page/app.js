import { el } from "./dom.js";
import { tooltip } from "./explain.js";

/** @param {HTMLElement} root @param {import("./protocol.js").Host} _host */
export function mount(root, _host) {
  const page = el("div", { class: "explorer" });
  page.append(tooltip(page));
  root.append(page);
  return () => page.remove();
}
