/** The solver's requests and replies. Each type has a twin of the same name on the server. */

/**
 * @typedef {{line: string, frequencies: Record<string, number>, hands: string | null,
 *   player: number | null}} LockRequest
 * @typedef {{names: string[], decimals: number, currency: string}} LabelsRequest
 * @typedef {{ranges: string[], pot: number, bet: number, dead: string, cap: number,
 *   small_bet: number | null, bring_in: number | null, bets: number[], quick: boolean,
 *   target: number | null, locks: LockRequest[], labels: LabelsRequest}} SolveRequest
 * @typedef {{text: string, weights?: number[] | null}} RangeRequest
 */

/**
 * @typedef {{code: string, board: string, downs: string[], weights: number[]}} RangeWeights
 * @typedef {{ranges: string[], pot: number, bet: number, dead: string, cap: number,
 *   small_bet: number | null, bring_in: number | null, bets: number[]}} SpotFields
 * @typedef {{memory: number | null, seconds: number | null, most_bytes: number,
 *   compiling: boolean}} SolverLimits
 * @typedef {{memory: number, street: number, exact: boolean}} SolveEstimate
 * @typedef {{memory: number | null, is_only_way: boolean}} ExactOffer
 * @typedef {{builder: string | null, odds: string}} SolverWays
 * @typedef {{id: string, busy: boolean, memory: number, iterations: number,
 *   exploitability: number | null, seconds: number,
 *   ending: "stopped" | "time" | "abandoned" | null, solution: Solution | null,
 *   street: number | null, spot: SpotFields | null, words: string[],
 *   ways: SolverWays | null}} SolveStatus
 */

/**
 * @typedef {{names: string[], decimals: number, currency: string}} Labels
 * @typedef {{line: string, frequencies: Record<string, number>, hands: string | null,
 *   player: number}} Lock
 * @typedef {{exploitability: number, value: number[], exact: boolean, iterations: number,
 *   target: number | null, stopped_short: boolean, labels: Labels,
 *   readings: string[], dead: string, locks: Lock[]}} Solution
 */

/**
 * @typedef {{weight: number, frequencies: number[], values: number[], value: number}} Play
 * @typedef {Play & {name: string}} Group
 * @typedef {Play & {down: string, low: string, group: string, locked: boolean,
 *   notation: string}} LockableHand
 * @typedef {{actor: number | null, street: number}} LineStep
 * @typedef {{line: string[], path: LineStep[], street: number, boards: string[], pot: number,
 *   to_call: number, actor: number | null, actions: string[], next_cards: string[],
 *   chance: number, exact: boolean, hands: LockableHand[], frequencies: number[],
 *   groups: Group[]}} WalkedPoint
 * @typedef {{rank: string, chance: number, value: number, change: number}} NextCard
 * @typedef {{pot: number, value: number[], players: NextCard[][], deals: Record<string, number>,
 *   exact: boolean}} NextCards
 */

/**
 * @typedef {{spot: SpotFields, reasons: string[], caveats: string[], names: string[],
 *   unit: import("./replayer.js").Unit}} PlayedSpot
 */

export {};
