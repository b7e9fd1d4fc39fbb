import { Store } from "./store.js";

/**
 * @template Moment
 * @typedef {{ past: Moment[], future: Moment[] }} Stacks
 */

/**
 * What a page was before each edit, and after each undo.
 * @template Moment
 * @extends {Store<Stacks<Moment>>}
 */
export class UndoStack extends Store {
  /** @type {unknown} */
  #gesture = null;

  /** @param {() => Moment} now @param {(moment: Moment) => void} restore */
  constructor(now, restore) {
    super({ past: [], future: [] });
    this.now = now;
    this.restore = restore;
  }

  /**
   * Call before an edit. Edits in a row with one `gesture`, such as a stroke, are undone together.
   * @param {unknown} [gesture]
   * @returns {boolean} Whether the edit begins a new step.
   */
  record(gesture) {
    if (gesture && gesture === this.#gesture) return false;
    this.#gesture = gesture;
    this.update({ past: [...this.state.past, this.now()], future: [] });
    return true;
  }

  undo() {
    const { past, future } = this.state;
    this.#travel(past.at(-1), { past: past.slice(0, -1), future: [...future, this.now()] });
  }

  redo() {
    const { past, future } = this.state;
    this.#travel(future.at(-1), { past: [...past, this.now()], future: future.slice(0, -1) });
  }

  /** @param {Moment | undefined} moment @param {Stacks<Moment>} stacks */
  #travel(moment, stacks) {
    if (moment === undefined) return;
    this.#gesture = null;
    this.update(stacks);
    this.restore(moment);
  }
}
