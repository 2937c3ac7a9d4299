/** The hand as a row of cards for each seat. Any card can be pressed to change it. */

import { cardElement, cardName, HIDDEN } from "../../ui/card.js";
import { el } from "../../ui/dom.js";
import { openDialog } from "../../ui/forms/dialog.js";
import { note } from "../../ui/forms/fields.js";
import { pills } from "../../ui/settings/choices.js";
import { titled } from "../../ui/strategy/play.js";
import { rankKeys, UNSEEN } from "./keys.js";

/** @import { BuiltHand, BuiltSeat, Step } from "../../protocol/builder.js" */

/** @typedef {(step: Step) => void} Take */

const PLACES = ["first down", "second down", "door", "fourth", "fifth", "sixth", "seventh"];
const DOWN = [0, 1, 6];
const SUITS = [
  ["", "Any"],
  ["c", "Clubs"],
  ["d", "Diamonds"],
  ["h", "Hearts"],
  ["s", "Spades"],
];

/**
 * @param {BuiltHand} hand
 * @param {Take} take
 */
export function drawSeats(hand, take) {
  const common = hand.common && cardButton(hand, null, 6, hand.common, take);
  return [
    el("p", { class: "table-facts" }, el("span", null, hand.title), common),
    el(
      "ol",
      { "aria-label": "Seats, clockwise" },
      hand.seats.map((seat, number) => seatRow(hand, seat, number, take)),
    ),
  ];
}

/**
 * @param {BuiltHand} hand
 * @param {BuiltSeat} seat
 * @param {number} number
 * @param {Take} take
 */
function seatRow(hand, { name, cards, is_out, note: said, stack, skip }, number, take) {
  const next = hand.wanted?.seat === number ? hand.wanted.place : null;
  const slots = PLACES.map((_, place) => {
    const card = cards[place];
    const slot = card ? cardButton(hand, number, place, card, take) : el("span", { class: "slot" });
    slot.classList.toggle("wanted", place === next);
    slot.classList.toggle("down", DOWN.includes(place));
    return slot;
  });
  const jump = {
    type: "button",
    class: "skip",
    "aria-label": `${titled(skip ?? "")} to here: ${name}`,
    onclick: () => take({ type: "skip", seat: number }),
  };
  const row = el(
    "li",
    { "aria-current": number === hand.actor || next !== null || null },
    el("span", { class: "who" }, el("bdi", null, name), stack && el("small", null, stack)),
    el("span", { class: "slots" }, slots),
    skip && !said ? el("button", jump, `${titled(skip)} to here`) : el("span", null, said),
  );
  row.classList.toggle("out", is_out);
  row.classList.toggle("own", number === hand.hero);
  return row;
}

/**
 * @param {BuiltHand} hand
 * @param {number | null} seat none for the common card
 * @param {number} place
 * @param {string} card
 * @param {Take} take
 */
function cardButton(hand, seat, place, card, take) {
  const title = seat === null ? "Common card" : `${hand.seats[seat]?.name}, ${PLACES[place]} card`;
  const mayBeUnseen = seat !== null && DOWN.includes(place);
  const change = (/** @type {string} */ to) => take({ type: "change", seat, place, card: to });
  const props = {
    type: "button",
    class: "slot",
    "aria-label": `${title}: ${card === HIDDEN ? "not seen" : cardName(card)}`,
    "data-focus": `${seat}-${place}`,
    onclick: () => chooseCard(hand, title, card, mayBeUnseen, change),
  };
  return el("button", props, cardElement(card));
}

/**
 * @param {BuiltHand} hand
 * @param {string} title
 * @param {string} card
 * @param {boolean} mayBeUnseen
 * @param {(card: string) => void} change
 */
function chooseCard(hand, title, card, mayBeUnseen, change) {
  let suit = "";
  const keys = rankKeys((rank) => {
    dialog.close();
    change(rank === UNSEEN ? rank : rank + suit);
  });
  keys.draw(hand, mayBeUnseen, card);
  const suits = pills("Suit, if it matters", SUITS, suit, (chosen) => {
    suit = chosen;
  });
  const advice = !mayBeUnseen && note("Forgotten? A high card changes the advice least.");
  const dialog = openDialog(title, suits, keys.element, advice);
}
