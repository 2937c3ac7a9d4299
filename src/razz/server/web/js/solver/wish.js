/** What is to be solved, and its form in the address bar. */

/**
 * @typedef {{line: string, frequencies: Record<string, number>, hands: string | null}} Lock
 * @typedef {{ranges: string[], dead: string, pot: number, bet: number, cap: number}} Spot
 * @typedef {Spot & {target: number, locks: Lock[]}} Wish
 */

export const USUAL = { pot: 80, bet: 20, cap: 4, target: 0.003 };

/**
 * A share as a percentage, without the noise of binary fractions.
 * @param {number} share
 */
export const points = (share) => Number((100 * share).toPrecision(10));

/** @param {number} player */
export const playerName = (player) =>
  new URLSearchParams(location.search).getAll("name")[player]?.slice(0, 24) ||
  `Player ${player + 1}`;

/**
 * @param {string} search
 * @returns {Wish}
 */
export function fromSearch(search) {
  const keys = new URLSearchParams(search);
  return {
    ranges: keys.getAll("range"),
    dead: keys.get("dead") ?? "",
    pot: Number(keys.get("pot") ?? USUAL.pot),
    bet: Number(keys.get("bet") ?? USUAL.bet),
    cap: Number(keys.get("cap") ?? USUAL.cap),
    target: Number(keys.get("target") ?? points(USUAL.target)) / 100,
    locks: keys.getAll("lock").map(readLock),
  };
}

/**
 * @param {Spot & Partial<Wish>} wish
 * @param {{names?: string[], line?: string}} [view]
 */
export function toSearch(wish, { names = [], line = "" } = {}) {
  const { ranges, dead, pot, bet, cap, target = USUAL.target, locks = [] } = wish;
  const keys = new URLSearchParams(ranges.map((range) => ["range", range]));
  if (dead) keys.set("dead", dead);
  keys.set("pot", String(pot));
  keys.set("bet", String(bet));
  if (cap !== USUAL.cap) keys.set("cap", String(cap));
  if (target !== USUAL.target) keys.set("target", String(points(target)));
  for (const lock of locks) keys.append("lock", writeLock(lock));
  for (const name of names) keys.append("name", name);
  if (line) keys.set("line", line);
  // Chat programs take a star for emphasis.
  return `?${keys}`.replaceAll("*", "%2A");
}

/**
 * As the command line has it: `bet:fold=70,call=30:HANDS`.
 * @param {Lock} lock
 */
function writeLock({ line, frequencies, hands }) {
  const shares = Object.entries(frequencies).map(([action, share]) => `${action}=${points(share)}`);
  return [line, shares, ...(hands ? [hands] : [])].join(":");
}

/**
 * @param {string} text
 * @returns {Lock}
 */
function readLock(text) {
  const [line = "", choices = "", hands] = text.split(":");
  const pairs = choices.split(",").map((choice) => choice.split("="));
  const shares = pairs.map(([action, share = 100]) => [action, Number(share) / 100]);
  return { line, frequencies: Object.fromEntries(shares), hands: hands || null };
}
