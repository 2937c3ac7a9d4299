/** A library's stats. */

/** @typedef {{count: number, chances: number, share: number | null}} Share */

/** @typedef {{per_100: number | null, margin: number | null}} Rate */

/** @typedef {{currency: string, hands: number, net: string, adjusted: string}} Money */

/** @typedef {{unit: string, points: {hand: number, won: number, adjusted: number}[]}} Graph */

/**
 * @typedef {{street: number, seen: Share, aggression: Share, folds: Share,
 *   after_bad_catch: Share}} Street
 */

/**
 * @typedef {{hands: number, unit: string, win_rate: Rate, adjusted_win_rate: Rate, money: Money[],
 *   voluntary: Share, completions: Share, steals: Share, steals_won: Share,
 *   bring_in_defence: Share, steal_defence: Share, after_bad_catch: Share, showdowns_seen: Share,
 *   showdowns_won: Share, streets: Street[]}} Summary
 */

/** @typedef {Summary & {name: string}} Group */

/**
 * @typedef {Summary & {player: string | null, notes: string[], whose: string,
 *   unfinished: number, graph: Graph,
 *   all_ins: {adjusted: number, remaining: number}, starting_hands: Group[], by: string | null,
 *   groups: Group[]}} Stats
 */

/**
 * @typedef {object} StatsChoices
 * @property {{name: string, hands: number, hero: boolean}[]} players
 * @property {string[]} stakes
 * @property {number[]} sizes
 * @property {Record<string, string>} shares each one's title, by its key
 * @property {Record<string, string>} street_shares
 */

export {};
