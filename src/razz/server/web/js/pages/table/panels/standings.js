/** A tournament's lobby in brief: its tables, places, prizes and levels. */

import { chips, el } from "../../../ui/dom.js";
import { openDialog } from "../../../ui/forms/dialog.js";
import { note } from "../../../ui/forms/fields.js";
import * as sections from "../../../ui/tournament/sections.js";
import { withLobby } from "./field.js";

/** @import { Room } from "../room.js" */
/** @import { Lobby } from "../../../protocol/tournaments.js" */

/**
 * @param {Room} room
 * @param {Lobby} lobby
 */
function content({ you }, lobby) {
  const { left = 0, entrants = 0, average = 0 } = lobby.tournament ?? {};
  const tables = lobby.tables.map((table) => sections.watchLink(lobby, table, you.player));
  const isOn = lobby.status !== "ended";
  return [
    isOn && left > 0 && note(`${left} of ${entrants} left, with ${chips(average)} on average.`),
    sections.ownRank(lobby, you.player),
    isOn && tables.length > 1 && el("nav", { class: "take-away", "aria-label": "Tables" }, tables),
    sections.standings(lobby, you.player),
    el("h3", null, sections.poolTitle(lobby)),
    sections.prizes(lobby),
    el("h3", null, "Levels"),
    sections.levels(lobby),
  ];
}

/** @param {Room} room */
export function openStandings(room) {
  const link = { class: "button", href: `/tournaments/${room.id}`, target: "_blank" };
  const lobby = withLobby(room, (lobby) => content(room, lobby));
  openDialog("Standings", el("a", link, "Open the lobby and clock"), lobby);
}
