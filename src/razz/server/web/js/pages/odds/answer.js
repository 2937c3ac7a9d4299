/** The Odds page's answer: each hand's equity, and the charts under it. */

import { cardElement, HIDDEN } from "../../ui/card.js";
import { bar, track } from "../../ui/charts/bars.js";
import { chips, el, fill, percent } from "../../ui/dom.js";
import { copyLink } from "../../ui/forms/copy.js";
import { button, checkbox, note, select, toggle } from "../../ui/forms/fields.js";
import { panel } from "../../ui/section.js";
import { wayLinks } from "../../ui/ways.js";
import { lowsChart } from "./charts.js";
import { handName } from "./question.js";

/** @import { Odds, OddsAnswer, PlayerOdds } from "../../protocol/odds.js" */

/** @param {{margin: number}[]} figures */
export const margin = (figures) =>
  `±${Math.max(0.01, ...figures.map((figure) => 100 * figure.margin)).toFixed(2)} points`;

/** @param {OddsAnswer} answer */
export function equityPanel({ exact, samples, players, dead, common_card, ways }) {
  const method = exact
    ? [el("b", null, "Exact."), " Every possible deal was counted."]
    : [el("b", null, "Sampled."), ` ${chips(samples)} deals: ${margin(players)}, 19 times in 20.`];
  const link = el("input", { readonly: true, hidden: true, "aria-label": "Link to these odds" });
  const copy = () => {
    Object.assign(link, { hidden: false, value: location.href });
    copyLink(link);
  };
  return panel(
    "Equity",
    button("Copy link", copy, { class: "small" }),
    link,
    el("p", { class: "muted" }, method),
    el("ol", { class: "shares" }, players.map(share)),
    dead && note("Dead cards ", asRead(dead)),
    common_card && note("The deck runs short, so the seventh card is common to all."),
    el(
      "small",
      null,
      "Equity is the average share of the pot: the wins (solid) and a part of the ties (striped). ",
      "Pot odds are what a call needs to break even, with no more betting.",
    ),
    el("p", { class: "elsewhere" }, wayLinks(ways)),
  );
}

/**
 * @param {PlayerOdds} player
 * @param {number} index
 */
function share({ reading, equity, win, tie, pot_odds }, index) {
  const facts = {
    Wins: percent(win, 2),
    Ties: percent(tie, 2),
    "Pot odds": pot_odds === null ? "Drawing dead" : `${pot_odds.toFixed(2)} to 1`,
  };
  const pairs = Object.entries(facts).map(([name, value]) =>
    el("div", null, el("dt", null, name), el("dd", null, value)),
  );
  return el(
    "li",
    null,
    el("h3", null, `${handName(index)} `, el("small", null, "read as "), asRead(reading)),
    el("strong", null, percent(equity, 2), el("span", { class: "visually-hidden" }, " equity")),
    track(bar(win), bar(equity - win, "tied")),
    el("dl", null, pairs),
  );
}

/**
 * Show a hand as it was read: plain cards are drawn, and a range stays in its notation.
 * @param {string} reading
 */
function asRead(reading) {
  if (/[^\w ]/.test(reading)) return el("code", null, reading);
  const cards = reading.match(/\w[cdhs]?/g) ?? [];
  const faces = cards.map((card) => cardElement(card === "x" ? HIDDEN : card));
  return el("span", { class: "read" }, faces);
}

/** @param {Odds} answer */
export function lowsPanel({ players }) {
  const [orBetter, slot] = [checkbox(false), el("div")];
  const draw = () => fill(slot, lowsChart(players, orBetter.checked));
  orBetter.onchange = draw;
  return panel("Chance of each low", toggle("Or better", orBetter), draw());
}

/**
 * @param {number[]} hands those that have a card to come
 * @param {number} chosen
 * @param {HTMLElement} slot where the chart goes
 * @param {(hand: number) => void} onChoose
 */
export function nextCardPanel(hands, chosen, slot, onChoose) {
  const options = hands.map((hand) => [hand, handName(hand)]);
  const choice = select(options, chosen);
  choice.ariaLabel = "Whose next card";
  choice.onchange = () => onChoose(Number(choice.value));
  return panel("Equity by next card", choice, slot);
}
