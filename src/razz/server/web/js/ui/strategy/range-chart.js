/** Every pair of down ranks in a triangle, coloured by how it is played, with what that is worth. */

import { cardElement } from "../card.js";
import { priceText } from "../coach/advice.js";
import { chips, el, fill, percent } from "../dom.js";
import { field, select } from "../forms/fields.js";
import { moneyIn } from "../histories/money.js";
import { selectable } from "./grid.js";
import { mix, swatch, titled } from "./play.js";

/** @import { Cell, Chart } from "../../protocol/charts.js" */

/**
 * @typedef {object} Picking
 * @property {string} [down] the two ranks to show first
 * @property {(down: string) => import("../dom.js").Child} [onPick] gives more to show for a pair
 */

const BEST = "best";
/** Which action's values the squares show. It stays as the spot changes. */
let shownKind = BEST;

/**
 * @param {Chart} chart
 * @param {Picking} picking
 */
export function rangeChart(chart, picking) {
  const figures = el("div", { class: "pair" });
  const triangle = grid(chart, figures, picking);
  const { unit, solved, caution, price } = chart;
  const worth = `Numbers are ${unit.name} won from here on, against 0 for a fold`;
  const doubt = solved || caution ? "" : ". They are quick estimates: advice on one hand is closer";
  const isFaded = chart.cells.some(({ combinations, reach }) => combinations && reach < 0.5);
  const faded = isFaded ? " Faded hands seldom get this far." : "";
  return el(
    "div",
    { class: "range-chart" },
    caution && el("p", { class: "caution", role: "note", "data-terms": "off" }, caution),
    el("div", { class: "triangle" }, key(chart), triangle, figures),
    valueMenu(chart, triangle),
    el(
      "small",
      { "data-terms": true },
      `${worth}${doubt}.${faded} Price: ${priceText(price, moneyIn(chart)).toLowerCase()}.`,
    ),
  );
}

/**
 * The actions that stay in the hand, with their places among the chart's.
 * @param {Chart} chart
 */
const plays = ({ actions, left_out }) =>
  actions
    .map((action, place) => ({ ...action, place }))
    .filter(({ kind, place }) => kind !== "fold" && place !== left_out);

/** @param {Chart} chart */
function key({ actions, frequencies, left_out }) {
  const rows = actions.map(({ kind, label }, n) =>
    el("li", null, swatch(kind), titled(label), el("b", null, percent(frequencies[n] ?? 0, 0))),
  );
  const used = rows.filter((_, n) => n !== left_out);
  return el("ul", { class: "chart-key", "aria-label": "All hands" }, used);
}

/**
 * @param {Chart} chart
 * @param {HTMLElement} triangle
 */
function valueMenu(chart, triangle) {
  const offered = plays(chart);
  const labels = offered.map(({ place, label }) => [place, titled(label)]);
  const first = offered.find(({ kind }) => kind === shownKind)?.place;
  const menu = select([[BEST, "The best way to stay in"], ...labels], first);

  function follow() {
    for (const number of triangle.querySelectorAll("i")) {
      const isBest = menu.value === BEST && number.classList.contains(BEST);
      number.classList.toggle("shown", isBest || number.dataset.place === menu.value);
    }
  }

  menu.addEventListener("change", () => {
    shownKind = chart.actions[Number(menu.value)]?.kind ?? BEST;
    follow();
  });
  follow();
  return offered.length > 1 && field("Show the value of", menu);
}

/**
 * A value in the chart's unit, in the few characters that a square holds: "+.25" or "−1.3".
 * @param {number} size
 */
function brief(size) {
  const [digits, sign] = [Math.abs(size), size < 0 ? "−" : "+"];
  const text = digits.toFixed(digits < 0.995 ? 2 : digits < 9.95 ? 1 : 0).replace(/^0/, "");
  return /[1-9]/.test(text) ? sign + text : "0";
}

