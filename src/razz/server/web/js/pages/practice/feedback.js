/** What a person is told once they have answered. */

import { cardElement } from "../../ui/card.js";
import { advice, source } from "../../ui/coach/advice.js";
import { chips, el } from "../../ui/dom.js";

/** @import { Drill, DrillResult } from "../../protocol/practice.js" */

let hasOpenedRange = false;

/**
 * @param {DrillResult} result
 * @returns {{verdict: string, text: string}}
 */
export function headline({ choices, choice }) {
  const { verdict = "right", big_bets = null } = choices[choice] ?? {};
  if (verdict === "right") return { verdict, text: "Right" };
  if (verdict === "close") return { verdict, text: "Close enough: that is fine too" };
  if (big_bets === null) return { verdict, text: "Not quite" };
  return { verdict, text: `That costs about ${big_bets.toFixed(2)} big bets` };
}

/**
 * @param {Drill} drill
 * @param {DrillResult} result
 */
export function explanation({ names }, { hint, why, cards, remark, origin, builder, choices }) {
  if (!hint) {
    const shown = el("p", { class: "answer-cards" }, cards.map(cardElement));
    return [shown, el("p", { "data-terms": true }, why)];
  }
  const link = builder && el("a", { href: builder }, "Explore this spot");
  const hasLosses = choices.some(({ verdict }) => verdict === "wrong");
  return [
    hasLosses && el("p", { class: "unit" }, "Losses are in big bets, on average."),
    origin && el("p", { class: "origin" }, origin),
    remark && el("p", { class: "muted" }, remark),
    ...advice(hint, chips, { names }),
    el("p", { class: "beyond" }, source(hint.solved), link),
  ];
}

/**
 * Bring an explanation into view, as far as the words on the range. That starts open, and then
 * stays as the person leaves it.
 * @param {HTMLElement} feedback
 */
export function reveal(feedback) {
  const range = feedback.querySelector("details");
  if (range && !hasOpenedRange) {
    range.open = true;
    hasOpenedRange = true;
  }
  const words = range?.open ? range.querySelector("p") : null;
  (words ?? feedback).scrollIntoView({ block: "nearest" });
}
