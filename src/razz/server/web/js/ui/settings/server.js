/** What the server offers: the reply to GET /api/server. */

import { api } from "../../api.js";
import { load, save } from "../../store.js";

/** @import { Server } from "../../protocol/card-room.js" */
/** @import { Level } from "../../protocol/table.js" */

/**
 * @typedef {Omit<Level, "minutes"> & {min_buy_in: number, max_buy_in: number}} Stakes
 */

/** @returns {Promise<Server>} */
export const askServer = () => api("/api/server");

/** @param {Server} server */
export const levels = ({ bots }) => bots.map(({ name, title }) => [name, title]);

/** The level of bot that this person last chose to practise against. */
export const usualLevel = () => load("level") ?? "medium";

/** @param {string} level */
export const rememberLevel = (level) => save("level", level);
