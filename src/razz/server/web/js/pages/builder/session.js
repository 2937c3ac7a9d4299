/** The hand being entered. Steps go to the server one at a time, in the order they were taken. */

import { api } from "../../api.js";
import { load, save } from "../../store.js";

/** @import { BuiltHand, Step } from "../../protocol/builder.js" */

const USUAL_SETUP = "builder";

export class Session {
  #link = "";
  #setup = load(USUAL_SETUP) ?? "";
  /** @type {string[]} */
  #earlier = [];
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #show;

  /** @param {(hand: BuiltHand) => void} show */
  constructor(show) {
    this.#show = show;
  }

  /**
   * Open a link's hand. Without one, start a hand at the table that was last set up.
   * @param {string} link
   */
  open(link) {
    return this.#inTurn(() => this.#ask(link || this.#setup));
  }

  /** @param {Step} step */
  take(step) {
    return this.#inTurn(async () => {
      const before = this.#link;
      await this.#ask(before, step);
      if (step.type !== "look") this.#keep(before);
      if (step.type === "setup") save(USUAL_SETUP, this.#setup);
    });
  }

  /** Start another hand at this table. */
  clear() {
    return this.#inTurn(async () => {
      const before = this.#link;
      await this.#ask(this.#setup);
      this.#keep(before);
    });
  }

  /** Go back one step of this visit. Beyond those, the server takes back a card or an action. */
  undo() {
    return this.#inTurn(async () => {
      const earlier = this.#earlier.at(-1);
      await (earlier === undefined ? this.#ask(this.#link, { type: "undo" }) : this.#ask(earlier));
      this.#earlier.pop();
    });
  }

  /** @param {string} before */
  #keep(before) {
    if (before !== this.#link) this.#earlier.push(before);
  }

  /** @param {() => Promise<void>} job */
  #inTurn(job) {
    const done = this.#queue.then(job);
    this.#queue = done.catch(() => {});
    return done;
  }

  /**
   * @param {string} link
   * @param {Step} [step]
   */
  async #ask(link, step) {
    /** @type {BuiltHand} */
    const hand = await api("/api/builder/steps", { link, step });
    this.#link = hand.link;
    this.#setup = String(new URLSearchParams(hand.setup));
    this.#show(hand);
  }
}
