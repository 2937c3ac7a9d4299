/** Links to hand on: the invite, and the private one that moves a seat. */

import { el } from "../../../ui/dom.js";
import { openDialog } from "../../../ui/forms/dialog.js";
import { button, note } from "../../../ui/forms/fields.js";
import { live } from "../../../ui/panels/live.js";
import { loaded } from "../../../ui/panels/parts.js";
import { shareable } from "../../../ui/shareable.js";
import { hasFreeSeat } from "../next-step.js";

/** @import { Room } from "../room.js" */

/**
 * At a full table a friend could only watch, so say that, and let the host free a bot's seat.
 * @param {Room} room
 */
function fullTable(room) {
  if (hasFreeSeat(room)) return [];
  const { players, settings, status } = room.table;
  if (settings.tournament?.most_entrants)
    return [note("The field is full, so a friend can only watch.")];
  const seated = players.filter((player) => player.seat !== null);
  if (seated.some((player) => player.leaving)) return [note("A seat is free after this hand.")];
  // Once a tournament has started, its bots have chips in play.
  const mayRemove = room.isHost && (!settings.tournament || status === "waiting");
  const can = settings.tournament ? "watch" : "watch, and wait for one";
  const bot = mayRemove && seated.filter((player) => player.bot).at(-1);
  return [
    el("p", { class: "caution" }, `Every seat is taken, so a friend can only ${can}.`),
    bot && button(`Free ${bot.name}'s seat`, () => room.send({ type: "remove", player: bot.id })),
  ];
}

/** @param {Room} room */
export function openInvite(room) {
  const link = loaded(() => shareable("Invite link", `/t/${room.id}`));
  openDialog(
    "Invite friends",
    note("Friends need only this link and a name."),
    live(() => fullTable(room)),
    link,
  );
}

/** @param {Room} room */
export function openMove(room) {
  const link = loaded(async () => {
    const { code } = await room.send({ type: "move_link" });
    return shareable("Private link", `/t/${room.id}#move=${code}`);
  });
  const advice = () => {
    if (room.me)
      return [
        note("Keep this link private: whoever opens it takes your seat and cards. It works once."),
      ];
    link.remove();
    return [note("Your seat has moved to the other device.")];
  };
  openDialog("Move to another device", live(advice, el("div", { role: "status" })), link);
}
