/** A pack's unanswered drills. A few are fetched ahead, so that the next is there when wanted. */

import { api } from "../../api.js";

/** @import { Drill, DrillsWanted } from "../../protocol/practice.js" */

/** The drill on the felt, and those after it. */
const READY = 4;

export class Queue {
  #path;
  /** @type {Drill[]} */
  #fetched = [];
  /** @type {Set<number>} */
  #answered = new Set();
  /** @type {Promise<boolean> | null} */
  #asking = null;

  /** @param {string} pack */
  constructor(pack) {
    this.#path = `/api/practice/packs/${pack}`;
  }

  get #open() {
    return this.#fetched.filter(({ id }) => !this.#answered.has(id));
  }

  get isEmpty() {
    return !this.#open.length;
  }

  /** The first drill that is unanswered, or null if the pack has run out. */
  async first() {
    while (this.isEmpty && (await this.#askForMore()));
    this.topUp();
    return this.#open[0] ?? null;
  }

  /** @param {number} id */
  remove(id) {
    this.#answered.add(id);
    this.topUp();
  }

  /** Drop what was fetched, in case the server no longer has it. */
  clear() {
    this.#fetched = [];
  }

  /** Fetch in the background. A failure matters only once `first` meets it too. */
  async topUp() {
    while (this.#open.length < READY && (await this.#askForMore().catch(() => false)));
  }

  /** One at a time, so that none waits for the others to be dealt. Gives whether there was one. */
  #askForMore() {
    this.#asking ??= this.#fetch({ ready: this.#open.length + 1 }).finally(() => {
      this.#asking = null;
    });
    return this.#asking;
  }

  /** @param {DrillsWanted} wanted */
  async #fetch(wanted) {
    const known = new Set(this.#fetched.map(({ id }) => id));
    this.#fetched = await api(this.#path, wanted);
    return this.#fetched.some(({ id }) => !known.has(id));
  }
}
