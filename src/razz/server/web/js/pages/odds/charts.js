/** The charts of the lows that each hand ends with, and of equity by the next card. */

import { rankFace, rankName } from "../../ui/card.js";
import { bar, chart, track } from "../../ui/charts/bars.js";
import { el, percent } from "../../ui/dom.js";
import { handName } from "./question.js";

/** @import { NextCardOdds, PlayerOdds } from "../../protocol/odds.js" */

/**
 * @param {number} share
 * @param {HTMLElement[]} bars
 */
const figure = (share, ...bars) => [
  el("span", { class: "figure" }, el("span", null, percent(share)), track(...bars)),
];

/** How many hands' columns fit across a phone. */
const HANDS_ACROSS = 4;

/**
 * The chance of each low, in a table for every few hands.
 * @param {PlayerOdds[]} players
 * @param {boolean} orBetter whether each row includes the ones above it
 */
export function lowsChart(players, orBetter) {
  const lows = players[0]?.lows.map(({ low }) => low) ?? [];
  const columns = players.map((player) => {
    const chances = player.lows.map(({ chance }) => chance);
    return orBetter ? chances.map((_, i) => sum(chances.slice(0, i + 1))) : chances;
  });
  const longest = Math.max(...columns.flat());
  const headings = players.map((_, i) => handName(i));
  const rows = (orBetter ? lows.slice(0, -1) : lows).map((low, i) => ({
    name: { pair: "Pair+", 5: "Wheel" }[low] ?? `${rankFace(low)}-low`,
    cells: columns.map((chances) => figure(chances[i] ?? 0, bar((chances[i] ?? 0) / longest))),
  }));
  const length = Math.ceil(players.length / HANDS_ACROSS);
  const across = Math.ceil(players.length / length);
  return Array.from({ length }, (_, n) => {
    const span = [n * across, (n + 1) * across];
    const part = rows.map(({ name, cells }) => [[name], ...cells.slice(...span)]);
    return chart("Chance of each low", ["Ends as", ...headings.slice(...span)], part);
  });
}

/**
 * @param {NextCardOdds[]} cards
 * @param {number} now the hand's equity before its next card
 */
export function nextCardChart(cards, now) {
  const rows = cards.map(({ rank, live, equity }) => {
    const points = (100 * Math.abs(equity - now)).toFixed(1);
    const isWorse = equity < now && Number(points) > 0;
    return [
      [el("span", { role: "img", "aria-label": rankName(rank) }, rankFace(rank))],
      [live],
      figure(equity, bar(equity, isWorse ? "worse" : ""), bar(now, "now")),
      [`${isWorse ? "−" : "+"}${points}`],
    ];
  });
  const node = chart("Equity by next card", ["Card", "Live", "Equity", "Change"], rows);
  node.classList.add("next");
  return node;
}

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
