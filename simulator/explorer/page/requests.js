// Asking Python.

import { Store } from "./store.js";

/** @import { Errors, Host, Requests } from "./protocol.js" */
/**
 * Null if the request was cancelled or Python could not be reached.
 * @template {keyof Requests} Kind
 * @typedef {Requests[Kind][1] | { errors: Errors } | null} Answer
 */

/** @typedef {{ isLost: boolean }} Health */

/** @extends {Store<Health>} */
export class Connection extends Store {
  /** @param {Host} host */
  constructor(host) {
    super({ isLost: false });
    this.host = host;
  }

  /**
   * @template {keyof Requests} Kind
   * @param {Kind} kind
   * @param {Requests[Kind][0]} body
   * @param {AbortSignal} [signal]
   * @param {(done: number, total: number) => void} [onProgress]
   * @returns {Promise<Answer<Kind>>}
   */
  async ask(kind, body, signal, onProgress) {
    let answer;
    try {
      answer = await this.host.send(kind, body, signal, onProgress);
    } catch {
      if (!signal?.aborted) this.update({ isLost: true });
      return null;
    }
    this.update({ isLost: false });
    return answer;
  }
}

/**
 * Make `job` run one at a time. Calls that come while it runs become one more run after it, so a
 * job that reads the state when it starts always ends on the newest.
 * @param {() => Promise<void>} job
 */
export function newestOnly(job) {
  let isRunning = false;
  let isWanted = false;
  return async () => {
    isWanted = true;
    if (isRunning) return;
    isRunning = true;
    try {
      while (isWanted) {
        isWanted = false;
        await job();
      }
    } finally {
      isRunning = false;
    }
  };
}
