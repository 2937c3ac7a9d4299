/** A chart: every pair of down ranks in a triangle, with its key, and the chosen pair's figures. */

import { cardElement } from "../../ui/card.js";
import { frequencyBars, priceText, source } from "../../ui/coach/advice.js";
import { chips, el, fill, percent } from "../../ui/dom.js";
import { selectable } from "../../ui/strategy/grid.js";
import { mix, swatch, titled } from "../../ui/strategy/play.js";

/** @import { Cell, Chart } from "../../protocol/coach.js" */

/** The pair whose figures are shown, which stays as the spot changes. */
let chosen = "";

/** @param {Chart} chart */
export function drawChart(chart) {
  const door = chart.doors[chart.seat]?.[0] ?? "";
  const figures = el("div", { class: "pair" });
  const title = el("h2", null, "Your down cards");
  return el(
    "section",
    { class: "panel", "aria-label": "Chart" },
    el("header", null, title, source(chart.solved)),
    doors(chart),
    el("div", { class: "triangle" }, key(chart), grid(chart, figures, door), figures),
    el("small", null, `${chart.rules}. Price: ${priceText(chart.price, chips).toLowerCase()}.`),
  );
}

/** @param {Chart} chart */
function doors({ doors, seat: you, before }) {
  const seats = doors.map(([rank = ""], seat) => {
    const verb = before.filter((act) => act.seat === seat).at(-1)?.verb;
    const words = seat === you ? "You" : titled(verb ?? "waits");
    const look = seat === you ? "you" : verb === "fold" && "out";
    return el("li", { class: look }, cardElement(rank), words);
  });
  return el("ol", { class: "doors", "aria-label": "Door cards" }, seats);
}

/** @param {Chart} chart */
function key({ actions, frequencies }) {
  const rows = actions.map(({ kind, label }, n) =>
    el("li", null, swatch(kind), titled(label), el("b", null, percent(frequencies[n] ?? 0, 0))),
  );
  return el("ul", { class: "chart-key", "aria-label": "All hands" }, rows);
}

/**
 * @param {Chart} chart
 * @param {HTMLElement} figures
 * @param {string} door
 */
function grid({ ranks, actions, cells }, figures, door) {
  const byRanks = new Map(cells.map((cell) => [cell.ranks, cell]));
  const kinds = actions.map(({ kind }) => kind);
  /** @param {Cell} cell */
  const options = ({ frequencies }) =>
    actions.map((action, n) => ({ ...action, frequency: frequencies[n] ?? 0 }));

  /** @param {string} down */
  function square(down) {
    const cell = byRanks.get(down);
    if (!cell?.combinations) return el("td", { "aria-label": `${down}: can't be dealt` }, down);
    const used = options(cell).filter(({ frequency }) => frequency);
    const said = used.map(({ label, frequency }) => `${label} ${percent(frequency, 0)}`);
    const props = { "data-down": down, "aria-label": `${down}: ${said.join(", ")}` };
    return el("td", props, mix(kinds, cell.frequencies), el("b", null, down));
  }

  /** @param {string} down */
  function choose(down) {
    const cell = byRanks.get(down);
    if (!cell) return;
    chosen = down;
    const [first = "", second = ""] = down;
    const cards = [first, second, door].map(cardElement);
    const ways = el("small", null, `${cell.combinations} of ${all} deals`);
    fill(figures, el("h3", null, cards, ways), frequencyBars(options(cell)));
  }

  const all = chips(cells.reduce((sum, { combinations }) => sum + combinations, 0));
  const live = cells.filter(({ combinations }) => combinations).map((cell) => cell.ranks);
  choose(live.includes(chosen) ? chosen : (live[1] ?? ""));
  const squares = [...ranks].map((worse, row) =>
    [...ranks.slice(0, row + 1)].map((better) => square(better + worse)),
  );
  return selectable(squares, chosen, choose);
}
