/** The felt of a lesson, which plays the server's events slowly enough to be followed. */

import { el } from "../../ui/dom.js";
import { Felt } from "../../ui/felt/felt.js";
import { advance, NO_HAND } from "../../ui/felt/scene.js";
import { createTracker } from "../../ui/felt/tracker.js";

/** @import { HandEvent } from "../../protocol/table.js" */

const YOU = 0;
/** @type {Partial<Record<HandEvent["type"], number>>} */
const PAUSES_MS = { acted: 380, collected: 380, showed: 500, awarded: 500 };
const calm = matchMedia("(prefers-reduced-motion: reduce)");

export class LessonTable {
  #scene = NO_HAND;
  #felt = new Felt();
  #tracker = createTracker();
  element = el("div", { class: "lesson-table" }, this.#tracker.element, this.#felt.element);

  /**
   * @param {boolean} countsCards whether to show how many of each rank have been seen
   * @param {HandEvent[]} past what has happened already
   */
  constructor(countsCards, past) {
    this.#tracker.element.hidden = !countsCards;
    this.#scene = past.reduce(advance, NO_HAND);
    this.#draw({ still: true });
  }

  /**
   * @param {HandEvent[]} events
   * @param {boolean} [isYourTurn] once they have been played
   */
  async play(events, isYourTurn = false) {
    for (const [index, event] of events.entries()) {
      const pause = index > 0 && !calm.matches && PAUSES_MS[event.type];
      if (pause) {
        this.#draw();
        await new Promise((resume) => setTimeout(resume, pause));
      }
      this.#scene = advance(this.#scene, event);
    }
    this.#draw({ actor: isYourTurn ? YOU : null });
  }

  /** @param {{still?: boolean, actor?: number | null}} [look] */
  #draw(look) {
    const seats = Object.keys(this.#scene.hands).length;
    if (seats) this.#felt.draw(this.#scene, { seats, hero: YOU, ...look });
    this.#tracker.draw(this.#scene);
  }
}
