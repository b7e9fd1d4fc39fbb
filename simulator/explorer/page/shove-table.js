// The stakes, and the table: a column for each seat, with its stack, its worth and its decisions.

import { sequential, shade } from "./colours.js";
import { arrowKeys, button } from "./controls.js";
import { el, fill, icon, replace } from "./dom.js";
import { explain, term } from "./explain.js";
import { keyOf, percentOf, SEATS, shoveField } from "./shove-state.js";

/** @import { Child } from "./dom.js" */
/** @import { Decision, ShoveFields } from "./protocol.js" */
/** @import { Shoves } from "./shove-state.js" */

const GROUPS = ["Shoves", "Calls", "Overcalls"];
const DEALS = [
  ["ICM", "What the stack is worth in prizes before the hand, by the independent chip model."],
  ["Chip chop", "A deal: last place's prize each, and the rest by chips, up to first prize."],
];

/** Seats come and go in early position, so that the blinds keep their stacks. @param {Shoves} shoves */
export function seatChooser(shoves) {
  const options = SEATS.map((value) => el("option", { value }, `${value} players`));
  const select = el("select", { "aria-label": "Players", onchange: choose }, ...options);
  function choose() {
    const { stacks, bounties } = shoves.state.spot;
    /** @param {string[]} row */
    const resized = (row) => [...SEATS.map(() => row[0]), ...row].slice(-Number(select.value));
    shoves.edit({ stacks: resized(stacks), bounties: resized(bounties) });
  }
  shoves.subscribe(["spot"], ({ spot }) => {
    select.value = String(spot.stacks.length);
  });
  return select;
}

/** @param {Shoves} shoves */
export function stakesStrip(shoves) {
  /** @param {keyof ShoveFields} name @param {string} label @param {string} placeholder @param {string} meaning */
  function field(name, label, placeholder, meaning) {
    const box = shoveField(shoves, {
      label,
      placeholder,
      meaning,
      name: () => name,
      value: () => shoves.state.spot[name],
      change: (text) => ({ [name]: text }),
    });
    return fill(box, { "data-field": name });
  }
  const progressive = el("input", { type: "checkbox" });
  progressive.onchange = () => shoves.edit({ progressive: progressive.checked ? "yes" : "" });
  const opener = el("select", { "aria-label": "Opened by" });
  opener.onchange = () => shoves.edit({ opener: opener.value });
  const kind = explain(
    el("label", { class: "row" }, progressive, "Progressive"),
    "Half of a bounty is paid at once, and half goes on the winner's head.",
  );
  const theirs = field("other_bounties", "Their bounties", "None", "One for each other stack.");
  const raise = [
    field("raise", "To", "2bb", "The total that the opener has raised to."),
    field("opens", "With", "25%", "The range that opens."),
  ];
  shoves.subscribe(["spot", "reading"], ({ spot, reading }) => {
    const hasBounties = spot.bounties.some(Boolean);
    progressive.checked = Boolean(spot.progressive);
    kind.hidden = !hasBounties && !spot.progressive;
    theirs.hidden = !(hasBounties && spot.others) && !spot.other_bounties;
    const names = new Set(["", ...(reading?.positions.slice(0, -1) ?? []), spot.opener]);
    replace(opener, ...[...names].map((value) => el("option", { value }, value || "Nobody")));
    opener.value = spot.opener;
    for (const box of raise) box.hidden = !spot.opener;
  });
  return el(
    "div",
    { class: "strip" },
    field("blinds", "Blinds", "0.5/1", "The small blind and the big, such as 100/200."),
    field("ante", "Ante", "0", "What every seat posts."),
    field("bb_ante", "BB ante", "0", "What the big blind posts for the whole table."),
    field("payouts", "Prizes", "None: play for chips", "Those still to be won, from first down."),
    field("others", "Other stacks", "None", "Of the players at other tables, such as 30 12 8."),
    theirs,
    kind,
    el("label", { class: "row" }, el("span", { class: "label" }, "Opened by"), opener),
    ...raise,
  );
}

/** @param {Child} title @param {Child[]} cells */
function line(title, cells) {
  const heading = el("th", { scope: "row" }, title);
  return el("tr", {}, heading, ...cells.map((cell) => el("td", {}, cell)));
}

/** @param {Shoves} shoves @param {"stacks" | "bounties"} row @param {string} title @param {number} seat */
function seatField(shoves, row, title, seat) {
  return shoveField(shoves, {
    label: `${title} of seat ${seat + 1}`,
    hideLabel: true,
    placeholder: row === "bounties" ? "0" : "",
    name: () => `${row}.${seat}`,
    value: () => shoves.state.spot[row][seat] ?? "",
    change: (text) => ({
      [row]: shoves.state.spot[row].map((old, at) => (at === seat ? text : old)),
    }),
  });
}

