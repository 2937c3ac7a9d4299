/** Getting a seat and chips. Each form sends one id, so that a double click buys only once. */

import { newId, rememberName } from "../api.js";
import { chips, toast } from "../dom.js";
import { button, field, nameInput, note, numberInput, select } from "../forms/fields.js";
import { save } from "../store.js";
import { ask } from "./parts.js";

/** @import { Room } from "../protocol.js" */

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
  const { chip_value, currency } = room.table.settings;
  const input = numberInput(room.you.buy_in?.usual ?? 0);
  input.onfocus = () => input.select();
  const worth = chip_value ? ` A chip is worth ${currency}${chip_value}.` : "";
  return { input, node: field(label, input, range(room) + worth) };
}

/** @param {Room} room */
const approvalNote = (room) =>
  room.table.settings.approve_buy_ins && !room.isHost && note("The host will be asked to approve.");

/** @param {Room} room */
const othersThanMe = ({ table, me }) =>
  table.players.filter((player) => !player.bot && player.id !== me?.id);

/**
 * @param {Room} room
 * @param {number} [seat]
 */
export function openSit(room, seat) {
  const { tournament, chip_value, currency } = room.table.settings;
  const [id, name, amount] = [newId(), nameInput(), chipsField(room)];
  const [isNew, isRebuy] = [!room.me, Boolean(room.me?.place)];
  const submit = async () => {
    const bought = tournament || !room.you.buy_in ? undefined : Number(amount.input.value);
    await room.send({ type: "sit", id, seat, name: room.me?.name ?? name.value, chips: bought });
    if (isNew) rememberName(name.value.trim());
  };
  const lost = () => {
    dialog.close();
    openReseat(room);
  };
  const beside = isNew && button("I lost my seat", lost, { class: "quiet" });
  const worth = chip_value ? `, at ${currency}${chip_value} each,` : "";
  /** @type {HTMLDialogElement} */
  const dialog = ask(
    isRebuy ? "Rebuy" : "Take a seat",
    { label: isRebuy ? "Rebuy" : "Sit down", submit, beside },
    note(room.table.description),
    isNew && field("Your name", name),
    tournament
      ? note(
          `A buy-in of ${chips(tournament.buy_in)}${worth} gets ${chips(tournament.stack)} chips.`,
        )
      : room.you.buy_in && amount.node,
    approvalNote(room),
  );
}

/** @param {Room} room */
export function openTopUp(room) {
  const [id, { input, node }] = [newId(), chipsField(room, "Chips to add")];
  input.autofocus = true;
  const submit = () => room.send({ type: "top_up", id, chips: Number(input.value) });
  const timing = note("They join your stack between hands.");
  ask("Top up", { label: "Add chips", submit }, node, timing, approvalNote(room));
}

/** @param {Room} room */
export function openReseat(room) {
  const people = othersThanMe(room);
  if (!people.length) return toast("Nobody else has had a seat here.");
  const who = select(people.map((player) => [player.id, player.name]));
  const submit = async () => {
    const { code } = await room.send({ type: "ask_reseat", player: people[who.selectedIndex]?.id });
    save(`reseat.${room.id}`, code ?? "");
    dispatchEvent(new Event("reseat"));
  };
  ask(
    "Get your seat back",
    { label: "Ask the host", submit },
    note("The host can move your seat to this browser. You will get a code to tell them."),
    note("If you are in a hand when they approve, it is checked or folded."),
    field("Who are you?", who),
  );
}
