/** How a hand, a group or a range is played, and the ways of showing it that every view shares. */

import { rankFace } from "../card.js";
import { el, percent } from "../dom.js";

/** @import { LockableHand } from "../../protocol/solver.js" */

/** A completion looks like any other raise. */
const lookOf = (/** @type {string} */ action) => (action === "complete" ? "raise" : action);

/** @param {string} words */
export const titled = (words) => words.charAt(0).toUpperCase() + words.slice(1);

/** @param {LockableHand} hand */
export const handTitle = ({ down }) => [...down].map(rankFace).join("-");

/**
 * A bar that is divided among the actions. Each has a colour, a pattern and always the same place.
 * @param {string[]} actions
 * @param {number[]} frequencies
 */
export function mix(actions, frequencies) {
  const parts = actions.map((action, index) => {
    const part = el("span", { "data-action": lookOf(action) });
    part.style.setProperty("--share", String(frequencies[index]));
    return part;
  });
  return el("span", { class: "mix", "aria-hidden": true }, parts);
}

/** @param {string} action */
export const swatch = (action) => el("span", { class: "swatch", "data-action": lookOf(action) });

/**
 * @param {string[]} actions
 * @param {LockableHand} hand
 * @param {string} [title] as the eye reads it, so that speech input finds it
 */
export function aloud(actions, hand, title = handTitle(hand)) {
  const shares = actions.map((action, n) => `${action} ${percent(hand.frequencies[n] ?? 0, 0)}`);
  const lock = hand.locked ? ", locked" : "";
  return `${title}: ${shares.join(", ")}, ${percent(hand.weight)} of the range${lock}`;
}
