// Every range's equity curve. The plot is 100 by 100, stretched to its room, and its labels are HTML.

import { cards } from "./cards.js";
import { el, fill, replace, svg } from "./dom.js";
import { term } from "./explain.js";

/** @import { Curve } from "./protocol.js" */
/** @import { App, State } from "./state.js" */

const TICKS = [0, 20, 40, 60, 80, 100];
const STRETCH = 0.05;
const HINT = "Point at the curve, or drag along it, to see which hands are there.";

/** @param {App} app */
export function curvesStudy(app) {
  const rules = TICKS.map((at) => `M0 ${at}H100M${at} 0V100`).join("");
  const band = svg("rect", { class: "band", y: 0, height: 100 });
  const marks = svg("path", { class: "marks" });
  const lines = svg("g");
  const plot = svg(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
    svg("rect", { class: "nuts", width: 100, height: 20 }),
    svg("path", { class: "rules", d: rules }),
    band,
    marks,
    lines,
  );
  const area = el(
    "div",
    {
      class: "plot",
      tabindex: 0,
      role: "slider",
      "aria-label": "Stretch of the equity curve",
      "aria-valuenow": 0,
    },
    plot,
    el("span", { class: "note" }, "Nuts"),
  );
  const readout = el("div", { class: "readout" });
  const legend = el("tbody");
  const note = el("p", { class: "note" });
  const nutsTitle = el(
    "th",
    { class: "right" },
    term("Nuts", "The share of the range that has more than 80% equity."),
  );

  /** Mark the open player's combos between two shares of the range. @param {number} from @param {number} to */
  function point(from, to) {
    const { equities, setup } = app.state;
    const curve = openCurve(app.state);
    if (!curve || !equities) return;
    const combos = curve.combos.filter(
      (_, at) => curve.shares[at] > from && (curve.shares[at - 1] ?? 0) < to,
    );
    if (!combos.length) return;
    app.mark(combos);
    fill(band, { x: 100 * from, width: 100 * (to - from) });
    const [best, worst] = [combos[0], combos[combos.length - 1]];
    /** @param {number} combo */
    const end = (combo) => [cards(setup.combos[combo]), el("b", {}, equities.comboTexts[combo])];
    replace(readout, ...end(best), ...(best === worst ? [] : ["down to", ...end(worst)]));
    fill(area, { "aria-valuenow": Math.round(100 * from), "aria-valuetext": readout.textContent });
  }
  followPointing(area, point, () => app.mark(null));

  app.subscribe(["marked", "equities", "view"], (state) => {
    if (state.view.study !== "equity") return;
    const { marked } = state;
    const curve = openCurve(state);
    fill(band, { width: 0 });
    fill(marks, { d: curve && marked ? bars(curve, marked) : "" });
    replace(readout, curve && curve.combos.length > 1 ? HINT : null);
  });

  app.subscribe(["equities"], ({ equities, answered, reading }) => {
    const players = equities?.players ?? [];
    const drawn = players.map(({ curve }, seat) =>
      line(steps(curve), seat, seat === answered?.player),
    );
    replace(lines, ...drawn.toReversed());
    nutsTitle.hidden = !players.some(({ nuts }) => nuts);
    const rows = players.map(({ text, margin, nuts }, seat) => {
      const swatch = svg(
        "svg",
        { class: "swatch", viewBox: "0 0 24 8" },
        line("M0 4H24", seat, seat === answered?.player),
      );
      const equity = el(
        "td",
        { class: "right" },
        el("b", {}, text),
        margin && el("span", { class: "muted" }, ` ${margin}`),
      );
      const name = el("td", {}, swatch, reading?.players[seat]?.name ?? "");
      return el("tr", {}, name, equity, !nutsTitle.hidden && el("td", { class: "right" }, nuts));
    });
    replace(legend, ...rows);
    note.textContent = equities?.note ?? "";
  });

  /** @param {string} name @param {number[]} ticks */
  const axis = (name, ticks) =>
    el(
      "div",
      { class: name, "aria-hidden": "true" },
      ...ticks.map((at) => el("span", {}, `${at}%`)),
    );
  const header = el(
    "tr",
    {},
    el("th", {}, "Player"),
    el(
      "th",
      { class: "right" },
      term("Equity", "The share of the pot that the range wins on average at showdown."),
    ),
    nutsTitle,
  );
  const element = el(
    "div",
    { class: "study-content two-part" },
    el(
      "div",
      { class: "study-content" },
      el("h3", { class: "title" }, "Equity of each hand in the range"),
      el(
        "div",
        { class: "chart" },
        axis("y-axis", TICKS.toReversed()),
        area,
        axis("x-axis", TICKS),
      ),
      el("p", { class: "note x-title" }, "Share of the range, from its best hand to its worst"),
    ),
    el(
      "div",
      { class: "beside" },
      readout,
      el("table", { class: "table" }, el("thead", {}, header), legend),
      note,
    ),
  );
  app.subscribe(["isStale"], ({ isStale }) => element.classList.toggle("stale", isStale));
  return element;
}

