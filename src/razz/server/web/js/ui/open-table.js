/** Opening a table, and going to it. */

import { api, rememberedName } from "../api.js";
import { usualLevel } from "./settings/server.js";

/** @import { NewTable, OpenedTable } from "../protocol/card-room.js" */

const PRACTICE_BOTS = 5;
/** A practice table seats you, the bots, and a friend whom you invite. */
const PRACTICE_SEATS = PRACTICE_BOTS + 2;

/** @param {NewTable} table */
export async function openTable(table, isForClub = false) {
  /** @type {OpenedTable} */
  const { id } = await api(isForClub ? "/api/club/games" : "/api/tables", table);
  location.assign(isForClub && table.settings.starts_at ? "/club" : `/t/${id}`);
  // Stay busy while the page loads, or a second click would open a second table.
  await new Promise((resolve) => addEventListener("pagehide", resolve, { once: true }));
}

export const playNow = () =>
  openTable({
    name: rememberedName() || "Guest",
    settings: { title: "Practice table", seats: PRACTICE_SEATS, clock: null },
    bots: Array(PRACTICE_BOTS).fill(usualLevel()),
    start: true,
  });
