// The grid, with the tools that paint and colour it.

import { percent } from "./brush.js";
import { button, tabs } from "./controls.js";
import { el, replace } from "./dom.js";
import { explain, term } from "./explain.js";
import { rangeGrid } from "./grid.js";
import { COLOURINGS } from "./state.js";

/** @import { App, State } from "./state.js" */

/** @type {{ name: State["tool"], title: string }[]} */
const TOOLS = [
  { name: "paint", title: "Paint" },
  { name: "suits", title: "Suits" },
];

/** @param {App} app */
function brushSlider(app) {
  const slider = el("input", {
    type: "range",
    min: 5,
    max: 100,
    step: 5,
    value: 100,
    "aria-label": "Brush weight",
  });
  const figure = el("output");
  slider.addEventListener("input", () => app.update({ brush: slider.valueAsNumber / 100 }));
  app.subscribe(["brush"], ({ brush }) => replace(figure, percent(brush)));
  const word = term(
    "Brush",
    "The weight that you paint with: how often the player has a hand this way. At 50%, its combos count half.",
  );
  return el("div", { class: "slider brush" }, word, slider, figure);
}

/** @param {App} app */
function topSlider(app) {
  const slider = el("input", {
    type: "range",
    min: 1,
    max: 100,
    "aria-label": "Best hands, in percent",
  });
  const figure = el("output");
  let gesture = {};
  slider.addEventListener("input", () => {
    const text = `${slider.value}%`;
    app.update({ isDragging: true });
    app.edit(app.withPlayer({ text, weights: null }), { gesture });
  });
  for (const type of ["change", "pointerup", "blur"]) {
    slider.addEventListener(type, () => {
      gesture = {};
      app.update({ isDragging: false });
    });
  }
  const element = el(
    "div",
    { class: "slider" },
    term("Top", "Replace the range with the best so many percent of starting hands."),
    slider,
    figure,
  );
  app.subscribe(["spot", "reading", "view"], ({ spot, view }) => {
    // The slider stays where it was put, though whole hands make the range a little wider or narrower.
    const asked = spot.players[view.player].text?.match(/^(\d+)%$/)?.[1];
    const value = asked ?? app.player?.percent.toFixed() ?? "0";
    slider.value = value;
    figure.textContent = `${value}%`;
    // Only hold'em has a ranking of its hands.
    element.hidden = spot.game !== "holdem";
  });
  return element;
}

/** @param {App} app */
export function rangeEditor(app) {
  const tools = tabs("Tool", TOOLS, (tool) => app.update({ tool }), "segments");
  explain(
    tools.element,
    "Paint: drag to add hands, or start on a painted cell to erase. Suits: click a cell to open its single combos, as a right click does.",
  );
  const colours = tabs(
    "Colour the grid by",
    COLOURINGS,
    (colour) => app.look({ colour }),
    "segments",
  );
  explain(
    colours.element,
    "Colour the grid by how often each hand is held, by its equity from orange (behind) to blue (ahead), or by what it has made.",
  );
  const clear = button(
    "Clear",
    () => app.edit(app.withPlayer({ text: null, weights: app.state.setup.combos.map(() => 0) })),
    { class: "button small" },
  );
  const element = el(
    "div",
    { class: "editor" },
    el(
      "div",
      { class: "row" },
      tools.element,
      clear,
      el("span", { class: "spacer" }),
      el("span", { class: "note" }, "Colour"),
      colours.element,
    ),
    rangeGrid(app),
    el("div", { class: "row sliders" }, brushSlider(app), topSlider(app)),
  );
  app.subscribe(["tool", "view", "setup"], ({ tool, view, setup }) => {
    tools.select(tool);
    colours.select(view.colour);
    element.hidden = !setup.cells.length;
  });
  return element;
}
