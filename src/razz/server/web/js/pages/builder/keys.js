/** A key for each rank, and one for a card that wasn't seen. */

import { HIDDEN, rankFace } from "../../ui/card.js";
import { el, fill } from "../../ui/dom.js";
import { RANKS } from "../../ui/strategy/grid.js";

/** @import { BuiltHand } from "../../protocol/builder.js" */

export const UNSEEN = "x";

/**
 * The keys outlive each redraw, so that a quick second tap is never lost.
 * @param {(card: string) => void} choose
 */
export function rankKeys(choose) {
  const ranks = new Map(
    RANKS.map((rank) => [rank, el("button", { type: "button", onclick: () => choose(rank) })]),
  );
  const props = { type: "button", class: "unseen", "aria-label": "Not seen" };
  const unseen = el("button", { ...props, onclick: () => choose(UNSEEN) }, "?");
  const element = el("div", { class: "rank-keys", role: "group", "aria-label": "Cards" });
  for (const [rank, key] of ranks) key.textContent = rankFace(rank);
  let order = "";

  /**
   * @param {BuiltHand} hand
   * @param {boolean} mayBeUnseen
   * @param {string} [replaced] a card that is being changed, and so is free again
   */
  function draw({ ranks: best, left }, mayBeUnseen, replaced = HIDDEN) {
    if (best !== order) fill(element, ...[...best].map((rank) => ranks.get(rank)), unseen);
    order = best;
    for (const [rank, key] of ranks) key.disabled = !left[rank] && rank !== replaced[0];
    unseen.disabled = !mayBeUnseen;
  }

  return { element, draw };
}
