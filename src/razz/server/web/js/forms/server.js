/** What the server offers: the reply to GET /api/server. */

import { api } from "../api.js";
import { load, save } from "../store.js";

/**
 * @import { Level, TournamentSettings } from "../protocol.js"
 * @typedef {Omit<Level, "minutes"> & {min_buy_in: number, max_buy_in: number}} Stakes
 * @typedef {{title: string, betting: "limit" | "pot-limit"}} Preset
 * @typedef {object} Server
 * @property {string} url
 * @property {"computer" | "lan" | "public"} reach
 * @property {boolean} owner
 * @property {boolean} may_host
 * @property {{name: string, title: string}[]} bots
 * @property {(Preset & {name: string})[]} games
 * @property {(Preset & Stakes & {usual_buy_in: number})[]} stakes
 * @property {(Preset & {tournament: TournamentSettings})[]} tournaments
 */

/** @returns {Promise<Server>} */
export const askServer = () => api("/api/server");

/** @param {Server} server */
export const levels = ({ bots }) => bots.map(({ name, title }) => [name, title]);

/** The level of bot that this person last chose to practise against. */
export const usualLevel = () => load("level") ?? "medium";

/** @param {string} level */
export const rememberLevel = (level) => save("level", level);
