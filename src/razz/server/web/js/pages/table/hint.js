/** The coach's hint: asking for one, and the card that shows it until the turn passes. */

import { advice, source } from "../../ui/coach/advice.js";
import { chips, el, fill } from "../../ui/dom.js";

/** @import { Room } from "./room.js" */
/** @import { HintUpdate } from "../../protocol/coach.js" */
/** @import { Turn } from "../../protocol/table.js" */

export class Hint {
  /** @type {Turn["id"] | null} the turn that the card is open for */
  #turn = null;
  #room;
  element = el("section", { class: "hint-card", "aria-label": "Hint", "aria-live": "polite" });

  /** @param {Room} room */
  constructor(room) {
    this.#room = room;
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
  receive(answer) {
    if (answer.turn !== this.#turn) return;
    if ("error" in answer) this.#say(answer.error);
    else if ("warming_up" in answer)
      this.#say("The coach is warming up. The very first time, that can take a minute.");
    else this.#show(source(answer.solved), advice(answer, chips));
  }

  /** @param {Turn["id"]} turn */
  async #ask(turn) {
    this.#turn = turn;
    this.#say("Thinking…");
    await this.#room.send({ type: "hint", turn }).catch((error) => {
      this.close();
      throw error;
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
    this.element.scrollIntoView({ block: "nearest" });
  }

  close() {
    this.#turn = null;
    fill(this.element);
  }
}
