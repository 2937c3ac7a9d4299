/** Paces updates as a dealer would, so that a last call or an all-in run-out can be followed. */

import { advance, isPaid, NO_HAND } from "../../ui/felt/scene.js";

/** @import { HandEvent, Update } from "../../protocol/table.js" */

/** @import { Scene } from "../../ui/felt/scene.js" */

/**
 * @typedef {object} Audience
 * @property {(event: HandEvent, isOld: boolean) => void} onEvent
 * @property {(update: Update, arrived: number) => void} onUpdate called once its events are played,
 *   since the new stacks and log lines would give the result away
 * @property {(still: boolean) => void} onFrame
 */

const BEFORE_GATHERING_MS = 500;
const BETWEEN_STREETS_MS = 1300;
const BEFORE_PAYING_MS = 800;

export class Playback {
  scene = NO_HAND;
  /** @type {{update: Update, events: HandEvent[], arrived: number}[]} */
  #queue = [];
  #timer = 0;
  #audience;

  /** @param {Audience} audience */
  constructor(audience) {
    this.#audience = audience;
  }

  get isBusy() {
    return this.#queue.length > 0;
  }

  /** @param {Update} update */
  add(update) {
    this.#queue.push({ update, events: [...(update.events ?? [])], arrived: performance.now() });
    // More of the hand means that we have fallen behind, and a player's clock may be running.
    if (update.reset || (this.#timer && update.events?.length)) {
      while (this.#queue.length > 1) this.#step(false);
      this.#play();
    } else if (!this.#timer) {
      this.#play();
    }
  }

  #play(hasWaited = false) {
    clearTimeout(this.#timer);
    this.#timer = 0;
    const isReset = !!this.#queue[0]?.update.reset;
    if (isReset) this.scene = NO_HAND;
    if (hasWaited) this.#step(false);
    while (this.isBusy && !this.#timer) {
      const event = this.#queue[0]?.events[0];
      const pause = event && !isReset && !document.hidden && pauseBefore(event, this.scene);
      if (pause) this.#timer = setTimeout(() => this.#play(true), pause);
      else this.#step(isReset);
    }
    this.#audience.onFrame(isReset);
  }

  /** @param {boolean} isOld */
  #step(isOld) {
    const [first] = this.#queue;
    const event = first?.events.shift();
    if (event) {
      this.scene = advance(this.scene, event);
      this.#audience.onEvent(event, isOld);
    } else if (first) {
      this.#queue.shift();
      this.#audience.onUpdate(first.update, first.arrived);
    }
  }
}

/**
 * @param {HandEvent} event
 * @param {Scene} scene
 */
function pauseBefore({ type }, scene) {
  const isFaceUp = Object.values(scene.hands).some((hand) => hand.shown);
  if (type === "collected") return scene.street && !isFaceUp ? BEFORE_GATHERING_MS : 0;
  if (type === "street_started" && isFaceUp) return BETWEEN_STREETS_MS;
  return type === "awarded" && isFaceUp && !isPaid(scene) ? BEFORE_PAYING_MS : 0;
}
