/** What is to be solved, and its form in the address bar. */

/**
 * @typedef {{line: string, frequencies: Record<string, number>, hands: string | null,
 *   player: number | null}} Lock
 * @typedef {import("../histories/money.js").Unit & {names: string[]}} Labels
 * @typedef {{ranges: string[], dead: string, pot: number, bet: number, cap: number}} Spot
 * @typedef {Spot & {target: number, locks: Lock[], labels: Labels}} Wish
 */

export const USUAL = { pot: 80, bet: 20, cap: 4, target: 0.003 };
const LONGEST_NAME = 24;

/**
 * A share as a percentage, without the noise of binary fractions.
 * @param {number} share
 */
export const points = (share) => Number((100 * share).toPrecision(10));

/** @param {number} player */
export const playerName = (player) =>
  fromSearch(location.search).labels.names[player] || `Player ${player + 1}`;

/**
 * @param {string} search
 * @returns {Wish}
 */
export function fromSearch(search) {
  const keys = new URLSearchParams(search);
  const names = keys.getAll("name").slice(0, 2);
  return {
    ranges: keys.getAll("range"),
    dead: keys.get("dead") ?? "",
    pot: Number(keys.get("pot") ?? USUAL.pot),
    bet: Number(keys.get("bet") ?? USUAL.bet),
    cap: Number(keys.get("cap") ?? USUAL.cap),
    target: Number(keys.get("target") ?? points(USUAL.target)) / 100,
    locks: keys.getAll("lock").map(readLock),
    labels: {
      names: names.map((name) => [...name].slice(0, LONGEST_NAME).join("")),
      decimals: Number(keys.get("decimals")?.match(/^\d$/)?.[0] ?? 0),
      currency: keys.get("currency") ?? "",
    },
  };
}

/**
 * @param {Spot & Partial<Wish> & {labels: Labels}} wish
 */
export function toSearch(wish, line = "") {
  const { ranges, dead, pot, bet, cap, labels, target = USUAL.target, locks = [] } = wish;
  const keys = new URLSearchParams(ranges.map((range) => ["range", range]));
  if (dead) keys.set("dead", dead);
  keys.set("pot", String(pot));
  keys.set("bet", String(bet));
  if (cap !== USUAL.cap) keys.set("cap", String(cap));
  if (target !== USUAL.target) keys.set("target", String(points(target)));
  for (const lock of locks) keys.append("lock", writeLock(lock));
  for (const name of labels.names) keys.append("name", name);
  if (labels.decimals) keys.set("decimals", String(labels.decimals));
  if (labels.currency) keys.set("currency", labels.currency);
  if (line) keys.set("line", line);
  // Chat programs take a star for emphasis.
  return `?${keys}`.replaceAll("*", "%2A");
}

/**
 * As the command line has it: `1:bet:fold=70,call=30:HANDS`.
 * @param {Lock} lock
 */
function writeLock({ line, frequencies, hands, player }) {
  const shares = Object.entries(frequencies).map(([action, share]) => `${action}=${points(share)}`);
  return [...(player === null ? [] : [player + 1]), line, shares, ...(hands ? [hands] : [])].join(
    ":",
  );
}

/**
 * @param {string} text
 * @returns {Lock}
 */
function readLock(text) {
  const parts = text.split(":");
  const player = /^\s*[12]\s*:/.test(text) ? Number(parts.shift()) - 1 : null;
  const [line = "", choices = "", hands] = parts;
  const pairs = choices.split(",").map((choice) => choice.split("="));
  const shares = pairs.map(([action, share = 100]) => [action, Number(share) / 100]);
  return { line, frequencies: Object.fromEntries(shares), hands: hands || null, player };
}