/**
 * @param {Chart} chart
 * @param {Cell | undefined} cell
 * @param {string} down
 */
function square(chart, cell, down) {
  if (!cell?.combinations) return el("td", { "aria-label": `${down}: can't be dealt` }, down);
  const { frequencies, values, reach } = cell;
  const worth = (/** @type {number} */ place) => brief((values[place] ?? 0) / chart.unit.chips);
  const offered = plays(chart);
  const best = Math.max(...offered.map(({ place }) => values[place] ?? 0));
  const bestPlace = offered.find(({ place }) => values[place] === best)?.place;
  const numbers = offered.map(({ place, verb }) => {
    const data = { "data-place": place, "data-verb": verb, "data-worth": worth(place) };
    return el("i", { ...data, class: place === bestPlace && BEST });
  });
  const said = chart.actions.flatMap(({ label }, n) =>
    n === chart.left_out ? [] : [`${label} ${percent(frequencies[n] ?? 0, 0)}, worth ${worth(n)}`],
  );
  const props = { "data-down": down, "aria-label": `${down}: ${said.join("; ")}` };
  const kinds = chart.actions.map(({ kind }) => kind);
  const node = el("td", props, mix(kinds, frequencies), el("b", null, down), numbers);
  node.style.setProperty("--weight", String(reach));
  return node;
}

/**
 * @param {Chart} chart
 * @param {HTMLElement} figures
 * @param {Picking} picking
 */
function grid(chart, figures, { down: wanted = "", onPick }) {
  const { ranks, cells, board, last } = chart;
  const byRanks = new Map(cells.map((cell) => [cell.ranks, cell]));
  const all = chips(cells.reduce((sum, { combinations }) => sum + combinations, 0));

  /** @param {string} down */
  function choose(down) {
    const cell = byRanks.get(down);
    if (!cell) return;
    const cards = [...down, ...board, ...last].map(cardElement);
    const ways = el("small", null, `${cell.combinations} of ${all} deals`);
    fill(figures, el("h3", null, cards, ways), actionTable(chart, cell), onPick?.(down));
  }

  const live = cells.filter(({ combinations }) => combinations).map((cell) => cell.ranks);
  const asked = live.find((down) => down === wanted || [...down].reverse().join("") === wanted);
  const chosen = asked ?? live[1] ?? "";
  choose(chosen);
  const squares = [...ranks].map((worse, row) =>
    [...ranks.slice(0, row + 1)].map((better) =>
      square(chart, byRanks.get(better + worse), better + worse),
    ),
  );
  return selectable(squares, chosen, choose);
}

/**
 * @param {Chart} chart
 * @param {Cell} cell
 */
function actionTable(chart, { frequencies, values }) {
  const places = Math.max(chart.decimals, chart.unit.chips < 200 ? chart.decimals + 1 : 0);
  const money = moneyIn(chart, { minimumFractionDigits: places, maximumFractionDigits: places });
  // The key has the amounts, so they are repeated only to tell two sizes of raise apart.
  const hasSizes = chart.actions.filter(({ kind }) => kind === "raise").length > 1;
  const rows = chart.actions.map(({ kind, verb, label }, n) => {
    const value = values[n] ?? 0;
    const amount = money(Math.abs(value));
    const signed = /[1-9]/.test(amount) ? (value < 0 ? "−" : "+") + amount : "0";
    const figures = [percent(frequencies[n] ?? 0, 0), signed, brief(value / chart.unit.chips)];
    const name = el("th", { scope: "row" }, swatch(kind), " ", titled(hasSizes ? label : verb));
    return (
      n !== chart.left_out && el("tr", null, name, ...figures.map((text) => el("td", null, text)))
    );
  });
  const titles = ["Action", "Often", "Worth", titled(chart.unit.name)];
  const head = el("tr", null, ...titles.map((title) => el("th", { scope: "col" }, title)));
  return el("table", { "aria-label": "Actions" }, el("thead", null, head), el("tbody", null, rows));
}
