/** Who to draw in each seat, from the table's players and the hand in view. */

/** @import { Player, Table } from "../../protocol/table.js" */

/** @import { Hand, Scene } from "../../ui/felt/scene.js" */
/** @import { Occupant } from "../../ui/felt/seat.js" */

/**
 * A hand stays on the felt after it ends, but not in front of someone who has since sat down.
 * @param {Table} table
 * @param {Scene} scene
 * @param {boolean} isSettled whether the table's stacks include this hand's result
 */
export function seatPlayers(table, scene, isSettled) {
  /** @type {Record<number, Occupant>} */
  const occupants = {};
  /** @type {Record<number, Hand>} */
  const hands = {};
  for (let seat = 0; seat < table.settings.seats; seat++) {
    const player = table.players.find((other) => other.seat === seat);
    const hand = scene.hands[seat];
    if (hand && (player ? player.name === hand.name : !isSettled || hand.shown)) {
      hands[seat] = hand;
      occupants[seat] = { name: hand.name, stack: hand.stack };
    }
    if (player) {
      const stack = (isSettled ? player : (hands[seat] ?? player)).stack;
      const isBot = !!player.bot;
      const role = player.bot ? level(player.bot) : player.id === table.host ? "Host" : undefined;
      occupants[seat] = { name: player.name, stack, role, isBot, status: status(player, table) };
    }
  }
  return { occupants, hands };
}

/** @param {string} kind */
const level = (kind) => (kind === "book" ? "medium" : kind);

/**
 * @param {Player} player
 * @param {Table} table
 */
function status(player, table) {
  if (table.status === "ended") return undefined;
  if (player.leaving) return "Leaving";
  if (player.sitting_out) return "Sitting out";
  if (!player.connected && !player.bot) return "Offline";
  return player.stack + player.pending ? undefined : "No chips";
}
