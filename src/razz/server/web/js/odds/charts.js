/** Charts that are tables too: every bar has its figure beside it, and colour only repeats that. */

import { rankFace, rankName } from "../card.js";
import { el, percent } from "../dom.js";
import { handName } from "./question.js";

/** @import { NextCardOdds, PlayerOdds } from "../protocol/odds.js" */

/**
 * @param {number} share of the full length
 * @param {string} [kind]
 */
export function bar(share, kind = "") {
  const node = el("span", { class: `bar ${kind}` });
  node.style.setProperty("--share", String(share));
  return node;
}

/** @param {import("../dom.js").Child[]} parts */
export const track = (...parts) => el("span", { class: "track", "aria-hidden": true }, parts);

/**
 * A table that scrolls sideways where it must.
 * @param {string} name
 * @param {string[]} headings
 * @param {import("../dom.js").Child[][][]} rows each a heading and then cells
 */
export function chart(name, headings, rows) {
  const head = headings.map((heading) => el("th", { scope: "col" }, heading));
  /** @type {(content: import("../dom.js").Child[], i: number) => HTMLElement} */
  const cell = (content, i) => el("td", { "data-heading": headings[i + 1] }, content);
  const body = rows.map(([heading = [], ...cells]) =>
    el("tr", null, el("th", { scope: "row" }, heading), cells.map(cell)),
  );
  const parts = [el("thead", null, el("tr", null, head)), el("tbody", null, body)];
  const frame = { class: "chart", role: "group", "aria-label": name, tabindex: 0 };
  return el("div", frame, el("table", null, parts));
}

/**
 * @param {number} share
 * @param {HTMLElement[]} bars
 */
const figure = (share, ...bars) => [
  el("span", { class: "figure" }, el("span", null, percent(share)), track(...bars)),
];

/** As many as fit a phone. */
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
