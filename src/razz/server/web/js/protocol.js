/** The shapes of docs/protocol.md. Only the type checker reads this file. */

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
 * @property {number[]} payouts
 * @property {number} rebuy_levels
 * @property {number} late_levels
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
 * @property {TournamentSettings | null} tournament
 */

/**
 * @typedef {object} Player
 * @property {PlayerId} id
 * @property {string} name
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
 */

/**
 * @typedef {object} Table
 * @property {string} id
 * @property {Settings} settings
 * @property {Rules} rules
 * @property {string} description
 * @property {string | null} old_stakes
 * @property {"waiting" | "running" | "paused" | "ended"} status
 * @property {boolean} ending
 * @property {boolean} warming_up
 * @property {PlayerId} host
 * @property {Player[]} players
 * @property {TableRequest[]} requests
 * @property {number} watchers
 * @property {Tournament | null} tournament
 */

/**
 * @typedef {string | number} PlayerId
 * @typedef {{id: string | number, player: PlayerId}
 *   & ({kind: "buy-in", chips: number} | {kind: "reseat", code: string, for_owner: boolean})
 *   } TableRequest
 * @typedef {{level: number, seconds_left: number | null, rebuy_seconds: number | null,
 *   entry_seconds: number | null, stopped: boolean, open: boolean, pool: number,
 *   prizes: number[]}} Tournament
 * @typedef {{least: number, most: number, usual: number}} BuyIn
 * @typedef {{player: PlayerId | null, owner: boolean, buy_in: BuyIn | null, hints: boolean}} You
 * @typedef {{action: string, label: string, amount: number, most?: number | null,
 *   all_in?: boolean}} Option
 * @typedef {{seconds: number, bank: number}} Clock
 * @typedef {{id: string | number, seat: number, options: Option[], owed: (number | null)[],
 *   clock: Clock | null}} Turn
 * @typedef {{number: number, time: number, name: string | null, text: string}} LogLine
 * @typedef {{street: number, equity: Record<number, number>, exact: boolean}} StreetOdds
 * @typedef {{ranks: string, name: string, cards: string[]}} Low
 */

/**
 * @typedef {{text?: string} & (
 *   | {type: "hand_started", number: number, rules: Rules, ranks: string | string[],
 *      players: {seat: number, name: string, stack: number}[]}
 *   | {type: "anted" | "returned", seat: number, amount: number}
 *   | {type: "street_started", street: number}
 *   | {type: "dealt", seat: number, card: string, up: boolean}
 *   | {type: "common_dealt", card: string}
 *   | {type: "holding", seat: number, low: Low}
 *   | {type: "bring_in_called" | "low_board_called" | "pair_called", seat: number}
 *   | {type: "acted", seat: number, street: number, verb: string, amount: number, total: number,
 *      all_in: boolean}
 *   | {type: "collected", pots: number[]}
 *   | {type: "showed", seat: number, cards: string[], low: Low}
 *   | {type: "mucked", seat: number}
 *   | {type: "awarded", seat: number, amount: number, pot: number}
 *   | {type: "hand_ended", payoffs: number[]}
 * )} HandEvent
 */

/**
 * @typedef {object} Update
 * @property {boolean} [reset]
 * @property {Table} [table]
 * @property {You} [you]
 * @property {HandEvent[]} [events]
 * @property {Turn | null} [turn]
 * @property {LogLine[]} [log]
 * @property {string[]} [notices]
 * @property {{hand: number, streets: StreetOdds[]}} [equities]
 * @property {import("./table/hint.js").Answer} [hint]
 */

/**
 * @typedef {{type: string, id?: string} & Record<string, unknown>} Message
 * @typedef {{type: "ok", id: string, code?: string}} Reply
 */

/**
 * The live table, as the parts of its page see it.
 * @typedef {object} Room
 * @property {string} id
 * @property {Table} table
 * @property {You} you
 * @property {Player | null} me
 * @property {boolean} isHost
 * @property {(message: Message) => Promise<Reply>} send rejects with an Error to show
 */

export {};
