/** Equity street by street, as a chart over a table of the same figures. */

import { chart } from "../../ui/charts/bars.js";
import { lineChart, swatch } from "../../ui/charts/lines.js";
import { el, percent } from "../../ui/dom.js";

/** @import { StreetEquities } from "../../protocol/odds.js" */

/** @import { Scene } from "../../ui/felt/scene.js" */

/** @type {[number, string][]} */
const STREETS = [
  [3, "3rd"],
  [4, "4th"],
  [5, "5th"],
  [6, "6th"],
];

/**
 * @param {StreetEquities[]} streets
 * @param {Scene} scene
 */
export function equityChart(streets, scene) {
  const seats = [...new Set(streets.flatMap(({ equity }) => Object.keys(equity).map(Number)))];
  const lines = seats.map((seat, colour) => ({
    colour,
    points: streets
      .filter(({ equity }) => seat in equity)
      .map(({ street, equity }) => /** @type {[number, number]} */ ([street, equity[seat]])),
  }));
  const rows = seats.map((seat, colour) => [
    [swatch(colour), el("bdi", null, scene.hands[seat]?.name)],
    ...STREETS.map(([street]) => {
      const share = streets.find((odds) => odds.street === street)?.equity[seat];
      return [share === undefined ? "–" : percent(share, 0)];
    }),
  ]);
  /** @type {[number, string][]} */
  const up = [0, 0.5, 1].map((share) => [share, percent(share, 0)]);
  const label = "Equity on each street. The table that follows has the figures.";
  return [
    lineChart({ label, lines, across: STREETS, up, dots: true }),
    chart("Equity by street", ["Player", ...STREETS.map(([, name]) => name)], rows),
  ];
}
