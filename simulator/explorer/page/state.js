// The Hand page's state, and the edits that change it.

import { Store } from "./store.js";
import { UndoStack } from "./undo.js";

/** @import { Equities, Errors, FilterStreet, Player, Question, Reading, Setup, Spot } from "./protocol.js" */
/** @import { Connection } from "./requests.js" */

/**
 * @typedef {object} View What is looked at. A link holds it, but changing it is not an edit.
 * @property {number} street Board cards: 0, 3, 4 or 5.
 * @property {number} player
 * @property {string} colour Of the grid: "weight", "equity" or "holding".
 * @property {string} study The open tab of the studies.
 * @property {number} decider Whose decision Call and Bet show, whichever grid is open.
 *
 * @typedef {{ spot: Spot, view: View }} Moment
 *
 * @typedef {object} State
 * @property {Spot} spot
 * @property {View} view
 * @property {Setup} setup
 * @property {Reading | null} reading The newest, which may be of an earlier edit.
 * @property {boolean} isRead Whether `reading` is of this spot.
 * @property {Omit<Question, "quick"> | null} question New whenever figures must be asked for again.
 *   Null while an edit is unread.
 * @property {Equities | null} equities The newest, which may be of an earlier question.
 * @property {Omit<Question, "quick"> | null} answered The question that `equities` answers.
 * @property {boolean} isStale Whether `equities` belongs to an earlier edit.
 * @property {Errors} errors By field.
 * @property {Set<number> | null} marked The open player's combos that are pointed at.
 * @property {number} brush The weight that is painted, from 0 to 1.
 * @property {"paint" | "suits"} tool What a click on a cell does.
 * @property {boolean} isDragging Slow work waits until a stroke or a slider is let go.
 */

/** @type {Record<number, FilterStreet | undefined>} */
export const FILTER_STREETS = { 3: "flop", 4: "turn", 5: "river" };
/** @type {Record<number, string>} */
export const STREET_TITLES = { 0: "Preflop", 3: "Flop", 4: "Turn", 5: "River" };
export const MOST_PLAYERS = 6;
export const COLOURINGS = [
  { name: "weight", title: "Weight" },
  { name: "equity", title: "Equity" },
  { name: "holding", title: "Holding" },
];
export const NO_FILTERS = { flop: "", turn: "", river: "" };
/** @type {View} */
export const FIRST_VIEW = { street: 5, player: 0, colour: "weight", study: "equity", decider: 0 };
export const DECISIONS = { call: "Call or fold?", bet: "Bet or check?" };

const UNANSWERED = { question: null, isStale: true };

/** @extends {Store<State>} */
export class App extends Store {
  /** Whether an edit has been made that the address does not hold yet. */
  hasNewStep = false;
  /**
   * What was typed and is not in the spot, by its field's name.
   * @type {Map<string, { text: string, replaces: string, error: string }>}
   */
  drafts = new Map();
  /** Settles when the text that was last entered is in the spot, or refused. */
  typed = Promise.resolve();

  /** @param {Connection} connection @param {HTMLElement} root @param {Setup} setup */
  constructor(connection, root, setup) {
    super({
      spot: setup.start,
      view: FIRST_VIEW,
      setup,
      reading: null,
      isRead: false,
      question: null,
      equities: null,
      answered: null,
      isStale: true,
      errors: {},
      marked: null,
      brush: 1,
      tool: "paint",
      isDragging: false,
    });
    this.connection = connection;
    this.ask = connection.ask.bind(connection);
    this.root = root;
    /** @type {UndoStack<Moment>} */
    this.undoStack = new UndoStack(
      () => ({ spot: this.state.spot, view: this.state.view }),
      (moment) => this.show(moment),
    );
  }

  /** @param {Moment} moment */
  show({ spot, view }) {
    const player = Math.min(view.player, spot.players.length - 1);
    const decider = view.decider < spot.players.length ? view.decider : 0;
    if (spot.players.length < this.state.spot.players.length) {
      // The seats move up, and a draft must not pass to another player.
      for (const key of this.drafts.keys()) if (key.startsWith("players.")) this.drafts.delete(key);
    }
    this.update({
      spot,
      view: { ...view, player, decider },
      isRead: false,
      marked: null,
      ...UNANSWERED,
    });
  }

  /**
   * Change the spot, as one step of undo.
   * @param {Partial<Spot>} changes
   * @param {{ view?: Partial<View>, gesture?: unknown }} options Edits that share a gesture are one step.
   */
  edit(changes, { view, gesture } = {}) {
    if (this.undoStack.record(gesture)) this.hasNewStep = true;
    const spot = { ...this.state.spot, ...changes };
    if (Object.keys(changes).join() === "notes") this.update({ spot });
    else this.show({ spot, view: { ...this.state.view, ...view } });
  }

  /**
   * The players, with changes to one.
   * @param {Partial<Player>} changes
   */
  withPlayer(changes, seat = this.state.view.player) {
    const { players } = this.state.spot;
    return { players: players.map((old, at) => (at === seat ? { ...old, ...changes } : old)) };
  }

  /** @param {Partial<View>} changes */
  look(changes) {
    const { view, question } = this.state;
    const next = { ...view, ...changes };
    if (
      next.street === view.street &&
      next.player === view.player &&
      next.decider === view.decider
    ) {
      this.update({ view: next });
      return;
    }
    this.update({
      view: next,
      marked: null,
      isStale: true,
      question: question && { ...question, street: next.street, player: next.player },
    });
  }

  /** Read the spot again if it names a saved range, which may have been replaced. @param {Setup["ranges"]} ranges */
  rereadSaved(ranges) {
    const typed = JSON.stringify(this.state.spot).toLowerCase();
    if (ranges.some(({ isSaved, text }) => isSaved && typed.includes(text.toLowerCase()))) {
      this.show(this.state);
    }
  }

  /** The player whom a study or a table is about. @param {string} study */
  seatOf(study) {
    const { player, decider } = this.state.view;
    return study in DECISIONS ? decider : player;
  }

  /** Mark these combos in every view, or none. @param {Iterable<number> | null} combos */
  mark(combos) {
    this.update({ marked: combos && new Set(combos) });
  }

  /** Show a refusal beside its fields, until the next edit is read. @param {Errors} errors */
  refuse(errors) {
    this.update({ errors: { ...this.state.errors, ...errors } });
  }

  /** How the open player was read. */
  get player() {
    return this.state.reading?.players[this.state.view.player] ?? null;
  }

  /** The open player on the open street. */
  get street() {
    const { view, reading } = this.state;
    return this.player?.streets[Math.min(view.street, reading?.board.length ?? 0)] ?? null;
  }

  /** Whether neither of a combo's cards is in sight elsewhere. @param {number} combo */
  isPossible(combo) {
    const { reading, view, setup } = this.state;
    return !reading?.used.some(
      (card) =>
        setup.combos[combo]?.includes(card) &&
        !this.player?.cards.includes(card) &&
        reading.board.indexOf(card) < view.street,
    );
  }

  /** The newest equities, stale or not, unless they are another player's. */
  get ownEquities() {
    const { equities, answered, view } = this.state;
    return answered?.player === view.player ? equities : null;
  }
}
