/** A third-street chart under its spot, with the ways on from the chosen hand. */

import { cardElement } from "../../ui/card.js";
import { source } from "../../ui/coach/advice.js";
import { el } from "../../ui/dom.js";
import { button } from "../../ui/forms/fields.js";
import { titled } from "../../ui/strategy/play.js";
import { rangeChart } from "../../ui/strategy/range-chart.js";

/** @import { ThirdStreetChart } from "../../protocol/charts.js" */

/** The pair whose figures are shown, which stays as the spot changes. */
let chosen = new URLSearchParams(location.search).get("down")?.toUpperCase() ?? "";

/** @param {ThirdStreetChart} chart */
export function drawChart(chart) {
  /** @param {string} down */
  function onPick(down) {
    chosen = down;
    const href = `${chart.builder}&down=${down}#hand`;
    return el("a", { class: "button small", href }, "Ask why, or play on");
  }

  const style = chart.left_out === null ? "" : " First in, complete or fold.";
  const paper = button("Print", () => print(), { class: "small" });
  return el(
    "section",
    { class: "panel", "aria-label": "Chart" },
    el("header", null, el("h2", null, "Your down cards"), source(chart.solved), paper),
    doors(chart),
    el("small", null, `${chart.rules}. Stacks of ${chart.depth} ${chart.unit.name}.${style}`),
    rangeChart(chart, { down: chosen, onPick }),
  );
}

/** @param {ThirdStreetChart} chart */
function doors({ doors, seat: you, before }) {
  const seats = doors.map(([rank = ""], seat) => {
    const verb = before.filter((act) => act.seat === seat).at(-1)?.verb;
    const words = seat === you ? "You" : titled(verb ?? "waits");
    const look = seat === you ? "you" : verb === "fold" && "out";
    return el("li", { class: look }, cardElement(rank), words);
  });
  return el("ol", { class: "doors", "aria-label": "Door cards" }, seats);
}
