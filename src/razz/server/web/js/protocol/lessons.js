/** The lessons: hands that the server has played, cut into steps that each ask one question. */

/** @import { HandEvent } from "./table.js" */

/** @typedef {{label: string, action: string | null, is_right: boolean, reply: string}} Answer */

/**
 * @typedef {object} Step
 * @property {HandEvent[]} events what happens before the question
 * @property {string} text
 * @property {Answer[]} answers
 * @property {HandEvent[]} outcome what happens after the right answer
 */

/**
 * @typedef {{name: string, title: string, gist: string, pack: string, counts_cards: boolean,
 *   steps: Step[]}} Lesson
 */

export {};
