/** The panels whose code is loaded when they are first opened, which keeps the table's page light. */

/** @import { Room } from "../room.js" */

/**
 * A browser remembers an import that failed until the page is reloaded, so none is tried offline.
 * @param {() => Promise<(room: Room) => unknown>} load
 * @returns {(room: Room) => Promise<unknown>}
 */
const onDemand = (load) => async (room) => {
  if (!room.isOnline) throw new Error("Not connected. Try again in a moment.");
  return (await load())(room);
};

export const openDeal = onDemand(async () => (await import("./deal.js")).openDeal);
export const openHands = onDemand(async () => (await import("./hands.js")).openHands);
export const openHost = onDemand(async () => (await import("./host.js")).openHost);
export const openInvite = onDemand(async () => (await import("./links.js")).openInvite);
export const openLedger = onDemand(async () => (await import("./ledger.js")).openLedger);
export const openMove = onDemand(async () => (await import("./links.js")).openMove);
export const openReseat = onDemand(async () => (await import("./reseat.js")).openReseat);
export const openStandings = onDemand(async () => (await import("./standings.js")).openStandings);
export const openSummary = onDemand(async () => (await import("./summary.js")).openSummary);
