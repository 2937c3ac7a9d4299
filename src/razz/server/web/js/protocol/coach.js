/** The coach's hints, reviews, habits and charts. */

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
 * @typedef {object} ChartQuestion
 * @property {string[]} doors each a rank or a card
 * @property {number} seat
 * @property {number[]} callers
 * @property {number[]} raisers
 * @property {Record<string, string | number>} rules
 */

/** @typedef {{ranks: string, combinations: number, frequencies: number[]}} Cell */

/**
 * @typedef {object} Chart
 * @property {string} rules
 * @property {string} ranks from best to worst
 * @property {string[]} doors
 * @property {number} seat
 * @property {number} bring_in
 * @property {{seat: number, verb: string, text: string}[]} before
 * @property {Price} price
 * @property {Action[]} actions
 * @property {number[]} frequencies
 * @property {Cell[]} cells
 * @property {boolean} solved
 */

/**
 * @typedef {{compiling: boolean, progress: {done: number, total: number | null} | null}} CoachStatus
 */

export {};
