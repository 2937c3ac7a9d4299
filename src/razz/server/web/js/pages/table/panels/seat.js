/** Getting a seat and chips. Each form sends one id, so that a double click buys only once. */

import { newId, rememberName } from "../../../api.js";
import { signInOffer } from "../../../ui/club.js";
import { chips, el } from "../../../ui/dom.js";
import {
  button,
  field,
  nameInput,
  note,
  numberInput,
  wholeNumber,
} from "../../../ui/forms/fields.js";
import { ask, live } from "../../../ui/panels/parts.js";
import { openReseat } from "./on-demand.js";

/** @import { Room } from "../room.js" */

/**
 * The chips that may be bought, and why if that is not plain.
 * @param {Room} room
 */
function range({ you, me, table }) {
  const { least = 0, most = 0 } = you.buy_in ?? {};
  const { min_buy_in, max_buy_in } = table.settings;
  const span =
    least === most ? `Exactly ${chips(least)}` : `From ${chips(least)} to ${chips(most)}`;
  if (me?.seat === null && least > min_buy_in) {
    return `${span}: you left with ${chips(least)}, and can't come back with less.`;
  }
  return least === most ? `${span}: the largest buy-in is ${chips(max_buy_in)}.` : `${span}.`;
}

/** @param {Room} room */
function chipsField(room, label = "Chips") {
  const input = numberInput(room.you.buy_in?.usual ?? 0, "chips");
  input.onfocus = () => input.select();
  const help = () => {
    const { chip_value, currency } = room.table.settings;
    const worth = chip_value ? ` A chip is worth ${currency}${chip_value}.` : "";
    return [room.you.buy_in ? range(room) + worth : "No chips can be bought now."];
  };
  return { input, node: field(label, input, live(help, el("span"))) };
}

/** @param {Room} room */
function entryNote(room) {
  const { tournament, chip_value, currency } = room.table.settings;
  if (!tournament) return false;
  const digits = { minimumFractionDigits: 2, maximumFractionDigits: 6 };
  const price = (tournament.buy_in * Number(chip_value)).toLocaleString("en-US", digits);
  const worth = chip_value ? ` (${currency}${price})` : "";
  return note(
    `A buy-in of ${chips(tournament.buy_in)}${worth} gets ${chips(tournament.stack)} chips.`,
    tournament.bounty > 0 && ` ${chips(tournament.bounty)} of it is the bounty on you.`,
    tournament.most_entrants !== null && " Seats are drawn at random.",
  );
}

/** @param {Room} room */
const approvalNote = (room) =>
  room.table.settings.approve_buy_ins && !room.isHost && note("The host will be asked to approve.");

/**
 * @param {Room} room
 * @param {number} [seat]
 */
export function openSit(room, seat) {
  const { tournament } = room.table.settings;
  const [id, name, amount] = [newId(), nameInput(), chipsField(room)];
  const [isNew, isRebuy] = [!room.me, Boolean(room.me?.out)];
  const submit = async () => {
    const bought = tournament || !room.you.buy_in ? undefined : wholeNumber(amount.input);
    await room.send({ type: "sit", id, seat, name: room.me?.name ?? name.value, chips: bought });
    if (isNew) rememberName(name.value.trim());
  };
  const lost = () => {
    dialog.close();
    return openReseat(room);
  };
  const beside = isNew && button("I lost my seat", lost, { class: "quiet" });
  /** @type {HTMLDialogElement} */
  const dialog = ask(
    isRebuy ? "Rebuy" : "Take a seat",
    { label: isRebuy ? "Rebuy" : "Sit down", submit, beside },
    live(() => [note(room.table.description), entryNote(room), approvalNote(room)]),
    isRebuy && rebuyCountdown(room),
    isNew && signInOffer(room.id),
    isNew && field("Your name", name),
    !tournament && room.you.buy_in && amount.node,
  );
}

/**
 * A line that the table's header fills with the time left. It closes its dialog when that runs out.
 * @param {Room} room
 */
function rebuyCountdown(room) {
  const watcher = el("span", { hidden: true });
  live(() => {
    if (!room.you.buy_in) watcher.closest("dialog")?.close();
    return [];
  }, watcher);
  return el("p", null, el("b", { class: "rebuy-countdown" }), watcher);
}

/** @param {Room} room */
export function openTopUp(room) {
  const [id, { input, node }] = [newId(), chipsField(room, "Chips to add")];
  input.autofocus = true;
  const submit = () => room.send({ type: "top_up", id, chips: wholeNumber(input) });
  const notes = live(() => [note("They join your stack between hands."), approvalNote(room)]);
  ask("Top up", { label: "Add chips", submit }, node, notes);
}

/** @param {Room} room */
export function openWait(room) {
  if (room.me) return room.send({ type: "wait", name: room.me.name });
  const name = nameInput();
  const submit = async () => {
    await room.send({ type: "wait", name: name.value });
    rememberName(name.value.trim());
  };
  return ask(
    "Wait for a seat",
    { label: "Join the list", submit },
    note("When your turn comes, a seat is kept for you for a minute. Keep this page open."),
    signInOffer(room.id),
    field("Your name", name),
  );
}
