// One decision: its range on the Hand page's editor, with each hand's gain. Painting locks it.

import { button } from "./controls.js";
import { copyable } from "./copyable.js";
import { el, replace } from "./dom.js";
import { rangeEditor } from "./range-editor.js";
import { percentOf, shoveField } from "./shove-state.js";
import { App, NO_FILTERS } from "./state.js";

/** @import { Frame } from "./app.js" */
/** @import { Setup } from "./protocol.js" */
/** @import { Shoves } from "./shove-state.js" */

const BLANKS = { name: "", text: "", label: "", size: "", filters: NO_FILTERS };
const UNREAD = { ...BLANKS, cards: [], weights: [], notes: [], streets: {} };

/** The editor works on a hand whose one player has the decision's range. @param {Shoves} shoves @param {Frame} frame @param {Setup} setup */
function editor(shoves, { connection, root }, setup) {
  const hand = new App(connection, root, setup);
  hand.edit = ({ players }, options) => {
    if (!players || !shoves.decision) return;
    const [{ text, weights }] = players;
    shoves.edit(shoves.withLock({ text, weights }), options);
  };
  hand.subscribe(["isDragging"], ({ isDragging }) => {
    shoves.update({ isDragging });
    if (!isDragging && !shoves.state.isRead) shoves.solve();
  });
  const element = rangeEditor(hand);
  const gains = [...element.querySelectorAll("[data-hand]")].map((cell) =>
    cell.insertBefore(el("span", { class: "gain" }), cell.lastElementChild),
  );
  shoves.subscribe(["spot", "view", "solution", "isStale"], ({ isStale }) => {
    const [lock, { decision }] = [shoves.lock(), shoves];
    const solved = setup.combos.map(() => 0);
    setup.cells.forEach(({ combos }, at) => {
      for (const combo of combos) solved[combo] = decision?.frequencies[at] ?? 0;
      gains[at].textContent = decision?.gains[at] ?? "";
      gains[at].classList.toggle("stale", isStale);
    });
    element.querySelector(".grid")?.classList.toggle("stale", isStale && !lock?.weights);
    const player = {
      text: lock?.text ?? null,
      weights: lock?.weights ?? solved,
      filters: NO_FILTERS,
    };
    const read = { ...UNREAD, percent: percentOf(decision) };
    hand.update({
      spot: { ...setup.start, players: [player] },
      reading: { errors: {}, board: [], dead: [], used: [], players: [read] },
    });
  });
  return element;
}

/** @param {Shoves} shoves @param {Frame} frame */
export function decisionPanel(shoves, frame) {
  const title = el("div", { class: "spacer" });
  const copy = el("div");
  const toggle = button("", () => {
    const range = { text: shoves.decision?.text ?? "", weights: null };
    shoves.edit(shoves.withLock(shoves.lock() ? null : range));
  });
  const typed = shoveField(shoves, {
    label: "Locked to",
    meaning: "Type or paste a range. The other players reply to it.",
    name: () => `locked.${shoves.state.view}`,
    value: () => shoves.lock()?.text ?? "",
    change: (text) => shoves.withLock({ text, weights: null }),
  });
  const place = el("div", { class: "range-body" });
  const panel = el(
    "section",
    { class: "panel chosen", "aria-label": "Decision" },
    el("div", { class: "row" }, title, toggle),
    place,
    el("div", { class: "chosen-foot" }, typed, copy),
  );
  shoves.subscribe(["spot", "view", "solution", "isStale"], ({ isStale }) => {
    const [lock, { decision }] = [shoves.lock(), shoves];
    replace(
      title,
      el("h2", {}, decision?.title ?? "No decision yet", el("b", {}, decision?.size ?? "")),
      el(
        "p",
        { class: "note" },
        decision ? `Under each hand is its gain over folding, in ${decision.unit}.` : "",
      ),
    );
    replace(copy, !lock && decision !== undefined && copyable("Range", decision.text));
    for (const figure of [title, copy]) figure.classList.toggle("stale", isStale);
    toggle.textContent = lock ? "Unlock" : "Lock";
    toggle.disabled = !lock && (!decision || isStale);
    typed.hidden = !lock;
    place.inert = !decision;
  });
  let isAsked = false;
  shoves.subscribe(["reading"], async ({ reading }) => {
    if (!reading || isAsked) return;
    isAsked = true;
    const setup = await shoves.ask("setup", { game: "holdem" });
    if (setup && "cells" in setup) place.append(editor(shoves, frame, setup));
    else isAsked = false;
  });
  return panel;
}
