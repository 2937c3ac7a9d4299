/** Offering a deal, and answering one. */

import { chips, el } from "../../../ui/dom.js";
import { openDialog } from "../../../ui/forms/dialog.js";
import { button, note } from "../../../ui/forms/fields.js";
import { figures, live } from "../../../ui/panels/parts.js";

/** @import { Room } from "../room.js" */
/** @import { Deal, DealMethod } from "../../../protocol/table.js" */

/** @type {Record<DealMethod, {name: string, meaning: string}>} */
const METHODS = {
  chips: {
    name: "By chips",
    meaning: "Each gets the lowest prize left, and the rest is shared by chips.",
  },
  icm: {
    name: "By ICM",
    meaning: "Each gets what their stack would win on average, which is kinder to short stacks.",
  },
};

/** @param {Room} room */
function choices(room) {
  const offers = room.you.deals.map((method) => [
    button(METHODS[method].name, () => room.send({ type: "offer_deal", method })),
    el("small", null, METHODS[method].meaning),
  ]);
  return [
    note("Play stops after this hand. Everyone left sees the figures, and all must accept."),
    ...offers,
  ];
}

/**
 * @param {Room} room
 * @param {Deal} deal
 */
function terms(room, { id, method, by, shares }) {
  const mine = shares.findIndex((share) => share.player === room.me?.id);
  const rows = shares.map(({ name, stack, prize, accepted }) => [
    name,
    chips(stack),
    chips(prize),
    accepted ? "Accepts" : "–",
  ]);
  /** @type {(label: string, accept: boolean) => Node} */
  const answer = (label, accept) =>
    button(label, () => room.send({ type: "answer_deal", deal: id, accept }), {
      class: accept ? "primary" : null,
      value: id,
    });
  const hasBounty = Boolean(room.table.settings.tournament?.bounty);
  const isOwn = by === room.me?.name;
  const offer = isOwn ? "You offer a deal" : `${by} offers a deal`;
  return [
    note(`${offer}. ${METHODS[method].name}: ${METHODS[method].meaning}`),
    rows.length
      ? figures(["Player", "Chips", "Prize", "Answer"], rows, mine)
      : note("The figures come once every hand is over."),
    hasBounty && el("small", null, "Each also keeps their own bounty, and those they have won."),
    el(
      "div",
      { class: "tiles" },
      (room.isHost || room.me?.table) && answer(isOwn ? "Withdraw" : "Decline", false),
      shares[mine]?.accepted === false && answer("Accept", true),
    ),
  ];
}

/** @param {Room} room */
export function openDeal(room) {
  let hasSeenOffer = false;
  const content = live(() => {
    const deal = room.table.tournament?.deal;
    if (!deal && (hasSeenOffer || !room.you.deals.length)) queueMicrotask(() => dialog.close());
    hasSeenOffer = Boolean(deal);
    return deal ? terms(room, deal) : choices(room);
  });
  /** @type {HTMLDialogElement} */
  const dialog = openDialog("A deal", content);
}
