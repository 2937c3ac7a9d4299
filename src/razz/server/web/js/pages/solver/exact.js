/** Offering to solve fifth street exactly, which takes far more time and memory. */

import { api } from "../../api.js";
import { el } from "../../ui/dom.js";
import { button, note } from "../../ui/forms/fields.js";
import { panel } from "../../ui/section.js";
import { megabytes } from "./summary.js";

/** @import { ExactOffer, SolveRequest, SolverLimits } from "../../protocol/solver.js" */

/** @type {(request: SolveRequest) => Promise<ExactOffer>} */
export const askExact = (request) => api("/api/solver/exact", request);

/** @type {() => Promise<SolverLimits>} */
export const askLimits = () => api("/api/solver");

/** @type {(memory: number, most: number) => string} */
const tooLarge = (memory, most) =>
  `Solving it exactly needs ${megabytes(memory)}, and this server allows you ${megabytes(most)}. ` +
  "Narrower ranges or a lower cap need less.";

/**
 * The offer beside a quick answer.
 * @param {number} memory
 * @param {() => unknown} onStart
 */
export async function exactButton(memory, onStart) {
  const { memory: most } = await askLimits();
  if (most !== null && memory > most) return [el("small", null, tooLarge(memory, most))];
  const cost = el("small", null, `It needs ${megabytes(memory)}, and can take minutes.`);
  return [button("Solve exactly", onStart, { class: "small" }), cost];
}

/**
 * The question before an exact solve that a link asks for, or that is the only way.
 * @param {number} memory
 * @param {() => unknown} onStart
 */
export async function confirmPanel(memory, onStart) {
  const { memory: most, seconds } = await askLimits();
  if (most !== null && memory > most) {
    return panel("This spot is too large", null, note(tooLarge(memory, most)));
  }
  return panel(
    `This spot needs ${megabytes(memory)}`,
    button("Start solving", onStart, { class: "primary" }),
    note(
      "Solving fifth street exactly can take minutes. ",
      "You can stop at any time and keep the result so far. ",
      seconds && `This server stops it after ${seconds} seconds.`,
    ),
  );
}
