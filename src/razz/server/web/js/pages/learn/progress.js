/** How far this browser has got with each lesson. */

import { load, save } from "../../store.js";

/** @import { Lesson } from "../../protocol/lessons.js" */

/** @param {Lesson} lesson */
export const isFinished = ({ name }) => load(`lesson.${name}.finished`) === "true";

/**
 * The step to go on from, counting from 0. A finished lesson starts again.
 * @param {Lesson} lesson
 */
export function nextStep({ name, steps }) {
  const step = Number(load(`lesson.${name}.step`));
  return step in steps ? step : 0;
}

/**
 * @param {Lesson} lesson
 * @param {number} step the one that has just been answered
 */
export function passStep({ name, steps }, step) {
  save(`lesson.${name}.step`, String(step + 1));
  if (step + 1 === steps.length) save(`lesson.${name}.finished`, "true");
}
