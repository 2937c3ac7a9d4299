/** A hand's events, cut into the steps that a person walks through. Pure. */

import { advance, NO_HAND } from "../../ui/felt/scene.js";

/** @import { StreetEquities } from "../../protocol/odds.js" */
/** @import { HandEvent } from "../../protocol/table.js" */

/** @import { Scene } from "../../ui/felt/scene.js" */

/** @typedef {{events: HandEvent[], scene: Scene}} Step */

const SHOWS = ["dealt", "common_dealt", "acted", "showed", "mucked"];
const STARTS = ["collected", "street_started", "acted", "returned", "showed", "mucked", "awarded"];

/**
 * A step is a deal, an action, a hand turned up, or the paying of the pots.
 * @param {HandEvent[]} events
 */
export function cutIntoSteps(events) {
  /** @type {Step} */
  let step = { events: [], scene: NO_HAND };
  const steps = [step];
  for (const event of events) {
    if (STARTS.includes(event.type) && step.events.some(({ type }) => SHOWS.includes(type))) {
      step = { events: [], scene: step.scene };
      steps.push(step);
    }
    step.events.push(event);
    step.scene = advance(step.scene, event);
  }
  return steps;
}

/**
 * The nearest deal in that direction, or else the hand's start or end.
 * @param {Step[]} steps
 * @param {number} from
 * @param {1 | -1} direction
 */
export function nextStreet(steps, from, direction) {
  let to = from + direction;
  while (steps[to]?.events.every(({ type }) => type !== "street_started")) to += direction;
  return to;
}

/**
 * The equities that give nothing away: no card yet to be seen, and no fold yet to be made.
 * @param {StreetEquities[]} streets
 * @param {Scene} scene
 * @param {(seat: number) => boolean} isSeen
 */
export function oddsSoFar(streets, scene, isSeen) {
  const live = Object.entries(scene.hands).filter(([, hand]) => !hand.out);
  return streets.filter(
    ({ street, equity }) =>
      street <= scene.street &&
      live.every(([seat]) => seat in equity) &&
      Object.keys(equity).map(Number).every(isSeen),
  );
}
