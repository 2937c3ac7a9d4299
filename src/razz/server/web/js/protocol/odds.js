/** What the Odds page asks and is told, and a hand's equities. */

/** @typedef {{street: number, equity: Record<number, number>, exact: boolean}} StreetEquities */

/**
 * @typedef {object} PlayerOdds
 * @property {string} reading
 * @property {boolean} has_next whether it has a card to come
 * @property {number} equity
 * @property {number} win
 * @property {number} tie
 * @property {number} margin
 * @property {number | null} pot_odds
 * @property {{low: string, chance: number}[]} lows
 */

/** @typedef {{rank: string, live: number, equity: number, margin: number}} NextCardOdds */

/**
 * @typedef {{exact: boolean, samples: number, common_card: boolean, dead: string,
 *   players: PlayerOdds[], next_cards: NextCardOdds[] | null}} Odds
 */

/**
 * @typedef {{builder: string | null, solver: string | null}} OddsWays
 * @typedef {Odds & {ways: OddsWays}} OddsAnswer
 */

/** @typedef {{name: string, title: string, ranks: string[]}} GameRanks */

/**
 * @typedef {object} OddsQuestion
 * @property {string[]} hands
 * @property {string} dead
 * @property {string} game
 * @property {number} next the hand whose next card is charted
 */

/**
 * @typedef {{error: string, field?: number | "dead" | null, start?: number, end?: number}} NotationRefusal
 */

/** @typedef {{games: GameRanks[], compiling: boolean}} OddsStatus */

export {};
