/** What the client sends over a table's socket. */

/** @import { DealMethod, Rules, Settings } from "./table.js" */

/**
 * Settings as a form gives them. The server fills in the rest, and checks the choices of words.
 * @typedef {Partial<Omit<Settings, "rules">> & {rules?: Partial<Omit<Rules, "betting" | "odd_chip">
 *   & {betting: string, odd_chip: string}>}} SettingsRequest
 */

/** @typedef {{type: "hello", secret: string}} Hello */

/**
 * @typedef {{id?: string} & (
 *   | {type: "act", turn: string, action: string, amount?: number | null}
 *   | {type: "hint", turn: string, reading?: import("./coach.js").Reading}
 *   | {type: "skip", hand: number}
 *   | {type: "offer_deal", method: DealMethod}
 *   | {type: "answer_deal", deal: number, accept: boolean}
 *   | {type: "show" | "come_back" | "withdraw" | "add_on" | "move_link" | "ping"}
 *   | {type: "leave" | "sit_out", play_out?: boolean}
 *   | {type: "join" | "wait" | "take_hosting", name: string}
 *   | {type: "sit", name: string, chips?: number | null, seat?: number | null}
 *   | {type: "top_up", chips: number}
 *   | {type: "chat", text: string}
 *   | {type: "claim", code: string}
 *   | {type: "ask_reseat", player: number}
 *   | {type: "start" | "pause" | "resume" | "end" | "end_break"}
 *   | {type: "answer", request: number, approve: boolean}
 *   | {type: "add_bot", bot: string}
 *   | {type: "remove" | "hand_over" | "sit_player_out", player: number}
 *   | {type: "correct", player: number, chips: number}
 *   | {type: "configure", settings: SettingsRequest}
 * )} ClientMessage
 */

export {};
