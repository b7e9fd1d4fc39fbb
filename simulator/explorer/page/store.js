/**
 * One state object. It is replaced and never changed in place, so `!==` finds what is new.
 * @template {object} State
 */
export class Store {
  /** @type {{ keys: (keyof State)[], listener: (state: State) => void }[]} */
  #subscribers = [];

  /** @param {State} state */
  constructor(state) {
    this.state = state;
  }

  /** @param {Partial<State>} changes */
  update(changes) {
    const before = this.state;
    const after = { ...before, ...changes };
    this.state = after;
    for (const { keys, listener } of this.#subscribers) {
      if (keys.some((key) => before[key] !== after[key])) listener(this.state);
    }
  }

  /**
   * Call `listener` now, and whenever one of `keys` changes.
   * @param {(keyof State)[]} keys
   * @param {(state: State) => void} listener
   */
  subscribe(keys, listener) {
    this.#subscribers.push({ keys, listener });
    listener(this.state);
  }
}
