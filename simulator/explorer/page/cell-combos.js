import { currentWeights, paint, percent, strokeWeight } from "./brush.js";
import { cards } from "./cards.js";
import { arrowKeys, button, popup } from "./controls.js";
import { el, fill } from "./dom.js";

/** @import { App } from "./state.js" */

/** A cell opened to its single combos, each painted by a click. @param {App} app */
export function cellCombos(app) {
  const panel = popup("Combos of the cell");
  /** @type {{ combo: number, choice: HTMLElement, weight: HTMLElement, equity: HTMLElement }[]} */
  let shown = [];
  function draw() {
    const weights = currentWeights(app);
    for (const { combo, choice, weight, equity } of shown) {
      const held = weights?.[combo] ?? 0;
      fill(choice, { "aria-pressed": String(held > 0) });
      weight.textContent = held ? `Weight ${percent(held)}` : "Not held";
      const figure = app.ownEquities?.comboTexts[combo];
      const isBlocked = !app.isPossible(combo);
      choice.classList.toggle("blocked", isBlocked);
      equity.textContent = isBlocked ? "Blocked" : figure ? `Equity ${figure}` : "";
      equity.classList.toggle("stale", app.state.isStale);
    }
  }
  app.subscribe(["spot", "reading", "equities", "isStale"], draw);
  arrowKeys(panel.element, "button", () => (shown.length === 4 ? 2 : 3));
  return {
    element: panel.element,
    /** @param {Element} anchor @param {{ hand: string, combos: number[] }} cell */
    open(anchor, { hand, combos }) {
      shown = combos.map((combo) => {
        const name = app.state.setup.combos[combo];
        const [weight, equity] = [el("small"), el("small")];
        const choice = button(
          [cards(name), weight, equity],
          () => paint(app, [combo], strokeWeight(app, [combo])),
          {
            class: "button combo",
            "data-combo": name,
            onpointerenter: () => app.mark([combo]),
            onpointerleave: () => app.mark(null),
          },
        );
        return { combo, choice, weight, equity };
      });
      draw();
      const list = el(
        "div",
        { class: `cell-combos of-${combos.length}` },
        ...shown.map(({ choice }) => choice),
      );
      panel.open(
        anchor,
        el("div", { class: "form" }, el("b", {}, `${hand}: add or remove a combo`), list),
      );
    },
  };
}
