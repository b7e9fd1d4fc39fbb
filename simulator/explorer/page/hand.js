// The Hand page: its panels, laid out around one state.

import { el, replace } from "./dom.js";
import { exportMenu } from "./export.js";
import { followEdits } from "./figures.js";
import { linkedMoment, linkValues, spelledOut } from "./hand-link.js";
import { holdingsPanel } from "./holdings.js";
import { playerTabs } from "./players.js";
import { rangeBar } from "./range-bar.js";
import { rangeEditor } from "./range-editor.js";
import { App, FIRST_VIEW } from "./state.js";
import { statusLine } from "./status.js";
import { streetStrip } from "./streets.js";
import { studiesPanel } from "./studies.js";

/** @param {App} app */
function gameChooser(app) {
  const options = app.state.setup.games.map(({ name, title }) =>
    el("option", { value: name }, title),
  );
  const select = el("select", { "aria-label": "Game", onchange: choose }, ...options);
  async function choose() {
    const setup = await app.ask("setup", { game: select.value });
    if (setup && "start" in setup) {
      app.edit({ ...setup.start, notes: app.state.spot.notes }, { view: FIRST_VIEW });
    } else {
      select.value = app.state.spot.game;
      app.refuse(setup?.errors ?? {});
    }
  }
  app.subscribe(["spot"], ({ spot }) => {
    select.value = spot.game;
  });
  return select;
}

/** @type {import("./app.js").Page} */
export const handPage = {
  name: "hand",
  title: "Hand",
  open({ connection, root, setup, remember }) {
    const app = new App(connection, root, setup);
    const readAgain = followEdits(app);
    function keep() {
      const { spot, view, setup, isRead, isDragging } = app.state;
      if (isDragging || !(isRead || connection.state.isLost)) return;
      const isNewStep = app.hasNewStep;
      app.hasNewStep = false;
      remember(linkValues({ spot: spelledOut(spot, setup.combos), view }), isNewStep);
      if (isRead) connection.host.onSpot?.(spot);
    }
    app.subscribe(["spot", "view", "isRead", "isDragging"], keep);
    connection.subscribe(["isLost"], ({ isLost }) => isLost && keep());
    // Another tab may have saved ranges meanwhile.
    if (connection.host.link) {
      addEventListener("focus", async () => {
        const fresh = await app.ask("setup", { game: app.state.setup.start.game });
        if (fresh && "ranges" in fresh) app.rereadSaved(fresh.ranges);
      });
    }
    connection.host.onSpotFromPython?.((spot) =>
      app.edit(spot, { view: { street: FIRST_VIEW.street } }),
    );

    const refusal = el("div", { class: "error", role: "alert" });
    app.subscribe(["errors"], ({ errors }) => replace(refusal, errors.spot));
    const body = el("div", { class: "range-body" }, rangeEditor(app), holdingsPanel(app));
    const ranges = el(
      "section",
      { class: "panel ranges", "aria-label": "Ranges" },
      playerTabs(app),
      refusal,
      rangeBar(app),
      body,
    );
    const studies = el("div", { class: "studies-place" }, studiesPanel(app));
    return {
      element: el("div", { class: "hand" }, streetStrip(app), ranges, studies, statusLine(app)),
      settings: gameChooser(app),
      actions: exportMenu(app),
      undoStack: app.undoStack,
      show(values) {
        const moment = values ? linkedMoment(values) : app.state;
        if (!moment || !setup.games.some(({ name }) => name === moment.spot.game)) return false;
        if (values && app.state.reading) app.undoStack.record();
        if (values) app.hasNewStep = false;
        app.show(moment);
        readAgain();
        return true;
      },
    };
  },
};
