// Any report of simulator/reports, as elements.

import { cards } from "./cards.js";
import { diverging, sequential, shade } from "./colours.js";
import { copyable } from "./copyable.js";
import { el } from "./dom.js";

/** @import { GridPart, Part, Report, Row, TablePart } from "./protocol.js" */

/** @param {Report} report */
export function reportView(report) {
  const sections = report.filter((parts) => parts.length);
  return el(
    "div",
    { class: "report" },
    ...sections.map((parts) => el("section", {}, ...parts.map(partView))),
  );
}

/** The report with its first verdict at the top, followed by the rest of that section. @param {Report} report */
export function verdictFirst(report) {
  const verdict = report.flat().find((part) => part.kind === "verdict");
  const section = report.find((parts) => verdict && parts.includes(verdict));
  if (!verdict || !section) return report;
  return [
    [verdict, ...section.filter((part) => part !== verdict)],
    ...report.filter((parts) => parts !== section),
  ];
}

/** A table's cell: cards are drawn as cards. @param {string} text */
export function cellContent(text) {
  const hands = text.split(" ");
  if (!hands.every((hand) => /^([2-9TJQKA][shdc]){2,6}$/.test(hand))) return text;
  return hands.length > 1 ? el("span", {}, ...hands.map((hand) => cards(hand))) : cards(text);
}

/** @param {Part} part */
function partView(part) {
  if (part.kind === "table") return tableView(part);
  if (part.kind === "grid") return gridView(part);
  if (part.kind === "copyable") return copyable(part.label, part.text);
  const [label, ...items] = part.text.split(/ {2,}/);
  if (items.length) return labelled(label, items);
  return el(part.kind === "title" ? "h3" : "p", { class: part.kind }, part.text);
}

/** A line that a terminal lays out with spaces, such as "Best   6h 47%  6s 46%". @param {string} label @param {string[]} items */
function labelled(label, items) {
  const drawn = items.map((item) => {
    const pieces = item.split(/\b([2-9TJQKA][shdc])\b/);
    return el(
      "span",
      { class: "item" },
      ...pieces.map((piece, at) => (at % 2 ? cards(piece) : piece)),
    );
  });
  return el("p", { class: "labelled" }, el("span", {}, label), el("span", {}, ...drawn));
}

/** @param {TablePart} table */
function tableView({ header, rows, align }) {
  /** @param {number} column */
  const place = (column) => ({
    class: align[column] === ">" ? "right" : null,
    "data-column": header[column],
  });
  /** @param {string[]} cells */
  const heads = (cells) =>
    el("tr", {}, ...cells.map((text, at) => el("th", { scope: "col", ...place(at) }, text)));
  /** @param {Row} row */
  const line = ({ cells, levels }) =>
    cells.map((text, at) => {
      const cell = el("td", place(at), cellContent(text));
      const level = levels[at - 1];
      return typeof level === "number" ? shade(cell, diverging(level)) : cell;
    });

  const body = el("tbody");
  for (const [at, row] of rows.entries()) {
    if (row.group && row.group !== rows[at - 1]?.group) {
      body.append(
        el(
          "tr",
          {},
          el("th", { scope: "rowgroup", colspan: header.length, class: "heading" }, row.group),
        ),
      );
    }
    // Tables whose columns must line up come as one, with an empty row before each header.
    if (!row.cells.some(Boolean)) body.append(el("tr", { class: "gap" }));
    else if (header.length > 1 && row.cells.slice(1).join() === header.slice(1).join())
      body.append(heads(row.cells));
    else body.append(el("tr", {}, ...line(row)));
  }
  return el(
    "div",
    { class: "wide" },
    el("table", { class: "table" }, el("thead", {}, heads(header)), body),
  );
}

/** @param {GridPart} grid */
function gridView({ cells, isSigned }) {
  const scale = isSigned ? diverging : sequential;
  const squares = cells.map(({ hand, figure, level, mark }) => {
    const square = el(
      "span",
      { class: level === null ? "muted" : null },
      el("b", {}, hand + mark),
      figure,
    );
    return level === null ? square : shade(square, scale(level));
  });
  const grid = el("div", { class: "grid report-grid" }, ...squares);
  grid.style.setProperty("--side", String(Math.sqrt(cells.length)));
  return grid;
}
