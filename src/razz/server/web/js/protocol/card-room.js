/** The HTTP API for the server itself, its tables and their ledgers. */

/** @import { SettingsRequest } from "./messages.js" */
/** @import { HandEvent, Rules, TournamentSettings } from "./table.js" */

/** @typedef {{number: number, time: number, summary: string}} HandSummary */

/**
 * @typedef {object} Ledger
 * @property {{name: string, bought: number, corrected: number, chips: number, net: number,
 *   cash: string | null, prize?: number | null, bounties: number}[]} rows
 * @property {{payer: string, payee: string, amount: string}[]} payments
 * @property {boolean} fewest
 * @property {boolean} tournament if so, its amounts are money and not chips
 */

/**
 * @typedef {{id: string, title: string, status: string, description: string,
 *   updated: number}} TableSummary
 */

/**
 * @typedef {object} Server
 * @property {string} url
 * @property {"computer" | "lan" | "public"} reach
 * @property {boolean} shared
 * @property {boolean} owner
 * @property {boolean} may_host
 * @property {{name: string, title: string}[]} bots
 * @property {{name: string, title: string, betting: Rules["betting"]}[]} games
 * @property {StakesPreset[]} stakes
 * @property {{title: string, betting: Rules["betting"], tournament: TournamentSettings}[]} tournaments
 */

/** @typedef {{url: string, image: string}} QrCode */

/**
 * @typedef {{name: string, settings: SettingsRequest, sit?: boolean, chips?: number | null,
 *   bots?: string[], start?: boolean}} NewTable
 */

/** @typedef {{id: string}} OpenedTable */

/** @typedef {{events: HandEvent[]}} PastHand */

/**
 * @typedef {{title: string, betting: "limit" | "pot-limit", ante: number, bring_in: number,
 *   small_bet: number, big_bet: number, min_buy_in: number, max_buy_in: number,
 *   usual_buy_in: number}} StakesPreset
 */

export {};
