/** The count of each rank that has been face up in this hand. */

import { rankFace, rankName } from "../card.js";
import { el, fill } from "../dom.js";
import { exposedRanks } from "./scene.js";

const SUITS = 4;

export function createTracker() {
  const list = el("ul", { "aria-label": "Exposed ranks" });
  const key = el(
    "p",
    { class: "tracker-key", "aria-hidden": true },
    el("span", {}, el("i", { class: "pip showing" }), "showing"),
    el("span", {}, el("i", { class: "pip folded" }), "folded"),
  );
  return {
    element: el("div", { class: "tracker" }, list, key),

    /** @param {import("./scene.js").Scene} scene */
    draw(scene) {
      fill(list, exposedRanks(scene).map(rankCell));
    },
  };
}

/** @param {{rank: string, exposed: number, folded: number}} count */
function rankCell({ rank, exposed, folded }) {
  const label = `${rankName(rank)}: ${exposed} seen, ${folded} of them folded`;
  const pips = Array.from({ length: SUITS }, (_, i) => {
    const state = i < exposed - folded ? "showing" : "folded";
    return el("i", { class: i < exposed ? `pip ${state}` : "pip" });
  });
  return el(
    "li",
    { class: exposed ? "seen" : null },
    el(
      "span",
      { role: "img", "aria-label": label, title: label },
      el("b", {}, rankFace(rank)),
      pips,
    ),
  );
}