/**
 * Hovering and the arrow keys point at a short stretch, and dragging at any.
 * @param {HTMLElement} area
 * @param {(from: number, to: number) => void} point
 * @param {() => void} leave
 */
function followPointing(area, point, leave) {
  let from = 0;
  let pressed = 0;
  /** @param {PointerEvent} event */
  function shareAt(event) {
    const box = area.getBoundingClientRect();
    return Math.max(0, Math.min((event.clientX - box.left) / box.width, 1));
  }
  /** @param {number} start */
  function pointFrom(start) {
    from = Math.max(0, Math.min(start, 1 - STRETCH));
    point(from, from + STRETCH);
  }
  area.addEventListener("pointerdown", (event) => {
    area.setPointerCapture(event.pointerId);
    pressed = shareAt(event);
    pointFrom(pressed - STRETCH / 2);
  });
  area.addEventListener("pointermove", (event) => {
    const share = shareAt(event);
    const isDrag =
      area.hasPointerCapture(event.pointerId) && Math.abs(share - pressed) > STRETCH / 2;
    if (isDrag) point(Math.min(pressed, share), Math.max(pressed, share));
    else pointFrom(share - STRETCH / 2);
  });
  area.addEventListener("keydown", (event) => {
    const move = { ArrowLeft: -STRETCH, ArrowRight: STRETCH, Home: -1, End: 1 }[event.key];
    if (!move || event.altKey) return;
    event.preventDefault();
    pointFrom(from + move);
  });
  area.addEventListener("focus", () => area.matches(":focus-visible") && pointFrom(from));
  // A finger leaves as it lifts, and would hide what it pointed at.
  area.addEventListener("pointerleave", (event) => event.pointerType === "touch" || leave());
  area.addEventListener("blur", leave);
}

/** @param {State} state */
function openCurve({ equities, answered, view, setup, spot }) {
  const isOpen =
    answered?.player === view.player && answered.spot.game === spot.game && setup.combos.length;
  return (isOpen && equities?.players[view.player].curve) || null;
}

/** @param {string} d @param {number} seat @param {boolean} isOpen */
function line(d, seat, isOpen) {
  const path = svg("path", { d, class: isOpen ? "curve open" : `curve dashes-${seat}` });
  path.style.setProperty("color", `var(--seat-${seat})`);
  return path;
}

/** @param {Curve} curve */
function steps({ shares, equities }) {
  return shares
    .map((share, at) => `${at ? "V" : "M0 "}${100 * (1 - equities[at])}H${100 * share}`)
    .join("");
}

/** The area under the marked combos. @param {Curve} curve @param {Set<number>} marked */
function bars({ shares, equities, combos }, marked) {
  /** @param {number} at */
  const bar = (at) =>
    `M${100 * (shares[at - 1] ?? 0)} 100V${100 * (1 - equities[at])}H${100 * shares[at]}V100z`;
  return combos.map((combo, at) => (marked.has(combo) ? bar(at) : "")).join("");
}
