/** The stats, laid out. Every figure stands beside its number of hands or chances, and opens them. */

import { bar, chart, track } from "../../ui/charts/bars.js";
import { chips, el, percent } from "../../ui/dom.js";
import { note } from "../../ui/forms/fields.js";
import { counted, SPLITS, STREETS } from "../../ui/histories/filters.js";
import { signed, signedText } from "../../ui/histories/money.js";
import { winningsGraph } from "./graph.js";
import { within } from "./links.js";

/** @import { Group, Rate, Share, Stats, StatsChoices } from "../../protocol/stats.js" */

/** @import { Child } from "../../ui/dom.js" */
/** @import { Link } from "./links.js" */

/**
 * The server lists the keys of the shares, with their titles, in its `StatsChoices`.
 * @param {object} figures
 * @param {string} key
 */
const shareAt = (figures, key) => /** @type {Record<string, Share>} */ (figures)[key];

const BY_RESULT = { sort: "-result" };

/** @type {(kind: string, title: string, ...content: (Child | Child[])[]) => HTMLElement} */
const box = (kind, title, ...content) =>
  el("section", { class: `box ${kind}` }, el("h2", null, title), ...content);

/** @param {Rate} rate */
function rate({ per_100, margin }) {
  if (per_100 === null) return ["–"];
  const give = margin !== null && el("small", null, ` ± ${margin.toFixed(1)}`);
  return [signed(per_100, (size) => size.toFixed(1)), give];
}

/**
 * A share, which opens the hands where it was done, or if there are none the chances.
 * @param {Share | undefined} share
 * @param {string} stat its name in a search
 * @param {Link} link
 */
function often(share, stat, link) {
  if (!share || share.share === null) return ["–"];
  const figure = [percent(share.share, 0), el("small", null, ` of ${chips(share.chances)}`)];
  return [link(figure, share.count ? { stat, taken: "true" } : { stat })];
}

/**
 * @param {Stats} stats
 * @param {Link} link
 */
function headline(stats, link) {
  const { hands, player, unit, win_rate, adjusted_win_rate, all_ins, unfinished } = stats;
  /** @type {(title: string, figure: Child, ...below: Child[]) => HTMLElement} */
  const tile = (title, figure, ...below) =>
    el("div", null, el("dt", null, title), el("dd", null, el("b", null, figure), note(...below)));
  const stopped = link([`${chips(unfinished)} unfinished`], { result: "unfinished" });
  const allIns = counted(all_ins.adjusted, "all-in");
  return el(
    "dl",
    { class: "headline wide" },
    tile("Hands", link([chips(hands)]), player, ...(unfinished ? [", without ", stopped] : [])),
    tile("Win rate", link(rate(win_rate), BY_RESULT), `${unit} per 100`),
    tile(
      "All-in adjusted",
      link(rate(adjusted_win_rate), BY_RESULT),
      `${unit} per 100, with `,
      all_ins.adjusted ? link([allIns], { result: "all-in" }) : allIns,
    ),
  );
}

/**
 * @param {Stats} stats
 * @param {Link} link
 */
function winnings({ graph, money }, link) {
  const rows = money.map(({ currency, hands, net, adjusted }) => {
    const own = within(link, "currency", currency);
    const amounts = [net, adjusted].map((each) => [own([signedText(each, currency)], BY_RESULT)]);
    return [[currency], [own([chips(hands)])], ...amounts];
  });
  const totals = chart("Totals", ["In", "Hands", "Won", "Adjusted"], rows);
  return box("wide", "Winnings", winningsGraph(graph), totals);
}

/**
 * @param {Stats} stats
 * @param {StatsChoices} choices
 * @param {Link} link
 */
function play(stats, { shares }, link) {
  const items = Object.entries(shares).map(([key, title]) =>
    el(
      "li",
      null,
      el("span", null, title),
      el("span", null, often(shareAt(stats, key), key, link)),
      track(bar(shareAt(stats, key)?.share ?? 0)),
    ),
  );
  return box("tall", "Play", el("ul", { class: "shares" }, items));
}

/**
 * @param {Stats} stats
 * @param {StatsChoices} choices
 * @param {Link} link
 */
function streets(stats, { street_shares }, link) {
  const rows = stats.streets.map((street) => [
    [STREETS[street.street - 3]],
    ...Object.keys(street_shares).map((key) =>
      often(shareAt(street, key), `${key}_${street.street}`, link),
    ),
  ]);
  const headings = ["Street", ...Object.values(street_shares)];
  return box("", "Street by street", chart("Street by street", headings, rows));
}

/**
 * @param {string} name
 * @param {Group[]} all
 * @param {Record<string, string>} shares the ones to show
 * @param {(group: string) => Link} linkIn
 */
function groups(name, all, shares, linkIn) {
  const rows = all.map((group) => {
    const link = linkIn(group.name);
    return [
      [el("bdi", null, group.name)],
      [link([chips(group.hands)])],
      [link(rate(group.win_rate), BY_RESULT)],
      [link(rate(group.adjusted_win_rate), BY_RESULT)],
      ...Object.keys(shares).map((key) => often(shareAt(group, key), key, link)),
    ];
  });
  const headings = [name, "Hands", "Won per 100", "Adjusted", ...Object.values(shares)];
  return all.length ? chart(`By ${name}`, headings, rows) : note("No such hands are known.");
}

/**
 * @param {Stats} stats
 * @param {StatsChoices} choices
 * @param {HTMLElement} habits
 * @param {Link} link
 */
export function report(stats, choices, habits, link) {
  const split = SPLITS[stats.by ?? ""];
  /** @type {(by: string | null) => (group: string) => Link} */
  const linkBy = (by) => (group) => within(link, by ?? "", group);
  const rows = split && groups(split, stats.groups, choices.shares, linkBy(stats.by));
  const by = split && box("wide", `By ${split.toLowerCase()}`, rows);
  const notes = stats.notes.map((text) => el("p", { class: "wide muted", role: "note" }, text));
  if (stats.whose === "unknown") return [...notes, by];
  if (!stats.hands)
    return [note("No finished hands match. Try another player or filter."), ...notes, by];
  const starts = groups("Start", stats.starting_hands, { voluntary: "Entered" }, linkBy("class"));
  return [
    headline(stats, link),
    ...notes,
    by,
    winnings(stats, link),
    habits,
    play(stats, choices, link),
    streets(stats, choices, link),
    box("", "Starting hands", starts),
    el(
      "small",
      { class: "wide" },
      "± is half of the 95% interval. “Of” counts the chances. Each figure opens its hands.",
    ),
  ];
}
