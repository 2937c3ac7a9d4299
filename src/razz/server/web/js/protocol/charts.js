/** Charts of how every pair of down cards is played. */

/** @import { Price } from "./coach.js" */

/**
 * @typedef {object} ChartQuestion
 * @property {string[]} doors each a rank or a card
 * @property {number} seat
 * @property {number[]} callers
 * @property {number[]} raisers
 * @property {Record<string, string>} rules the game and the betting
 * @property {Record<string, string>} stakes as typed
 * @property {string} stack in big bets, as typed
 * @property {boolean} limps
 */

/**
 * @typedef {{ranks: string, combinations: number, reach: number, frequencies: number[],
 *   values: number[]}} Cell
 */

/**
 * @typedef {object} Chart
 * @property {string} rules
 * @property {string} ranks from best to worst
 * @property {string[]} doors
 * @property {string} board the seat's up ranks
 * @property {string} last on seventh street, the rank of the last card
 * @property {number} seat
 * @property {number} bring_in
 * @property {{seat: number, verb: string, text: string}[]} before
 * @property {Price} price
 * @property {{kind: string, verb: string, label: string}[]} actions
 * @property {number | null} left_out which action the chart's style never takes
 * @property {number[]} frequencies
 * @property {Cell[]} cells
 * @property {boolean} solved
 * @property {string} caution a warning to show with the values, if they need one
 * @property {{name: string, chips: number}} unit what values are counted in
 * @property {number} depth the seat's stack, in that unit
 * @property {number} decimals
 * @property {string} currency
 */

/** @typedef {Chart & {builder: string}} ThirdStreetChart */

/** @typedef {{title: string, amounts: Record<string, string>}} StakesPreset */

export {};
