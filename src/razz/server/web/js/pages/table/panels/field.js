/** Everyone in a tournament. A table's own updates list only the players who are at it. */

import { api } from "../../../api.js";
import { fetched, refresh } from "../../../ui/panels/live.js";
import { REFRESH_MS } from "../../../ui/tournament/sections.js";

/** @import { Room } from "../room.js" */
/** @import { Player } from "../../../protocol/table.js" */
/** @import { Lobby } from "../../../protocol/tournaments.js" */
/** @import { Content } from "../../../ui/panels/live.js" */

/** @type {(room: Room) => Promise<Lobby>} */
const askLobby = (room) => api(`/api/tournaments/${room.id}`);

/**
 * A block that follows the whole tournament for as long as it is on the page.
 * @param {Room} room
 * @param {(lobby: Lobby) => Content} build
 */
export function withLobby(room, build) {
  const node = fetched(async () => build(await askLobby(room)));
  const timer = setInterval(
    () => (node.isConnected ? refresh(node) : clearInterval(timer)),
    REFRESH_MS,
  );
  return node;
}

/**
 * All who have a name in the game, by name. That order holds still while stacks change.
 * @param {Lobby} lobby
 * @returns {Player[]}
 */
export const everyone = ({ standings, others }) =>
  [...standings, ...others].sort((a, b) => a.name.localeCompare(b.name, [], { numeric: true }));

/** @param {Room} room */
export const askEveryone = async (room) =>
  room.table.id === room.id ? room.table.players : everyone(await askLobby(room));
