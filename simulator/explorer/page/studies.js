// The panel of studies. All but the two decisions are of the player whose grid is open.

import { combosStudy } from "./combos.js";
import { tabs } from "./controls.js";
import { curvesStudy } from "./curves.js";
import { betStudy, callStudy } from "./decisions.js";
import { el } from "./dom.js";
import { explain } from "./explain.js";
import { flopsStudy } from "./flops.js";
import { nextCardStudy } from "./next-card.js";

/** @import { StudyName } from "./protocol.js" */
/** @import { App, View } from "./state.js" */

/** @type {{ name: StudyName | "equity", title: string, make: (app: App) => HTMLElement, meaning: string }[]} */
export const STUDIES = [
  {
    name: "equity",
    title: "Equity",
    make: curvesStudy,
    meaning: "Each range from its best hand to its worst.",
  },
  {
    name: "next-card",
    title: "Next card",
    make: nextCardStudy,
    meaning: "Which cards help, and which hurt.",
  },
  {
    name: "combos",
    title: "Combos",
    make: combosStudy,
    meaning: "Every combo of the range, with its equity.",
  },
  {
    name: "call",
    title: "Call",
    make: callStudy,
    meaning: "Facing the bet: call or fold?",
  },
  {
    name: "bet",
    title: "Bet",
    make: betStudy,
    meaning: "Free to make the bet: bet or check?",
  },
  {
    name: "flops",
    title: "Flops",
    make: flopsStudy,
    meaning: "The equity on every flop, by texture.",
  },
];

/** A link may name a study that does not exist. @param {View} view */
export function openStudy(view) {
  return STUDIES.find(({ name }) => name === view.study) ?? STUDIES[0];
}

/** @param {App} app */
export function studiesPanel(app) {
  const strip = tabs("Studies", STUDIES, (study) => app.look({ study }));
  const pages = STUDIES.map(({ title, make, meaning }, at) => {
    explain(strip.element.children[at], meaning);
    return el("div", { class: "study", role: "tabpanel", "aria-label": title }, make(app));
  });
  app.subscribe(["view"], ({ view }) => {
    const open = openStudy(view);
    strip.select(open.name);
    for (const [at, page] of pages.entries()) page.hidden = STUDIES[at] !== open;
  });
  return el(
    "section",
    { class: "panel studies", "aria-label": "Studies" },
    strip.element,
    ...pages,
  );
}
