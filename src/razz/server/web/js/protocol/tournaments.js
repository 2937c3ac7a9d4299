/** What a tournament's lobby shows. */

/** @import { Player, Settings, Table, Tournament } from "./table.js" */

/** @typedef {{id: string, number: number, players: number}} LobbyTable */

/** @typedef {Player & {chips: number}} Standing */

/**
 * @typedef {object} Lobby
 * @property {string} id
 * @property {Settings} settings
 * @property {Table["status"]} status
 * @property {Tournament | null} tournament
 * @property {LobbyTable[]} tables
 * @property {Standing[]} standings
 * @property {Player[]} others
 */

export {};
