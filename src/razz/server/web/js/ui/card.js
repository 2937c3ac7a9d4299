/** One playing card, written as the server writes it: "As", "Td", "7" with no suit, or "??" when hidden. */

import { el } from "./dom.js";

export const HIDDEN = "??";

/** @type {Record<string, string>} */
const NAMES = {
  A: "ace",
  T: "10",
  J: "jack",
  Q: "queen",
  K: "king",
  c: "clubs",
  d: "diamonds",
  h: "hearts",
  s: "spades",
};

/** @param {string} rank */
export const rankFace = (rank) => (rank === "T" ? "10" : rank);

/** @param {string} rank */
export const rankName = (rank) => NAMES[rank] ?? rank;

/** @param {string} card */
export const cardName = (card) =>
  card === HIDDEN ? "hidden card" : [...card].map(rankName).join(" of ");

/**
 * Draw a card. Its width is the CSS variable `--card`.
 * @param {string} card
 */
export function cardElement(card) {
  const image = { role: "img", "aria-label": cardName(card) };
  if (card === HIDDEN) return el("span", { class: "card back", ...image });
  const [rank = "", suit] = card;
  const props = { class: "card", "data-rank": rank, "data-suit": suit, ...image };
  return el("span", props, rankFace(rank));
}
