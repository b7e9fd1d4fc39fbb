import { button } from "./controls.js";
import { el, fill, replace, svg } from "./dom.js";
import { cellContent } from "./report.js";

/** @typedef {{ cells: string[], order: (number | string | null)[] }} SortableRow */

const ROW_PX = 28;
const SPARE_ROWS = 8;

/**
 * A table that sorts by any column. Only the rows in view are made, so thousands are quick.
 * @template {SortableRow} Row
 * @param {string} label
 * @param {(row: Row | null) => void} [onPoint] Told of the row under the pointer or the arrow keys.
 * @param {(row: Row) => void} [onChoose] Told of a click on a row, or of Enter.
 */
export function sortableTable(label, onPoint, onChoose) {
  let header = /** @type {string[]} */ ([]);
  let given = /** @type {Row[]} */ ([]);
  let rows = given;
  let isText = /** @type {boolean[]} */ ([]);
  let sorting = { title: "", direction: 1 };
  let isMarked = /** @type {(row: Row) => boolean} */ (() => false);
  let shown = { first: 0, last: 0 };
  let cursor = -1;
  let leftAt = -1;

  const head = el("tr");
  const body = el("tbody");
  const table = el("table", { class: "table", "aria-label": label }, el("thead", {}, head), body);
  const scroller = el(
    "div",
    { class: "scroller", tabindex: 0, onscroll: drawRows, onkeydown: step },
    table,
  );
  const ticks = svg("path");
  const overview = svg(
    "svg",
    { class: "overview", preserveAspectRatio: "none", "aria-hidden": "true" },
    ticks,
  );
  const element = el("div", { class: "sortable" }, scroller, overview);
  element.style.setProperty("--row", `${ROW_PX}px`);
  new ResizeObserver(drawRows).observe(scroller);
  body.addEventListener(
    "pointerleave",
    (event) => event.pointerType === "touch" || onPoint?.(null),
  );
  scroller.addEventListener("blur", () => onPoint?.(null));

  /** @param {string} title @param {number} column */
  function headCell(title, column) {
    const isSorted = title === sorting.title;
    const choose = () => {
      sorting = { title, direction: isSorted ? -sorting.direction : isText[column] ? 1 : -1 };
      scroller.scrollTop = 0;
      draw();
    };
    const order = isSorted && (sorting.direction > 0 ? "ascending" : "descending");
    const sorter = button(title, choose, { class: null, "data-key": title });
    const cell = el(
      "th",
      {
        scope: "col",
        class: isText[column] ? null : "right",
        "aria-sort": order,
        "data-column": title,
      },
      sorter,
    );
    // Set by all rows, so that the columns hold still while those in view change.
    const longest = given.reduce((most, row) => Math.max(most, row.cells[column].length), 0);
    cell.style.setProperty("width", `${longest + 3}ch`);
    return cell;
  }

  function draw() {
    const column = header.indexOf(sorting.title);
    rows =
      column < 0
        ? given
        : given.toSorted((a, b) => compare(a.order[column], b.order[column], sorting.direction));
    replace(head, ...header.map(headCell));
    fill(table, { "aria-rowcount": rows.length + 1 });
    shown = { first: 0, last: -1 };
    drawRows();
    drawMarks();
  }

  function drawRows() {
    const count = Math.ceil(scroller.clientHeight / ROW_PX) + 2 * SPARE_ROWS;
    const first = Math.max(
      0,
      Math.min(Math.floor(scroller.scrollTop / ROW_PX) - SPARE_ROWS, rows.length - count),
    );
    const last = Math.min(rows.length, first + count);
    if (first === shown.first && last === shown.last) return;
    shown = { first, last };
    const lines = rows.slice(first, last).map((row, at) => {
      const cells = row.cells.map((text, column) =>
        el(
          "td",
          { class: isText[column] ? null : "right", "data-column": header[column] },
          cellContent(text),
        ),
      );
      const onpointerenter = () => onPoint?.(row);
      const onclick = () => chooseRow(first + at);
      return el(
        "tr",
        {
          "aria-rowindex": first + at + 2,
          class: isMarked(row) && "marked",
          onpointerenter,
          onclick,
        },
        ...cells,
      );
    });
    body.replaceChildren(filler(first), ...lines, filler(rows.length - last));
  }

  /** Beside the scroll bar too, since most marked rows are out of view. */
  function drawMarks() {
    for (let at = shown.first; at < shown.last; at++) {
      body.rows[at - shown.first + 1].classList.toggle("marked", isMarked(rows[at]));
    }
    fill(overview, { viewBox: `0 0 1 ${rows.length}` });
    fill(ticks, { d: rows.map((row, at) => (isMarked(row) ? `M0 ${at + 0.5}h1` : "")).join("") });
  }

  /** @param {number} at */
  function chooseRow(at) {
    if (!onChoose || !rows[at]) return;
    [cursor, leftAt] = [at, scroller.scrollTop];
    onChoose(rows[at]);
  }

  /** @param {KeyboardEvent} event */
  function step(event) {
    if (event.key === "Enter" && event.target === scroller) chooseRow(cursor);
    const move = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!move || !onPoint || event.target !== scroller) return;
    event.preventDefault();
    const top = Math.ceil(scroller.scrollTop / ROW_PX);
    const inView = Math.floor((scroller.clientHeight - head.offsetHeight) / ROW_PX);
    const isInView = cursor >= top && cursor < top + inView;
    cursor = Math.max(0, Math.min(isInView ? cursor + move : top, rows.length - 1));
    scroller.scrollTop = Math.max(Math.min(top, cursor), cursor - inView + 1) * ROW_PX;
    onPoint(rows[cursor] ?? null);
  }

  return {
    element,
    /** The sorting and the scrolling stay as they were. @param {{ header: string[], rows: Row[] }} content */
    show(content) {
      ({ header, rows: given } = content);
      isText = header.map((_, column) =>
        given.some((row) => /^[a-z]|^\d[a-z]/i.test(row.cells[column])),
      );
      draw();
    },
    /** Return to the row that was chosen: a table forgets its scrolling while it is off the page. */
    resume() {
      if (leftAt < 0) return;
      [scroller.scrollTop, leftAt] = [leftAt, -1];
      scroller.focus();
      onPoint?.(rows[cursor] ?? null);
    },
    /** @param {(row: Row) => boolean} test */
    mark(test) {
      isMarked = test;
      drawMarks();
    },
  };
}

/** Stands in for so many rows. @param {number} count */
function filler(count) {
  const row = el("tr", { "aria-hidden": "true" });
  row.style.setProperty("height", `${count * ROW_PX}px`);
  return row;
}

/**
 * What is missing goes last in either direction.
 * @param {number | string | null} a
 * @param {number | string | null} b
 * @param {number} direction
 */
function compare(a, b, direction) {
  if (a === b) return 0;
  if (a === null || b === null) return a === null ? 1 : -1;
  return a < b ? -direction : direction;
}
