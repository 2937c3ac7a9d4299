/** The coach's hints, reviews, habits and charts. */

/** @import { Turn } from "./table.js" */

/** @typedef {{hand: number, seat: number, event: number, big_bets: number}} LibraryExample */

/**
 * @typedef {{name: string, times: number, chances: number, per_100: number,
 *   examples: LibraryExample[]}} LibraryHabit
 */

/**
 * @typedef {{players: string[], hands: number, decisions: number, unit: string, habits: LibraryHabit[],
 *   most_hands: number}} LibraryHabits
 */

/** @typedef {{kind: string, label: string}} Action */

/** @typedef {{call: number, pot: number, needed: number}} Price */

/**
 * @typedef {object} Hint
 * @property {(Action & {frequency: number})[]} options
 * @property {number | null} equity
 * @property {Price} price
 * @property {boolean} solved
 * @property {string} why
 */

/** @typedef {{cost: number, cost_text: string, big_bets: number}} Cost */

/**
 * @typedef {Cost & {street: number, number: number, event: number, solved: boolean,
 *   action: {verb: string, label: string}, hint: Hint,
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