/** @param {Shoves} shoves @param {Decision} decision */
function decisionButton(shoves, decision) {
  const { title, size } = decision;
  const choice = button(size, () => shoves.update({ view: keyOf(decision) }), {
    class: "choice",
    "data-key": keyOf(decision),
    "aria-label": `${title}: ${size}`,
  });
  return shade(choice, sequential(Math.sqrt(percentOf(decision) / 100)));
}

/** A row for each set of players already all in. @param {Shoves} shoves @param {string[]} positions */
function decisionRows(shoves, positions) {
  const { solution, solved } = shoves.state;
  // Under another number of seats, old figures would stand in the wrong columns.
  const decisions = solved?.stacks.length === positions.length ? (solution?.decisions ?? []) : [];
  const first = solved?.opener ? `Over ${solved.opener}` : "First in";
  /** @param {string} facing */
  function row(facing) {
    const cells = positions.map((position) => {
      const own = decisions.find((each) => each.facing === facing && each.position === position);
      return own ? decisionButton(shoves, own) : null;
    });
    return line(facing ? `v ${facing.replace(" ", ", ")}` : first, cells);
  }
  const facings = [...new Set(decisions.map(({ facing }) => facing))];
  return GROUPS.flatMap((group, shovers) => {
    const rows = facings.filter((facing) => (facing.match(/\S+/g) ?? []).length === shovers);
    const heading = el("th", { colspan: positions.length + 1, class: "heading" }, group);
    return rows.length ? [el("tr", {}, heading), ...rows.map(row)] : [];
  });
}

/** Every lock can be undone here, even one whose decision is gone. @param {Shoves} shoves */
function lockList(shoves) {
  const [list, refusal] = [
    el("div", { class: "locks" }),
    el("p", { class: "error", role: "alert" }),
  ];
  shoves.subscribe(["spot", "errors", "view"], ({ spot, errors, view }) => {
    const keys = spot.locked.map(({ key }) => key);
    const faults = keys.map((key) => key !== view && errors[`locked.${key}`]);
    refusal.textContent = [errors.spot, ...faults].filter(Boolean).join(" ");
    if (list.dataset.keys === keys.join()) return;
    list.dataset.keys = keys.join();
    const chips = keys.map((key) =>
      button([key, icon("close")], () => shoves.edit(shoves.withLock(null, key)), {
        class: "button small",
        "aria-label": `Unlock ${key}`,
      }),
    );
    replace(list, chips.length > 0 && el("span", { class: "label" }, "Locked"), ...chips);
  });
  return [list, refusal];
}

/** @param {Shoves} shoves */
export function seatTable(shoves) {
  const [head, deal, decisions] = [el("thead"), el("tbody", { class: "deal" }), el("tbody")];
  const seats = [...Array(Math.max(...SEATS)).keys()];
  const fields = [
    line(
      term("Stack", "Before posting. The seats act from left to right."),
      seats.map((seat) => seatField(shoves, "stacks", "Stack", seat)),
    ),
    line(
      term("Bounty", "On this player's head: in prizes if there are any, or else in chips."),
      seats.map((seat) => seatField(shoves, "bounties", "Bounty", seat)),
    ),
  ];
  const table = el("table", {}, head, el("tbody", {}, ...fields), deal, decisions);
  // Leaving a field by a click is an edit. The click would be lost if that made the buttons anew.
  /** @type {string[]} */
  let positions = [];
  shoves.subscribe(["reading"], ({ reading }) => {
    if (!reading) return;
    if (reading.positions.length !== positions.length) {
      positions = reading.positions;
      table.style.setProperty("--seats", String(positions.length));
      const heads = positions.map((name) => el("th", { scope: "col" }, name));
      replace(head, el("tr", {}, el("td"), ...heads));
      for (const cell of fields.flatMap((row) => [...row.cells])) {
        cell.hidden = cell.cellIndex > positions.length;
      }
      replace(deal);
      replace(decisions, ...decisionRows(shoves, positions));
    }
    const prizes = reading.deal;
    if (!prizes) return;
    const rows = DEALS.map(([title, meaning], at) =>
      line(
        term(title, meaning),
        prizes.map((seat) => seat[at]),
      ),
    );
    replace(deal, ...(prizes.length ? rows : []));
  });
  shoves.subscribe(["solution"], () => replace(decisions, ...decisionRows(shoves, positions)));
  shoves.subscribe(["solution", "reading", "view", "spot", "isStale", "isRead"], (state) => {
    for (const choice of decisions.querySelectorAll("button")) {
      choice.ariaPressed = String(choice.dataset.key === state.view);
      choice.classList.toggle("locked", Boolean(shoves.lock(choice.dataset.key)));
    }
    decisions.classList.toggle("stale", state.isStale);
    deal.classList.toggle("stale", !state.isRead || !state.reading?.deal);
  });
  arrowKeys(decisions, ".choice");
  return [el("div", { class: "seat-table" }, table), ...lockList(shoves)];
}
