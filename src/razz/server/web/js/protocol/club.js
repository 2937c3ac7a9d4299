/** The club's HTTP API. An amount is text, and the currency "" stands for chips. */

/** @import { Settings, Table } from "./table.js" */

/** @typedef {{id: number, name: string}} Who */

/** @typedef {{club: string, name: string, returning: boolean, moves: boolean}} Invitation */

/**
 * @typedef {{exists: boolean, owner: boolean, member: Who | null, signed_in: boolean,
 *   guest: string | null, invitation: Invitation | null}} Door
 */

/** @typedef {{path: string}} ClubLink */

/**
 * @typedef {Who & {standing: "member" | "former member" | "guest" | "bots", invited: boolean,
 *   owner: boolean}} ClubPerson
 */

/**
 * @typedef {{id: string, title: string, description: string, tournament: boolean,
 *   status: Table["status"], ending: boolean, starts_at: number | null, host: string,
 *   seated: string[], yours: boolean, may_end: boolean}} OpenGame
 */

/**
 * @typedef {{name: string, games: OpenGame[], people: ClubPerson[],
 *   saved_settings: Settings[]}} Club
 */

/**
 * @typedef {{id: string, began: number, title: string, description: string, tournament: boolean,
 *   currency: string, hands: number, counts: boolean,
 *   results: (Who & {amount: string, place: number | null})[]}} PastGame
 */

/** @typedef {{games: PastGame[], older: number | null}} PastGames */

/** @typedef {{payer: Who, payee: Who, amount: string}} Debt */

/**
 * @typedef {{currency: string, balances: (Who & {amount: string})[], payments: Debt[],
 *   fewest: boolean}} CurrencyBalance
 */

/** @typedef {{currencies: CurrencyBalance[], seen: number}} Balance */

/**
 * @typedef {{number: number, time: number, by: string, text: string, may_undo: boolean}} ClubEntry
 */

/** @typedef {{entries: ClubEntry[], older: number | null}} ClubLog */

/** @typedef {Who & {rank: number, score: string, games: number, wins: number}} Rank */

/** @typedef {{id: number, name: string, starts: number}} Season */

/**
 * @typedef {{seasons: Season[], season: number | null,
 *   results: {currency: string, ranks: Rank[]}[], points: Rank[]}} Leaderboard
 */

/** @typedef {{club: string, name: string, passphrase: string}} Founding */

/** @typedef {{code: string | null, passphrase: string}} Joining */

/**
 * @typedef {{name: string, passphrase: string, key: string | null, table: string | null,
 *   bring: boolean}} SigningIn
 */

/**
 * @typedef {{gains: number, loses: number, currency: string, amount: string,
 *   seen: number}} NewTransfer
 */

/** @typedef {NewTransfer & {reason: string}} NewCorrection */

export {};
