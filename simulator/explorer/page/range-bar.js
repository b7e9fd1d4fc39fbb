// The open player's range as a whole: chosen from the menu, typed, picked as one hand, or saved.

import { button, menu, menuItem } from "./controls.js";
import { deckPicker } from "./deck.js";
import { el, replace } from "./dom.js";
import { explain } from "./explain.js";
import { textField } from "./field.js";
import { NO_FILTERS } from "./state.js";

/** @import { Setup } from "./protocol.js" */
/** @import { App } from "./state.js" */

const BUILT_IN_NOTE =
  "The built-in ranges are rough, model-written starting points, not solver output.";

/** @param {App} app */
function rangeMenu(app) {
  const title = el("span", { class: "range-title" });
  app.subscribe(["reading", "view"], () => replace(title, app.player?.label || "Ranges"));
  return menu(title, "Ranges", (close) => {
    /** @param {string} label @param {string} text */
    function item(label, text) {
      const choice = menuItem(label, () => {
        close();
        app.edit(app.withPlayer({ text, weights: null }));
      });
      choice.dataset.key = text;
      return choice;
    }
    const list = el("div", { class: "range-list" });
    /** @param {Setup["ranges"]} ranges */
    function draw(ranges) {
      const groups = [...new Set(ranges.map(({ group }) => group))].map((name) => {
        const items = ranges
          .filter(({ group }) => group === name)
          .map(({ label, text }) => item(label, text));
        return el(
          "div",
          {},
          el("div", { class: "menu-heading" }, name),
          el("div", { class: "range-group" }, ...items),
        );
      });
      replace(
        list,
        item("Any hand", "random"),
        ...groups,
        ranges.some(({ isSaved }) => !isSaved) && el("p", { class: "note" }, BUILT_IN_NOTE),
      );
    }
    const { setup } = app.state;
    draw(setup.ranges);
    // Another tab may have saved a range since.
    app.ask("setup", { game: setup.start.game }).then((fresh) => {
      if (
        fresh &&
        "ranges" in fresh &&
        JSON.stringify(fresh.ranges) !== JSON.stringify(setup.ranges)
      )
        draw(fresh.ranges);
    });
    return [list];
  });
}

/** Asked afresh, since another tab may have saved it. @param {App} app @param {string} name */
async function isSaved(app, name) {
  /** @param {string} text */
  const letters = (text) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
  const setup = await app.ask("setup", { game: app.state.spot.game });
  const ranges = setup && "ranges" in setup ? setup.ranges : [];
  return ranges.some((range) => range.isSaved && letters(range.label) === letters(name));
}

/** @param {App} app */
function saveMenu(app) {
  return menu("Save", "Save this range", () => {
    const name = el("input", {
      type: "text",
      "aria-label": "Name",
      placeholder: "A name, such as my_open",
      spellcheck: "false",
    });
    const message = el("div", { class: "error", role: "alert" });
    const outcome = el(
      "p",
      { class: "note", role: "status" },
      "It goes in the Ranges menu, and the command line can use it too.",
    );
    const overwrite = button("Replace it", () => save(true), { hidden: true });
    /** @param {boolean} replaces */
    async function save(replaces) {
      const { spot, view } = app.state;
      const answer = await app.ask("save", {
        spot,
        player: view.player,
        name: name.value,
        replace: replaces,
      });
      if (!answer) return;
      const error = "errors" in answer ? Object.values(answer.errors).join(" ") : "";
      message.textContent = error;
      overwrite.hidden = !error || replaces || !(await isSaved(app, name.value));
      if ("errors" in answer) return;
      outcome.textContent = `Saved as ${answer.text}, in ${answer.path}`;
      app.update({ setup: { ...app.state.setup, ranges: answer.ranges } });
      app.rereadSaved(answer.ranges);
    }
    name.addEventListener("keydown", (event) => event.key === "Enter" && save(false));
    name.addEventListener("input", () => overwrite.setAttribute("hidden", ""));
    const row = el(
      "div",
      { class: "row" },
      name,
      button("Save", () => save(false), { class: "button primary" }),
    );
    return [el("div", { class: "form save" }, row, message, overwrite, outcome)];
  });
}

/** @param {App} app */
export function rangeBar(app) {
  const picker = deckPicker(app);
  const oneHand = button("One hand", () =>
    picker.open(oneHand, {
      title: `Pick the player's ${app.state.setup.holeCards} cards`,
      count: app.state.setup.holeCards,
      own: app.player?.cards ?? [],
      onPick: (picked) =>
        app.edit(app.withPlayer({ text: picked.join(""), weights: null, filters: NO_FILTERS })),
    }),
  );
  const text = textField(app, {
    label: "Range",
    hideLabel: true,
    keepsLines: true,
    placeholder: "Type or paste a range, such as 22+, ATs+, KQo",
    meaning: "Type a range, or paste one from another tool, and press Enter.",
    name: ({ view }) => `players.${view.player}.text`,
    value: ({ spot, view }) => spot.players[view.player].text ?? app.player?.text ?? "",
    change: (text, { player }) => app.withPlayer({ text, weights: null }, player),
  });
  const notes = el("p", { class: "note range-notes" });
  app.subscribe(["reading", "view"], () => replace(notes, app.player?.notes.join(" ") ?? ""));
  explain(oneHand, "Give this player known cards in place of a range.");
  return el(
    "div",
    { class: "range-bar" },
    rangeMenu(app),
    text,
    oneHand,
    saveMenu(app),
    notes,
    picker.element,
  );
}
