/** The coach's hint: asking for one, and the card that shows it until the turn passes. */

import { chips, el, fill } from "../../ui/dom.js";

/** @import { Room } from "./room.js" */
/** @import { HintUpdate, Reading } from "../../protocol/coach.js" */
/** @import { Turn } from "../../protocol/table.js" */

const loadAdvice = () => import("../../ui/coach/advice.js");

export class Hint {
  /** @type {Turn["id"] | null} the turn that the card is open for */
  #turn = null;
  /** @type {Reading} the last one answered. Its written ranges are for one turn only. */
  #reading = { style: "ordinary", ranges: [], limps: false };
  /** @type {((error?: Error) => void) | null} tells the chooser how its new reading went */
  #settle = null;
  #room;
  #names;
  element = el("section", { class: "hint-card", "aria-label": "Hint", "aria-live": "polite" });

  /**
   * @param {Room} room
   * @param {() => string[]} names of those in the hand, in its order
   */
  constructor(room, names) {
    this.#room = room;
    this.#names = names;
  }

  /**
   * @param {Turn} turn
   * @returns {import("./dock.js").Control[]}
   */
  controls({ id }) {
    const run = () => (this.#turn === id ? this.close() : this.#ask(id));
    return this.#room.you.hints ? [{ label: "Hint", key: "h", look: "act-hint", run }] : [];
  }

  /** @param {Turn | null} turn */
  follow(turn) {
    if (turn?.id !== this.#turn || !this.#room.you.hints) this.close();
  }

  /** @param {HintUpdate} answer */
  async receive(answer) {
    const { advice, source } = await loadAdvice();
    if (answer.turn !== this.#turn) return;
    if ("why" in answer) {
      this.#reading = answer.reading;
      const onReading = (/** @type {Reading} */ reading) => this.#reread(answer.turn, reading);
      this.#show(source(answer.solved), advice(answer, chips, { names: this.#names(), onReading }));
      this.#settle?.();
    } else if ("error" in answer) {
      if (this.#settle) this.#settle(new Error(answer.error));
      else this.#say(answer.error);
    } else this.#say("The coach is warming up. The very first time, that can take a minute.");
  }

  /** @param {Turn["id"]} turn */
  async #ask(turn) {
    this.#turn = turn;
    this.#say("Thinking…");
    import("../../ui/glossary/terms-in-text.js");
    void loadAdvice();
    const reading = { ...this.#reading, ranges: [] };
    await this.#room.send({ type: "hint", turn, reading }).catch((error) => {
      this.close();
      throw error;
    });
  }

  /** @type {(turn: Turn["id"], reading: Reading) => Promise<void>} */
  #reread(turn, reading) {
    return new Promise((resolve, reject) => {
      this.#settle = (error) => {
        this.#settle = null;
        if (error) reject(error);
        else resolve();
      };
      this.#room.send({ type: "hint", turn, reading }).catch(this.#settle);
    });
  }

  /** @param {string} text */
  #say(text) {
    this.#show(null, [el("p", { class: "muted" }, text)]);
  }

  /** @type {(badge: HTMLElement | null, body: HTMLElement[]) => void} */
  #show(badge, body) {
    const props = { class: "quiet", "aria-label": "Close the hint", onclick: () => this.close() };
    const close = el("button", props, "×");
    fill(this.element, el("header", null, el("h2", null, "Hint"), badge, close), body);
    if (!this.#settle) this.element.scrollIntoView({ block: "nearest" });
  }

  close() {
    this.#turn = this.#settle = null;
    fill(this.element);
  }
}
