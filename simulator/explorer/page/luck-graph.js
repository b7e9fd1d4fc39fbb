// Running totals, hand by hand. The plot is stretched to its room, and its labels are HTML.

import { el, svg } from "./dom.js";

/** @import { Line } from "./protocol.js" */

/** @param {string} d @param {number} at */
function line(d, at) {
  const path = svg("path", { d, class: at ? `curve dashes-${at}` : "curve open" });
  path.style.setProperty("color", `var(--seat-${at})`);
  return path;
}

/** Round, evenly spaced values that take in 0 and all of `values`. @param {number[]} values @param {number} least */
function ticksFor(values, least) {
  const [low, high] = [Math.min(0, ...values), Math.max(least, ...values)];
  const rough = Math.max((high - low) / 8, least);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((size) => size * power >= rough) ?? 10);
  const first = Math.floor(low / step);
  return Array.from({ length: Math.ceil(high / step) - first + 1 }, (_, at) => (first + at) * step);
}

/** From 0 to 100. @param {number} value @param {number[]} ticks */
function place(value, ticks) {
  return (100 * (value - ticks[0])) / (ticks[ticks.length - 1] - ticks[0]);
}

/** @param {string} name @param {number[]} ticks */
function axis(name, ticks) {
  const labels = ticks.map((at) => el("span", {}, at.toLocaleString("en-US")));
  return el("div", { class: name, "aria-hidden": "true" }, ...labels);
}

/** @param {string} title @param {Line[]} lines */
export function luckGraph(title, lines) {
  const all = lines.flatMap(({ points }) => points);
  const [hands, totals] = [all.map(([x]) => x), all.map(([, y]) => y)];
  const [across, down] = [ticksFor(hands, 1), ticksFor(totals, 0.01).toReversed()];
  const rules = [
    ...across.map((x) => `M${place(x, across)} 0V100`),
    ...down.map((y) => `M0 ${place(y, down)}H100`),
  ];
  const curves = lines.map(({ points }, at) =>
    line(`M${points.map(([x, y]) => `${place(x, across)} ${place(y, down)}`).join("L")}`, at),
  );
  const plot = svg(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none", role: "img", "aria-label": title },
    svg("path", { class: "rules", d: rules.join("") }),
    ...curves.toReversed(),
  );
  const legend = lines.map(({ label, total }, at) => {
    const swatch = svg("svg", { class: "swatch", viewBox: "0 0 24 8" }, line("M0 4H24", at));
    return el("span", {}, swatch, `${label} `, el("b", {}, total));
  });
  return [
    el("div", { class: "row legend" }, el("h3", { class: "spacer" }, title), ...legend),
    el(
      "div",
      { class: "chart" },
      axis("y-axis", down),
      el("div", { class: "plot" }, plot),
      axis("x-axis", across),
    ),
    el("p", { class: "note x-title" }, "Hands"),
  ];
}
