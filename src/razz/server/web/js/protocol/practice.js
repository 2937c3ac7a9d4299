/** Drills, and a person's progress. */

/** @import { Hint } from "./coach.js" */
/** @import { HandEvent } from "./table.js" */

/** @typedef {{ready: number}} DrillsWanted */

/** @typedef {{choice: number}} DrillAnswer */

/** @typedef {{verdict: "right" | "close" | "wrong", big_bets: number | null}} JudgedChoice */

/**
 * @typedef {object} DrillResult
 * @property {number} choice
 * @property {JudgedChoice[]} choices
 * @property {string} why
 * @property {string[]} cards
 * @property {Hint | null} hint
 * @property {string} remark
 * @property {string} origin
 * @property {string | null} builder the address of this spot in the hand builder
 */

/**
 * @typedef {object} Drill
 * @property {number} id
 * @property {string} question
 * @property {string} tip
 * @property {{label: string, action: string | null}[]} choices
 * @property {number | null} hero
 * @property {string[]} names
 * @property {HandEvent[]} events
 * @property {{street: number, text: string}[]} story
 * @property {DrillResult | null} result
 */

/** @typedef {{decisions: number, day: string, big_bets_per_100: number}} ProgressPoint */

/**
 * @typedef {{answered: number, right: number, decisions: number, big_bets_per_100: number,
 *   recent_per_100: number, graph: ProgressPoint[]}} Figures
 */

/** @typedef {Figures & {pack: string, kind: string, title: string, about: string}} PackProgress */

/**
 * @typedef {Figures & {packs: PackProgress[], mistakes: number, due: number,
 *   suggestion: {pack: string, title: string, why: string}}} Progress
 */

export {};
