/** How a person's time at one table went. */

/** @import { ReviewedAction } from "./coach.js" */

/** @typedef {{hands: number, won: number, net: number}} Totals */

/**
 * @typedef {object} CostlyDecision
 * @property {number} hand
 * @property {ReviewedAction & {seat: number}} decision
 * @property {string[]} down
 * @property {string[]} up
 * @property {string[][]} against each live opponent's up cards
 * @property {string} unit
 */

/** @typedef {{hands: number, decisions: number, costliest: CostlyDecision[]}} Costliest */

export {};
