/** The table of a hand: its game, stakes and stacks, and where you sat. */

import { el } from "../../ui/dom.js";
import { openDialog } from "../../ui/forms/dialog.js";
import { field, form, row, select } from "../../ui/forms/fields.js";
import { selectWith } from "../../ui/forms/menus.js";
import { fold } from "../../ui/settings/choices.js";
import { amountInput, askOffered, stakesFields } from "../../ui/settings/stakes.js";

/** @import { BuiltHand } from "../../protocol/builder.js" */

const CAPS = [...["3", "4", "5"].map((bets) => [bets, `${bets} bets`]), ["none", "No cap"]];
const DEEP = "Deep";

/**
 * @param {BuiltHand} hand
 * @param {(setup: Record<string, string>) => Promise<void>} apply
 */
export async function openSetup({ setup, seats }, apply) {
  const stakes = stakesFields(await askOffered(), setup);
  const places = seats.map((_, seat) => [String(seat + 1), `Seat ${seat + 1}`]);
  const you = select([...places, ["none", "Watching"]], setup.you);
  const cap = selectWith(CAPS, setup.cap ?? "");
  const stacks = stackFields(setup.stacks ?? "", seats.length);

  async function submit() {
    const table = { you: you.value, cap: cap.value, stacks: stacks.read() };
    await apply({ ...stakes.rules(), ...stakes.read(), ...table });
    dialog.close();
  }

  const fields = form(
    { label: "Use this table", submit },
    stakes.preset,
    row(...stakes.amounts),
    row(stakes.game, stakes.betting),
    row(field("You", you), field("Cap", cap), stacks.everyone),
    stacks.each,
  );
  const dialog = openDialog("Stakes and stacks", fields);
}

/**
 * A box for everyone's stack, which fills a box for each seat.
 * @param {string} given one stack, or each with slashes between
 * @param {number} seats
 */
function stackFields(given, seats) {
  const stacks = given.split("/");
  const isSame = stacks.length === 1;
  const all = amountInput(isSame ? given : "", isSame ? DEEP : "Mixed");
  const inputs = Array.from({ length: seats }, (_, seat) =>
    amountInput(stacks[seat] ?? given, DEEP),
  );
  all.addEventListener("input", () => {
    for (const input of inputs) input.value = all.value;
  });
  const boxes = inputs.map((input, seat) => field(`Seat ${seat + 1}`, input));
  const { node } = fold("Each seat's stack", () => "", el("div", { class: "stacks" }, boxes));
  node.open = !isSame;
  const read = () => inputs.map(({ value }) => value.trim()).join("/");
  return { everyone: field("Stacks", all), each: node, read };
}
