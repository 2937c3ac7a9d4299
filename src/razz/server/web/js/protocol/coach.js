/** The coach's hints, reviews and habits. */

/** @import { Turn } from "./table.js" */

/** @typedef {{hand: number, seat: number, event: number, big_bets: number}} LibraryExample */

/**
 * @typedef {{name: string, times: number, chances: number, per_100: number,
 *   examples: LibraryExample[]}} LibraryHabit
 */

/**
 * @typedef {{players: string[], hands: number, decisions: number, unit: string, habits: LibraryHabit[],
 *   most_hands: number, suspects: number, reviewed: number}} LibraryHabits
 */

/** @typedef {{kind: string, label: string}} Action */

/** @typedef {{call: number, pot: number, needed: number}} Price */

/** @typedef {"good" | "close" | "loss" | "mistake" | "blunder"} Verdict */

/**
 * @typedef {Action & {frequency: number, value: number, cost: number, big_bets: number,
 *   verdict: Verdict}} HintOption
 */

/**
 * @typedef {{style: "tight" | "ordinary" | "loose", ranges: {seat: number, text: string}[],
 *   limps: boolean}} Reading
 */

/**
 * @typedef {{seat: number, board: string, words: string, grid: Record<string, number>,
 *   written: boolean}} Opponent
 */

/**
 * @typedef {object} Hint
 * @property {HintOption[]} options
 * @property {HintOption[]} others
 * @property {number | null} equity
 * @property {Price} price
 * @property {boolean} solved
 * @property {string} why
 * @property {boolean} close
 * @property {number} standard_error
 * @property {Opponent[]} opponents
 * @property {Reading} reading
 */

/** @typedef {{cost: number, cost_text: string, big_bets: number}} Cost */

/**
 * @typedef {Cost & {street: number, number: number, event: number, solved: boolean,
 *   action: {verb: string, label: string}, hint: Hint, verdict: Verdict,
 *   mark: "mistake" | "blunder" | null}} ReviewedAction
 */

/**
 * @typedef {{unit: string, players: Cost[], decisions: ReviewedAction[], unknown: number}} Review
 */

/**
 * @typedef {{turn: Turn["id"]} & (Hint | {error: string} | {warming_up: boolean})} HintUpdate
 */

/**
 * @typedef {{compiling: boolean, progress: {done: number, total: number | null} | null}} CoachStatus
 */

export {};
