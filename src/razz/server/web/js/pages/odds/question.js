/** A question about odds, and its form in the address bar. */

/** @import { OddsQuestion } from "../../protocol/odds.js" */

const USUAL_GAME = "razz";

/**
 * @param {string} search
 * @returns {OddsQuestion}
 */
export function fromSearch(search) {
  const keys = new URLSearchParams(search);
  const hands = keys.getAll("hand");
  const next = Number(keys.get("next")) - 1;
  return {
    hands,
    dead: keys.get("dead") ?? "",
    game: keys.get("game") ?? USUAL_GAME,
    next: next in hands ? next : 0,
  };
}

/** @param {OddsQuestion} question */
export function toSearch({ hands, dead, game, next }) {
  const keys = new URLSearchParams(hands.map((hand) => ["hand", hand]));
  if (dead) keys.set("dead", dead);
  if (game !== USUAL_GAME) keys.set("game", game);
  if (next) keys.set("next", String(next + 1));
  // Chat programs take a star for emphasis.
  return `?${keys}`.replaceAll("*", "%2A");
}

/** @param {number} index */
export const handName = (index) => `Hand ${index + 1}`;
