/** What a table's socket sends. docs/protocol.md explains each field. */

/** @import { HintUpdate } from "./coach.js" */
/** @import { StreetEquities } from "./odds.js" */

/**
 * @typedef {object} Rules
 * @property {number} ante
 * @property {number} bring_in
 * @property {number} small_bet
 * @property {number} big_bet
 * @property {string} game
 * @property {"limit" | "pot-limit"} betting
 * @property {number | null} cap
 * @property {boolean} uncap_heads_up
 * @property {"roberts" | "tda"} odd_chip
 */

/**
 * @typedef {object} Level
 * @property {number} ante
 * @property {number} bring_in
 * @property {number} small_bet
 * @property {number} big_bet
 * @property {number} minutes
 */

/**
 * @typedef {object} TournamentSettings
 * @property {number} buy_in
 * @property {number} stack
 * @property {Level[]} levels
 * @property {number[] | null} payouts
 * @property {number} rebuy_levels
 * @property {number} late_levels
 * @property {number | null} most_entrants
 * @property {number} bounty
 * @property {{price: number, chips: number} | null} add_on
 * @property {number} break_every
 * @property {number} break_minutes
 */

/**
 * @typedef {object} Settings
 * @property {string} title
 * @property {Rules} rules
 * @property {number} seats
 * @property {number} min_buy_in
 * @property {number} max_buy_in
 * @property {number | null} clock
 * @property {number} time_bank
 * @property {boolean} approve_buy_ins
 * @property {boolean} tracker
 * @property {string | null} chip_value
 * @property {string} currency
 * @property {number | null} starts_at
 * @property {TournamentSettings | null} tournament
 */

/**
 * @typedef {object} Player
 * @property {number} id
 * @property {string} name
 * @property {number | null} table
 * @property {number | null} seat
 * @property {number} stack
 * @property {string | null} bot
 * @property {boolean} connected
 * @property {boolean} sitting_out
 * @property {boolean} absent
 * @property {boolean} leaving
 * @property {boolean} removable
 * @property {string | null} reseat_code
 * @property {number} pending
 * @property {boolean} out
 * @property {number | null} rebuy_seconds
 * @property {number | null} place
 * @property {number | null} prize
 * @property {number} bounties
 */

/**
 * @typedef {object} Table
 * @property {string} id
 * @property {string} game
 * @property {number} number
 * @property {Settings} settings
 * @property {Rules} rules
 * @property {string} description
 * @property {string | null} old_stakes
 * @property {"waiting" | "running" | "paused" | "ended"} status
 * @property {boolean} ending
 * @property {boolean} warming_up
 * @property {number} host
 * @property {Player[]} players
 * @property {TableRequest[]} requests
 * @property {{player: number, seconds: number | null}[]} waiting
 * @property {number} watchers
 * @property {"deal" | "break" | "final-table" | "hand-for-hand" | "players" | null} hold
 * @property {Tournament | null} tournament
 */

/**
 * @typedef {{level: number, seconds_left: number | null, rebuy_seconds: number | null,
 *   entry_seconds: number | null, stopped: boolean, open: boolean, pool: number,
 *   prizes: number[], entrants: number, left: number, tables: number, average: number,
 *   hand_for_hand: boolean, next_break: number | null,
 *   on_break: {seconds: number, running: boolean} | null, deal: Deal | null}} Tournament
 */

/** @typedef {"chips" | "icm"} DealMethod */

/**
 * @typedef {{id: number, method: DealMethod, by: string, shares: {player: number, name: string,
 *   stack: number, prize: number, accepted: boolean}[]}} Deal
 */

/** @typedef {{least: number, most: number, usual: number}} BuyIn */

/**
 * @typedef {{player: number | null, owner: boolean, buy_in: BuyIn | null, hints: boolean,
 *   add_on: boolean, deals: DealMethod[]}} You
 */

/**
 * @typedef {{action: string, label: string, amount: number | null, most?: number | null,
 *   all_in?: boolean}} Option
 */

/** @typedef {{seconds: number, bank: number}} Clock */

/**
 * @typedef {{id: string, seat: number, options: Option[], owed: (number | null)[],
 *   clock: Clock | null}} Turn
 */

/** @typedef {{number: number, time: number, name: string | null, text: string}} LogEntry */

/**
 * @typedef {{text?: string} & (
 *   | {type: "hand_started", number: number, rules: Rules, ranks: string | string[],
 *      players: {seat: number, name: string, stack: number}[]}
 *   | {type: "anted" | "returned", seat: number, amount: number}
 *   | {type: "street_started", street: number}
 *   | {type: "dealt", seat: number, card: string, up: boolean}
 *   | {type: "common_dealt", card: string}
 *   | {type: "holding", seat: number, low: LowName}
 *   | {type: "bring_in_called" | "low_board_called" | "pair_called", seat: number}
 *   | {type: "acted", seat: number, street: number, verb: string, amount: number, total: number,
 *      all_in: boolean}
 *   | {type: "collected", pots: number[]}
 *   | {type: "showed", seat: number, cards: string[], low: ShownLow}
 *   | {type: "mucked", seat: number}
 *   | {type: "awarded", seat: number, amount: number, pot: number}
 *   | {type: "hand_ended", payoffs: number[]}
 * )} HandEvent
 */

/**
 * @typedef {object} Update
 * @property {"update"} type
 * @property {boolean} [reset]
 * @property {Table} [table]
 * @property {You} [you]
 * @property {HandEvent[]} [events]
 * @property {Turn | null} [turn]
 * @property {LogEntry[]} [log]
 * @property {string[]} [notices]
 * @property {{hand: number, streets: StreetEquities[]}} [equities]
 * @property {HintUpdate} [hint]
 */

/**
 * @typedef {{id: number, player: number}
 *   & ({kind: "buy-in", chips: number} | {kind: "reseat", code: string, for_owner: boolean})
 *   } TableRequest
 */

/** @typedef {{ranks: string, name: string}} LowName */

/** @typedef {LowName & {cards: string[]}} ShownLow */

/** @typedef {{type: "ok", id: string | null, code?: string}} Ok */

/** @typedef {{type: "error", id: string | null, error: string, field?: string}} ErrorReply */

export {};
