/** A recorded hand, as the replayer gets it. */

/** @import { HandEvent } from "./table.js" */

/** @typedef {{seat: number, name: string}} NamedSeat */

/**
 * @typedef {object} Replay
 * @property {string} title
 * @property {string} details
 * @property {string[]} doubts what the history leaves open about the cards
 * @property {Unit} unit
 * @property {number} seats
 * @property {number | null} hero
 * @property {number[]} unlimited the seats whose stacks the history does not give
 * @property {boolean} has_hidden whether there are down cards to ask for
 * @property {NamedSeat[]} reviewable
 * @property {HandEvent[]} events
 * @property {{name: string, net: number}[] | null} results
 * @property {number} rake
 */

/** @typedef {{decimals: number, currency: string}} Unit */

/** @typedef {{older: number | null, newer: number | null}} Neighbours */

export {};
