/** The stats, laid out. Every figure stands beside the number of hands or chances behind it. */

import { bar, chart, track } from "../../ui/charts/bars.js";
import { chips, el, percent } from "../../ui/dom.js";
import { note } from "../../ui/forms/fields.js";
import { signed, signedText } from "../../ui/histories/money.js";
import { SPLITS } from "./filters.js";
import { winningsGraph } from "./graph.js";

/** @import { Group, Rate, Share, Stats, StatsChoices } from "../../protocol/stats.js" */

/** @import { Child } from "../../ui/dom.js" */

/**
 * The server lists the keys of the shares, with their titles, in its `StatsChoices`.
 * @param {object} figures
 * @param {string} key
 */
const shareAt = (figures, key) => /** @type {Record<string, Share>} */ (figures)[key];

const STREETS = ["Third", "Fourth", "Fifth", "Sixth", "Seventh"];

/** @type {(count: number, noun: string) => string} */
const counted = (count, noun) => `${chips(count)} ${noun}${count === 1 ? "" : "s"}`;

/** @type {(kind: string, title: string, ...content: (Child | Child[])[]) => HTMLElement} */
const box = (kind, title, ...content) =>
  el("section", { class: `box ${kind}` }, el("h2", null, title), ...content);

/** @param {Rate} rate */
function rate({ per_100, margin }) {
  if (per_100 === null) return ["–"];
  const give = margin !== null && el("small", null, ` ± ${margin.toFixed(1)}`);
  return [signed(per_100, (size) => size.toFixed(1)), give];
}

/** @param {Share | undefined} share */
function often(share) {
  if (!share || share.share === null) return ["–"];
  return [percent(share.share, 0), el("small", null, ` of ${chips(share.chances)}`)];
}

/** @param {Stats} stats */
function headline({ hands, player, unit, win_rate, adjusted_win_rate, all_ins, unfinished }) {
  /** @type {(title: string, figure: Child[], below: string) => HTMLElement} */
  const tile = (title, figure, below) =>
    el("div", null, el("dt", null, title), el("dd", null, el("b", null, figure), note(below)));
  const left = unfinished ? `, without ${chips(unfinished)} unfinished` : "";
  const adjusted = `${unit} per 100, with ${counted(all_ins.adjusted, "all-in")}`;
  return el(
    "dl",
    { class: "headline wide" },
    tile("Hands", [chips(hands)], `${player}${left}`),
    tile("Win rate", rate(win_rate), `${unit} per 100`),
    tile("All-in adjusted", rate(adjusted_win_rate), adjusted),
  );
}

/** @param {Stats} stats */
function winnings({ graph, money }) {
  const rows = money.map(({ currency, hands, net, adjusted }) => [
    [currency],
    [chips(hands)],
    [signedText(net, currency)],
    [signedText(adjusted, currency)],
  ]);
  const totals = chart("Totals", ["In", "Hands", "Won", "Adjusted"], rows);
  return box("wide", "Winnings", winningsGraph(graph), totals);
}

/**
 * @param {Stats} stats
 * @param {StatsChoices} choices
 */
function play(stats, { shares }) {
  const items = Object.entries(shares).map(([key, title]) =>
    el(
      "li",
      null,
      el("span", null, title),
      el("span", null, often(shareAt(stats, key))),
      track(bar(shareAt(stats, key)?.share ?? 0)),
    ),
  );
  return box("tall", "Play", el("ul", { class: "shares" }, items));
}

/**
 * @param {Stats} stats
 * @param {StatsChoices} choices
 */
function streets(stats, { street_shares }) {
  const rows = stats.streets.map((street) => [
    [STREETS[street.street - 3]],
    ...Object.keys(street_shares).map((key) => often(shareAt(street, key))),
  ]);
  const headings = ["Street", ...Object.values(street_shares)];
  return box("", "Street by street", chart("Street by street", headings, rows));
}

/**
 * @param {string} name
 * @param {Group[]} all
 * @param {Record<string, string>} shares the ones to show
 */
function groups(name, all, shares) {
  const rows = all.map((group) => [
    [el("bdi", null, group.name)],
    [chips(group.hands)],
    rate(group.win_rate),
    rate(group.adjusted_win_rate),
    ...Object.keys(shares).map((key) => often(shareAt(group, key))),
  ]);
  const headings = [name, "Hands", "Won per 100", "Adjusted", ...Object.values(shares)];
  return all.length ? chart(`By ${name}`, headings, rows) : note("No such hands are known.");
}

/**
 * @param {Stats} stats
 * @param {StatsChoices} choices
 * @param {HTMLElement} habits
 */
export function report(stats, choices, habits) {
  const split = SPLITS[stats.by ?? ""];
  const by =
    split && box("wide", `By ${split.toLowerCase()}`, groups(split, stats.groups, choices.shares));
  const notes = stats.notes.map((text) => el("p", { class: "wide muted", role: "note" }, text));
  if (stats.whose === "unknown") return [...notes, by];
  if (!stats.hands)
    return [note("No finished hands match. Try another player or filter."), ...notes, by];
  const starts = groups("Start", stats.starting_hands, { voluntary: "Entered" });
  return [
    headline(stats),
    ...notes,
    by,
    winnings(stats),
    habits,
    play(stats, choices),
    streets(stats, choices),
    box("", "Starting hands", starts),
    el("small", { class: "wide" }, "± is half of the 95% interval. “Of” counts the chances."),
  ];
}
