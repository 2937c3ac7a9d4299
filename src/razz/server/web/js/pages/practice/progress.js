/** What a person loses, in figures and over time, for all packs or for one. */

import { api } from "../../api.js";
import { lineChart } from "../../ui/charts/lines.js";
import { ticks } from "../../ui/charts/ticks.js";
import { chips, el, fill, percent } from "../../ui/dom.js";
import { button, note, select } from "../../ui/forms/fields.js";

/** @import { Figures, Progress, ProgressPoint } from "../../protocol/practice.js" */

const dayOfYear = new Intl.DateTimeFormat("en-US", { month: "short", day: "numeric" });

/**
 * @param {Progress} progress
 * @param {() => void} reload
 */
export function progressBox(progress, reload) {
  if (!progress.answered) return null;
  const packs = progress.packs.filter(({ decisions }) => decisions);
  const menu = select([["", "All packs"], ...packs.map(({ pack, title }) => [pack, title])]);
  const shown = el("div", { class: "figures-of" });
  const draw = () =>
    fill(shown, figures(packs.find(({ pack }) => pack === menu.value) ?? progress));
  menu.setAttribute("aria-label", "Pack");
  menu.addEventListener("change", draw);
  draw();
  return el(
    "section",
    { class: "box progress", "aria-label": "Your progress" },
    el("header", null, el("h2", null, "Your progress"), menu),
    shown,
    button("Start again…", () => offerToErase(reload), { class: "small quiet" }),
  );
}

/** @param {Figures} own */
function figures({ answered, right, decisions, big_bets_per_100, recent_per_100, graph }) {
  /** @type {(term: string, text: string) => HTMLElement} */
  const count = (term, text) => el("div", null, el("dt", null, term), el("dd", null, text));
  const counts = el(
    "dl",
    { class: "counts" },
    count("answered", chips(answered)),
    count("right", percent(right / answered, 0)),
    decisions > 0 && [
      count("lost per 100", big_bets_per_100.toFixed(1)),
      count("lately", recent_per_100.toFixed(1)),
    ],
  );
  const hasGraph = graph.length > 1;
  const more = hasGraph ? "" : ` A graph appears once you have made 20: ${decisions} so far.`;
  const key = note(`Losses are in big bets per 100 betting decisions. Lower is better.${more}`);
  key.toggleAttribute("data-terms");
  return [counts, hasGraph && lossGraph(graph), key];
}

/** @param {ProgressPoint[]} graph at least two */
function lossGraph(graph) {
  /** @type {[number, number][]} */
  const points = graph.map((point) => [point.decisions, point.big_bets_per_100]);
  const losses = points.map(([, loss]) => loss);
  const marked = new Set([0, Math.floor(graph.length / 2), graph.length - 1]);
  const isOneDay = graph[0]?.day === graph.at(-1)?.day;
  /** @type {[number, string][]} */
  const across = graph
    .filter((_, place) => marked.has(place))
    .map(({ decisions, day }) => [
      decisions,
      isOneDay ? `#${chips(decisions)}` : dayOfYear.format(new Date(`${day}T12:00`)),
    ]);
  const [from, to] = [losses[0], losses.at(-1)].map((loss) => loss?.toFixed(1));
  const label = `Big bets lost per 100 decisions: at first ${from}, and now ${to}.`;
  return lineChart({
    label,
    lines: [{ colour: 1, points }],
    across,
    up: ticks(losses),
    dots: true,
  });
}

/** @param {() => void} reload */
async function offerToErase(reload) {
  const { confirm } = await import("../../ui/panels/parts.js");
  const consequence = "This deletes your answers and your list of mistakes. Your hands are kept.";
  confirm("Start again?", consequence, "Delete my progress", async () => {
    await api("/api/practice/erase", {});
    reload();
  });
}
