/** The drill on the felt and the score so far, kept with the tab's history to outlast a reload. */

/** @import { Drill } from "../../protocol/practice.js" */

/**
 * @typedef {object} Sitting
 * @property {number | null} drill
 * @property {number | null} counted the last drill that is in the score
 * @property {number} answered
 * @property {number} right
 * @property {number} lost in big bets
 */

/** @returns {Sitting} */
export const sitting = () =>
  history.state ?? { drill: null, counted: null, answered: 0, right: 0, lost: 0 };

/**
 * Note that a drill is on the felt, and count its answer once.
 * @param {Drill} drill
 */
export function note({ id, result }) {
  const now = { ...sitting(), drill: id };
  const chosen = result?.choices[result.choice];
  if (chosen && now.counted !== id) {
    now.counted = id;
    now.answered += 1;
    now.right += Number(chosen.verdict !== "wrong");
    now.lost += chosen.big_bets ?? 0;
  }
  history.replaceState(now, "");
}

export function score() {
  const { answered, right, lost } = sitting();
  if (!answered) return "";
  return `${right} of ${answered} right${lost ? ` · ${lost.toFixed(2)} lost` : ""}`;
}
