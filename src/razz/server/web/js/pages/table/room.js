/** The live table, as the parts of its page see it. */

/** @import { ClientMessage } from "../../protocol/messages.js" */
/** @import { Ok, Player, Table, You } from "../../protocol/table.js" */

/**
 * @typedef {object} Room
 * @property {string} id the game's, which stands for all of its tables
 * @property {Table} table
 * @property {You} you
 * @property {Player | null} me
 * @property {boolean} isHost
 * @property {boolean} isOnline
 * @property {(message: ClientMessage) => Promise<Ok>} send rejects with an Error to show
 */

export {};
