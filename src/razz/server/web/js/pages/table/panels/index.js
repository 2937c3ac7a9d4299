/** The dialogs around the table, and the bar of requests above it. */

import { el } from "../../../ui/dom.js";
import { live, updateAll } from "../../../ui/panels/live.js";
import { openMenu } from "./menu.js";
import {
  openDeal,
  openHands,
  openHost,
  openInvite,
  openLedger,
  openStandings,
  openSummary,
} from "./on-demand.js";
import { requestLines } from "./requests.js";
import { openSit, openTopUp, openWait } from "./seat.js";

/** @import { Room } from "../room.js" */

/**
 * @param {Room} room whose table may arrive later
 * @param {() => boolean} hasLiveHand whether the viewer could still have to act in this hand
 */
export function createPanels(room, hasLiveHand) {
  const bar = el("div", { class: "requests", role: "status" });
  // The code of a request to be reseated can arrive after the update that lists the request.
  addEventListener("reseat", updateAll);
  return {
    render: updateAll,
    requestsBar: live(() => (room.table ? requestLines(room) : []), bar),
    openSit: (/** @type {number | undefined} */ seat = undefined) => openSit(room, seat),
    openWait: () => openWait(room),
    openDeal: () => openDeal(room),
    openTopUp: () => openTopUp(room),
    openInvite: () => openInvite(room),
    openMenu: () => openMenu(room, hasLiveHand),
    openHost: () => openHost(room),
    openLedger: () => openLedger(room),
    openHands: () => openHands(room),
    openSummary: () => openSummary(room),
    openStandings: () => openStandings(room),
  };
}
