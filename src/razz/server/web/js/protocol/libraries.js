/** The HTTP API for libraries of imported hands. */

/**
 * @typedef {{id: number, hand: string, site: string, event: string, time: string | null,
 *   stakes: string, names: string[], doors: string[], player: string | null, cards: string[],
 *   net: string | null, currency: string, pot: number, street: number, starred: boolean,
 *   note: string}} HandRow
 */

/** @typedef {{hands: number, rows: HandRow[], notes: string[]}} Matches */

/** @typedef {{starred: boolean, note: string}} Remark */

/** @typedef {{starred?: boolean | null, note?: string | null}} RemarkChange */

/**
 * @typedef {object} ImportTally
 * @property {number} hands
 * @property {number} other_games
 * @property {number} duplicates
 * @property {number} corrected
 * @property {number} damaged
 * @property {string[]} problems
 * @property {number} unlisted how many more problems there were
 * @property {string} summary
 */

/** @typedef {{name: string, title: string}} LibraryTitle */

/** @typedef {{hands: number, most_hands: number | null, most_bytes: number}} LibrarySize */

export {};
