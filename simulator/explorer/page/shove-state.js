// The Shove page's state: each edit is read, and then solved unless a newer one comes.

import { textField } from "./field.js";
import { Store } from "./store.js";
import { UndoStack } from "./undo.js";

/** @import { Decision, Errors, Lock, ShoveReading, ShoveSpot, Solution } from "./protocol.js" */
/** @import { Connection } from "./requests.js" */

/**
 * @typedef {{ spot: ShoveSpot, view: string }} Moment `view` is the key of the open decision.
 *
 * @typedef {object} Figures
 * @property {ShoveReading | null} reading The newest, which may be of an earlier edit.
 * @property {boolean} isRead Whether `reading` is of this spot.
 * @property {Solution | null} solution The newest too.
 * @property {ShoveSpot | null} solved What `solution` is of.
 * @property {boolean} isStale Whether `solution` belongs to an earlier edit.
 * @property {AbortController | null} job The solving that is under way.
 * @property {[number, number] | null} progress
 * @property {Errors} errors
 * @property {boolean} isDragging
 *
 * @typedef {Moment & Figures} State
 */

export const SEATS = [2, 3, 4, 5, 6, 7, 8, 9];
const SOLVE_AFTER_MS = 150;

/** Four players on the bubble. @type {ShoveSpot} */
const EXAMPLE = {
  stacks: ["17", "25", "6", "14"],
  bounties: ["", "", "", ""],
  blinds: "0.5/1",
  ante: "",
  bb_ante: "1",
  payouts: "50 30 20",
  others: "",
  other_bounties: "",
  progressive: "",
  opener: "",
  raise: "2bb",
  opens: "25%",
  locked: [],
};

/** Such as "BTN" or "BB v BTN SB". @param {Decision} decision */
export function keyOf({ position, facing }) {
  return facing ? `${position} v ${facing}` : position;
}

/** The share of hands, for drawing. @param {Decision | undefined} decision */
export function percentOf(decision) {
  return Number.parseFloat(decision?.size ?? "") || 0;
}

/** @extends {Store<State>} */
export class Shoves extends Store {
  /** Whether an edit has been made that the address does not hold yet. */
  hasNewStep = false;
  #reading = new AbortController();

  /** @param {Connection} connection */
  constructor(connection) {
    super({
      spot: EXAMPLE,
      view: "",
      reading: null,
      isRead: false,
      solution: null,
      solved: null,
      isStale: true,
      job: null,
      progress: null,
      errors: {},
      isDragging: false,
    });
    this.ask = connection.ask.bind(connection);
    /** @type {UndoStack<Moment>} */
    this.undoStack = new UndoStack(
      () => ({ spot: this.state.spot, view: this.state.view }),
      (moment) => this.show(moment),
    );
  }

  /** @param {Moment} moment */
  show({ spot, view }) {
    this.update({ spot, view, isRead: false, isStale: true });
    this.solve();
  }

  /** @param {Partial<ShoveSpot>} changes @param {{ gesture?: unknown }} options */
  edit(changes, { gesture } = {}) {
    if (this.undoStack.record(gesture)) this.hasNewStep = true;
    this.show({ spot: { ...this.state.spot, ...changes }, view: this.state.view });
  }

  /** The locks, with one set or taken away. @param {Omit<Lock, "key"> | null} range */
  withLock(range, key = this.state.view) {
    const rest = this.state.spot.locked.filter((lock) => lock.key !== key);
    return { locked: range ? [...rest, { key, ...range }] : rest };
  }

  lock(key = this.state.view) {
    return this.state.spot.locked.find((lock) => lock.key === key);
  }

  get decision() {
    return this.state.solution?.decisions.find((each) => keyOf(each) === this.state.view);
  }

  cancel() {
    this.state.job?.abort();
    this.update({ job: null });
  }

  async solve() {
    this.#reading.abort();
    this.cancel();
    if (this.state.isDragging) return;
    // Cancel stops only the solving: the edit is still read, for its errors and for the address.
    this.#reading = new AbortController();
    const [{ signal }, job] = [this.#reading, new AbortController()];
    this.update({ job, progress: null });
    const reading = await this.ask("shove-read", { spot: this.state.spot }, signal);
    if (signal.aborted) return;
    if (!reading || !("positions" in reading)) {
      return this.update({ job: null, errors: reading?.errors ?? {} });
    }
    const spot = { ...this.state.spot, locked: reading.locked };
    this.update({ spot, reading, isRead: true, errors: reading.errors });
    if (Object.keys(reading.errors).length) return this.cancel();
    await new Promise((resolve) => setTimeout(resolve, SOLVE_AFTER_MS));
    const solution = await this.ask("shove", { spot }, job.signal, (...progress) =>
      this.update({ progress }),
    );
    if (job.signal.aborted) return;
    if (!solution || "errors" in solution) {
      return this.update({ job: null, errors: solution?.errors ?? {} });
    }
    const keys = solution.decisions.map(keyOf);
    const view = keys.includes(this.state.view) ? this.state.view : (keys[0] ?? "");
    this.update({ job: null, solution, solved: spot, view, isStale: false });
  }
}

/**
 * A text box as on the Hand page. But a table's fields depend on each other, so the spot takes
 * any text, and an error stands beside it until some edit mends it.
 * @param {Shoves} shoves
 * @param {object} options As for `textField`.
 * @param {string} options.label
 * @param {() => string} options.name
 * @param {() => string} options.value
 * @param {(text: string) => Partial<ShoveSpot>} options.change
 * @param {string} [options.placeholder]
 * @param {string} [options.meaning]
 * @param {boolean} [options.hideLabel]
 * @param {boolean} [options.keepsLines]
 */
export function shoveField(shoves, options) {
  const owner = {
    get state() {
      return shoves.state;
    },
    drafts: new Map(),
    update() {},
    ask: async () => ({ errors: {}, players: [] }),
    edit: shoves.edit.bind(shoves),
    /** @param {(keyof State)[]} keys @param {() => void} draw */
    subscribe: (keys, draw) => shoves.subscribe([...keys, "solution"], draw),
  };
  return textField(/** @type {any} */ (owner), /** @type {any} */ (options));
}

/** @param {Moment} moment @returns {Record<string, string>} */
export function linkValues({ spot: { stacks, bounties, locked, ...fields }, view }) {
  return Object.fromEntries([
    ["players", String(stacks.length)],
    ...stacks.map((stack, seat) => [`s${seat}`, stack]),
    ...bounties.map((bounty, seat) => [`b${seat}`, bounty]),
    ...Object.entries(fields),
    ...locked.map(({ key, text }) => [`lock.${key}`, text]),
    ["view", view],
  ]);
}

/** @param {Record<string, string>} values @returns {Moment | null} Null if they are no table. */
export function linkedMoment(values) {
  const length = Number(values.players);
  if (!SEATS.includes(length)) return null;
  const [stacks, bounties] = ["s", "b"].map((letter) =>
    Array.from({ length }, (_, seat) => values[`${letter}${seat}`] ?? ""),
  );
  const locked = Object.entries(values)
    .filter(([name]) => name.startsWith("lock."))
    .map(([name, text]) => ({ key: name.slice(5), text, weights: null }));
  const fields = Object.fromEntries(Object.keys(EXAMPLE).map((name) => [name, values[name] ?? ""]));
  return { spot: { ...EXAMPLE, ...fields, stacks, bounties, locked }, view: values.view ?? "" };
}
