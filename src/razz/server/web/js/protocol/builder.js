/** A hand in the builder. It travels as the query of its link, which only the server reads. */

/**
 * @typedef {object} Step
 * @property {"deal" | "change" | "act" | "skip" | "high" | "won" | "lost" | "look" | "undo" | "setup"} type
 * @property {string} [card]
 * @property {number | null} [seat]
 * @property {number} [place] which of the seat's cards, or how many actions to look past
 * @property {Choice["kind"]} [action]
 * @property {string} [amount]
 * @property {Record<string, string>} [setup]
 */

/** @typedef {{builder: string, chart: string | null, odds: string | null}} Ways */

/**
 * @typedef {{name: string, cards: string[], is_out: boolean, note: string, stack: string | null,
 *   skip: string | null}} BuiltSeat
 */

/** @typedef {{kind: "fold" | "call" | "bring-in" | "raise", label: string}} Choice */

/**
 * @typedef {{seat: number | null, place: number, may_be_unseen: boolean, may_lose_unseen: boolean,
 *   may_win_unseen: boolean}} Wanted
 */

/**
 * @typedef {object} BuiltHand
 * @property {string} link
 * @property {string} title
 * @property {Record<string, string>} setup
 * @property {{decimals: number, currency: string}} unit
 * @property {string} ranks from best to worst
 * @property {Record<string, number>} left how many of each rank have not been entered
 * @property {number | null} hero
 * @property {BuiltSeat[]} seats
 * @property {string | null} common
 * @property {number} street
 * @property {string | null} pot
 * @property {string} prompt
 * @property {Wanted | null} wanted
 * @property {number | null} actor
 * @property {boolean} knows_cards whether the actor's down cards are known
 * @property {Choice[]} choices
 * @property {{least: string, most: string} | null} raise_limits
 * @property {number[]} tied the other seats that could have had the bring-in
 * @property {{street: number, seat: number, text: string}[]} actions
 * @property {number | null} at how many actions come before the decision shown, or null at the end
 * @property {boolean} is_over
 * @property {boolean} may_solve
 * @property {Ways} ways
 * @property {string | null} notice
 */

/** @typedef {{summary: string, hand: number | null}} SavedHand */

export {};
