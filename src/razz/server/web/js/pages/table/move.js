/** A move to another table waits until the last hand has been shown, but never costs a turn. */

/** @import { Update } from "../../protocol/table.js" */

const RESULT_MS = 2200;

export class Move {
  /** @type {Update[]} the new table's, from its reset on */
  #held = [];
  #hasHandEnded = false;
  #timer = 0;
  #deliver;

  /** @param {(update: Update) => void} deliver */
  constructor(deliver) {
    this.#deliver = deliver;
  }

  /** The number of the table that the page is about to show. */
  get destination() {
    return this.#held[0]?.table?.number;
  }

  /**
   * @param {Update} update
   * @param {number} shown the number of the table in view
   */
  pass(update, shown) {
    const has = (/** @type {string} */ kind) => !!update.events?.some(({ type }) => type === kind);
    const isMove = update.reset && update.table?.number !== shown && this.#hasHandEnded;
    this.#hasHandEnded = !update.reset && has("hand_ended");
    if (!isMove && !this.#held.length) return this.#deliver(update);
    this.#held.push(update);
    if (!isMove && (update.reset || has("hand_started"))) this.#release();
  }

  /** Call it once the old table has nothing more to play. */
  settle() {
    if (this.#held.length) this.#timer ||= setTimeout(() => this.#release(), RESULT_MS);
  }

  #release() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    for (const update of this.#held.splice(0)) this.#deliver(update);
  }
}
