/** The shapes of a library's stats, as docs/stats.md defines them. Only the type checker reads this. */

/**
 * @typedef {{count: number, chances: number, share: number | null}} Share
 * @typedef {{per_100: number | null, margin: number | null}} Rate
 * @typedef {{currency: string, hands: number, net: string, adjusted: string}} Money
 * @typedef {{unit: string, points: {hand: number, won: number, adjusted: number}[]}} Graph
 * @typedef {Record<string, Share> & {hands: number, unit: string, win_rate: Rate,
 *   adjusted_win_rate: Rate, money: Money[], streets: (Record<string, Share> & {street: number})[]
 * }} Summary
 * @typedef {Summary & {name: string}} Group
 * @typedef {Summary & {player: string | null, notes: string[], whose: string,
 *   unfinished: number, graph: Graph,
 *   all_ins: {adjusted: number, remaining: number}, starting_hands: Group[], by: string | null,
 *   groups: Group[]}} Stats
 */

/**
 * @typedef {object} Choices
 * @property {{name: string, hands: number, hero: boolean}[]} players
 * @property {string[]} stakes
 * @property {number[]} sizes
 * @property {Record<string, string>} shares each one's title, by its key
 * @property {Record<string, string>} street_shares
 */

export {};
