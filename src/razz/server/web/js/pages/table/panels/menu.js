/** The table's menu. */

import { prefs } from "../../../preferences.js";
import { el } from "../../../ui/dom.js";
import { openDialog } from "../../../ui/forms/dialog.js";
import { button, checkbox, field, nameInput, note, toggle } from "../../../ui/forms/fields.js";
import { live } from "../../../ui/panels/live.js";
import { ask, confirm } from "../../../ui/panels/parts.js";
import {
  openDeal,
  openHands,
  openHost,
  openInvite,
  openLedger,
  openMove,
  openReseat,
  openStandings,
  openSummary,
} from "./on-demand.js";
import { openSit, openTopUp } from "./seat.js";

/** @import { Room } from "../room.js" */

/**
 * @typedef {[offered: unknown, label: string, choose: (room: Room) => unknown]} Item
 */

/** @param {Room} room */
function leave(room) {
  const keepsSeat = room.table.tournament && room.table.status !== "waiting";
  const consequence = keepsSeat
    ? "Your hands are checked or folded, this one too, and you pay antes until you come back or your chips are gone."
    : "You play out any hand that you are in, then leave, and can stay to watch. The ledger keeps your result.";
  confirm("Leave the table?", consequence, "Leave", async () => {
    await room.send({ type: "leave", play_out: true });
    if (keepsSeat && room.you.hints) setTimeout(openSummary, 0, room);
  });
}

/**
 * @param {Room} room
 * @param {boolean} hasLiveHand
 */
function sitOut(room, hasLiveHand) {
  const send = (/** @type {boolean} */ play_out) => room.send({ type: "sit_out", play_out });
  if (!hasLiveHand) return send(false);
  const now = button("Sit out now", () => send(false).then(() => dialog.close()));
  /** @type {HTMLDialogElement} */
  const dialog = ask(
    "Sit out?",
    { label: "After this hand", submit: () => send(true), beside: now },
    note("You are in a hand. If you sit out now, it is checked or folded for you."),
  );
  return dialog;
}

/** @param {Room} room */
function takeHosting(room) {
  const name = nameInput();
  const submit = () => room.send({ type: "take_hosting", name: room.me?.name ?? name.value });
  const why = note("You own this server, so you can become the host. Everyone will see it.");
  ask(
    "Take over hosting",
    { label: "Become host", submit },
    why,
    !room.me && field("Your name", name),
  );
}

/**
 * @param {Room} room
 * @param {() => boolean} hasLiveHand
 * @returns {Item[]}
 */
function seatItems({ me, you, table }, hasLiveHand) {
  const open = table.status !== "ended";
  const seated = open && me && me.table !== null && !me.leaving;
  return [
    [you.buy_in && !seated, "Take a seat", openSit],
    [seated && !me.sitting_out, "Sit out", (room) => sitOut(room, hasLiveHand())],
    [seated && me.sitting_out, "Come back", (room) => room.send({ type: "come_back" })],
    [seated && you.buy_in, "Top up", openTopUp],
    [you.deals.length, "Offer a deal", openDeal],
    [open && me, "Move device", openMove],
    [open && !seated, "I lost my seat", openReseat],
    [seated, "Leave", leave],
  ];
}

/**
 * @param {Room} room
 * @returns {Item[]}
 */
function tableItems({ table, me, you, isHost }) {
  const open = table.status !== "ended";
  return [
    [open, "Invite friends", openInvite],
    [open && isHost, "Host tools", openHost],
    [open && !isHost && you.owner, "Take hosting", takeHosting],
    [table.tournament, "Standings", openStandings],
    [true, "Ledger", openLedger],
    [true, "Past hands", openHands],
    [me, "Your summary", openSummary],
  ];
}

/**
 * @param {string} label
 * @param {import("../../../preferences.js").Pref} name
 */
function preference(label, name) {
  const box = checkbox(prefs.get(name));
  box.onchange = () => prefs.set(name, box.checked);
  return toggle(label, box);
}

/**
 * @param {Room} room
 * @param {() => boolean} hasLiveHand
 */
export function openMenu(room, hasLiveHand) {
  /** @type {(title: string, items: Item[], last?: Node[]) => Node[]} */
  const group = (title, items, last) => {
    const offered = items.filter(([offer]) => offer);
    const buttons = offered.map(([, label, choose]) =>
      button(label, () => {
        dialog.close();
        return choose(room);
      }),
    );
    if (!buttons.length) return [];
    return [el("h3", null, title), el("div", { class: "tiles" }, buttons, last)];
  };
  const pages = () =>
    Object.entries({ "/rules": "Rules", "/club": "Club" }).map(([href, title]) =>
      el("a", { class: "button", href, target: "_blank" }, title),
    );
  /** @type {HTMLDialogElement} */
  const dialog = openDialog(
    "Menu",
    live(() => [
      group("Your seat", seatItems(room, hasLiveHand)),
      group("The table", tableItems(room), pages()),
    ]),
    el("h3", null, "This device"),
    el(
      "div",
      null,
      preference("Four-colour deck", "fourColour"),
      preference("Sound", "sound"),
      preference("Letter shortcuts", "shortcuts"),
    ),
  );
}
