/** What is to be solved, and its form in the address bar. */

/** @import { Unit } from "../../protocol/replayer.js" */

/** @import { LockRequest, SolveRequest } from "../../protocol/solver.js" */

const USUAL = { pot: 80, bet: 20, cap: 4 };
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
 * @returns {SolveRequest}
 */
export function fromSearch(search) {
  const keys = new URLSearchParams(search);
  const names = keys.getAll("name").slice(0, 2);
  const given = (/** @type {string} */ key) => (keys.has(key) ? Number(keys.get(key)) : null);
  const target = given("target");
  return {
    ranges: keys.getAll("range"),
    dead: keys.get("dead") ?? "",
    pot: given("pot") ?? USUAL.pot,
    bet: given("bet") ?? USUAL.bet,
    small_bet: given("small-bet"),
    bring_in: given("bring-in"),
    bets: (keys.get("bets") ?? "0,0").split(",").map(Number),
    cap: given("cap") ?? USUAL.cap,
    quick: !given("exact"),
    target: target === null ? null : target / 100,
    locks: keys.getAll("lock").map(readLock),
    labels: {
      names: names.map((name) => [...name].slice(0, LONGEST_NAME).join("")),
      decimals: Number(keys.get("decimals")?.match(/^\d$/)?.[0] ?? 0),
      currency: keys.get("currency") ?? "",
    },
  };
}

/** @param {SolveRequest} request */
export function toSearch(request, line = "") {
  const { ranges, dead, pot, bet, small_bet, bring_in, bets, cap } = request;
  const { quick, target, locks, labels } = request;
  const keys = new URLSearchParams(ranges.map((range) => ["range", range]));
  if (dead) keys.set("dead", dead);
  keys.set("pot", String(pot));
  keys.set("bet", String(bet));
  if (small_bet !== null) keys.set("small-bet", String(small_bet));
  if (bring_in !== null) keys.set("bring-in", String(bring_in));
  if (bets.some(Boolean)) keys.set("bets", String(bets));
  if (cap !== USUAL.cap) keys.set("cap", String(cap));
  if (!quick) keys.set("exact", "1");
  if (target !== null) keys.set("target", String(points(target)));
  for (const lock of locks) keys.append("lock", writeLock(lock));
  for (const name of labels.names) keys.append("name", name);
  if (labels.decimals) keys.set("decimals", String(labels.decimals));
  if (labels.currency) keys.set("currency", labels.currency);
  if (line) keys.set("line", line);
  // Chat programs take a star or an underscore for emphasis.
  return `?${keys}`.replaceAll("*", "%2A").replaceAll("_", "%5F");
}

/**
 * As the command line has it: `1:bet:fold=70,call=30:HANDS`.
 * @param {LockRequest} lock
 */
function writeLock({ line, frequencies, hands, player }) {
  const shares = Object.entries(frequencies).map(([action, share]) => `${action}=${points(share)}`);
  return [...(player === null ? [] : [player + 1]), line, shares, ...(hands ? [hands] : [])].join(
    ":",
  );
}

/**
 * @param {string} text
 * @returns {LockRequest}
 */
function readLock(text) {
  const parts = text.split(":");
  const player = /^\s*[12]\s*:/.test(text) ? Number(parts.shift()) - 1 : null;
  const [line = "", choices = "", hands] = parts;
  const pairs = choices.split(",").map((choice) => choice.split("="));
  const shares = pairs.map(([action, share = 100]) => [action, Number(share) / 100]);
  return { line, frequencies: Object.fromEntries(shares), hands: hands || null, player };
}
