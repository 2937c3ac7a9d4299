/** Winnings as they were paid, beside the same hands with each all-in at its equity. */

import { lineChart, swatch } from "../../ui/charts/lines.js";
import { ticks } from "../../ui/charts/ticks.js";
import { chips, el } from "../../ui/dom.js";

/** @import { Graph } from "../../protocol/stats.js" */

/** @param {Graph} graph */
export function winningsGraph({ unit, points }) {
  const last = points.at(-1) ?? { hand: 0, won: 0, adjusted: 0 };
  const marks = new Set([0, Math.floor(last.hand / 2), last.hand]);
  /** @type {[number, string][]} */
  const across = [...marks].map((hand) => [hand, chips(hand)]);
  /** @type {(key: "won" | "adjusted") => [number, number][]} */
  const line = (key) => points.map((point) => [point.hand, point[key]]);
  const lines = [
    { colour: 0, points: line("won") },
    { colour: 1, points: line("adjusted"), dashed: true },
  ];
  const up = ticks(points.flatMap(({ won, adjusted }) => [won, adjusted]));
  const ends = `${chips(last.won)} won, and ${chips(last.adjusted)} all-in adjusted`;
  const label = `Running total in ${unit}. After ${chips(last.hand)} hands: ${ends}.`;
  const key = el(
    "p",
    { class: "key", "aria-hidden": true },
    el("span", null, swatch(0), "Won"),
    el("span", null, swatch(1, true), "All-in adjusted"),
    el("span", { class: "muted" }, `${unit}, by hands played`),
  );
  return [key, lineChart({ label, lines, across, up })];
}
