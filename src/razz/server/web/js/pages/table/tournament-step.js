/** What a tournament asks of a player between hands, and why their table is not dealing. */

import { chips } from "../../ui/dom.js";

/** @import { Room } from "./room.js" */
/** @import { Panels, Prompt } from "./dock.js" */

const HOLDS = {
  deal: "A deal is offered. Waiting for the other tables.",
  break: "It is time for a break.",
  "final-table": "The final table is drawn once every table has stopped.",
  "hand-for-hand": "Hand for hand: waiting for the other tables.",
  players: "Waiting for players from other tables.",
};

/**
 * An add-on or a deal that awaits the viewer.
 * @param {Room} room
 * @param {Panels} panels
 * @returns {Prompt | null}
 */
export function offer(room, panels) {
  const { table, me, you } = room;
  const [addOn, deal] = [table.settings.tournament?.add_on, table.tournament?.deal];
  if (you.add_on && addOn) {
    const label = `Add on ${chips(addOn.chips)} for ${chips(addOn.price)}`;
    const controls = [{ label, look: "primary", run: () => room.send({ type: "add_on" }) }];
    return { text: "The add-on is offered until the break ends.", controls, call: "Add-on" };
  }
  if (!deal?.shares.length) return null;
  const mine = deal.shares.find((share) => share.player === me?.id);
  const controls = [{ label: "See the deal", look: "primary", run: panels.openDeal }];
  if (mine && !mine.accepted) {
    return { text: `A deal would give you ${chips(mine.prize)}.`, controls, call: "A deal" };
  }
  return { text: "Play has stopped until all accept the deal, or one declines.", controls };
}

/**
 * @param {Room} room
 * @returns {Prompt | null}
 */
export function hold(room) {
  const { hold, tournament } = room.table;
  if (!hold) return tournament?.left === 1 ? { text: "Waiting to see if anyone rebuys." } : null;
  const end = { label: "End the break", run: () => room.send({ type: "end_break" }) };
  return { text: HOLDS[hold], controls: hold === "break" && room.isHost ? [end] : [] };
}
