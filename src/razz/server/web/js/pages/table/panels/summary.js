/** How your time at the table went, with the decisions that cost most. Loaded on demand. */

import "../../../ui/glossary/terms-in-text.js";
import { api } from "../../../api.js";
import { cardElement } from "../../../ui/card.js";
import { progress } from "../../../ui/coach/waiting.js";
import { chips, el, fill } from "../../../ui/dom.js";
import { openDialog } from "../../../ui/forms/dialog.js";
import { note } from "../../../ui/forms/fields.js";
import { replayerLink } from "../../../ui/histories/sources.js";
import { failure } from "../../../ui/panels/live.js";
import { loaded, result } from "../../../ui/panels/parts.js";

/** @import { Room } from "../room.js" */
/** @import { Costliest, CostlyDecision, Totals } from "../../../protocol/summary.js" */

const STREETS = ["third", "fourth", "fifth", "sixth", "seventh"];

document.head.append(
  el("link", { rel: "stylesheet", href: "/static/css/pages/table/summary.css" }),
);

/** @type {(number: number, thing: string) => string} */
const count = (number, thing) => `${chips(number)} ${thing}${number === 1 ? "" : "s"}`;

/** @param {Room} room */
export function openSummary(room) {
  const table = `tables/${room.id}`;
  const content = loaded(async () => {
    /** @type {Totals} */
    const totals = await api(`/api/${table}/totals`);
    if (!totals.hands) return [note("You have not finished a hand here.")];
    return [figures(totals), review(table), waysOn(table)];
  });
  openDialog("Your summary", content);
}

/** @param {Totals} totals */
function figures({ hands, won, net }) {
  /** @type {(name: string, value: string | Node) => HTMLElement} */
  const figure = (name, value) => el("div", null, el("dt", null, name), el("dd", null, value));
  const all = [figure("Hands", chips(hands)), figure("Won", chips(won))];
  return el("dl", { class: "summary-figures" }, all, figure("Chips", result(chips(net))));
}

/** @param {string} table */
function review(table) {
  /** @type {Promise<Costliest>} */
  const asked = api(`/api/${table}/costliest`);
  const node = el("div", { class: "stack" }, progress("Reviewing", "decisions", asked));
  asked.then(
    (found) => fill(node, findings(table, found)),
    (error) => fill(node, failure(error)),
  );
  return node;
}

/**
 * @param {string} table
 * @param {Costliest} found
 */
function findings(table, { hands, decisions, costliest }) {
  const sample = `your ${count(decisions, "decision")} in the last ${count(hands, "hand")}`;
  if (!decisions) return [note("You had no decision for the coach to judge.")];
  if (!costliest.length) return [el("p", null, `The coach found no clear loss in ${sample}.`)];
  const items = costliest.map((costly) => item(table, costly));
  return [
    el("h3", null, "What cost you most"),
    el("ol", { class: "costliest", "data-terms": true }, items),
    note(`The coach judged ${sample} on what you could see, not on how the cards fell.`),
  ];
}

/**
 * @param {string} table
 * @param {CostlyDecision} costly
 */
function item(table, { hand, decision, down, up, against, unit }) {
  const { seat, event, street, action, hint, solved, big_bets } = decision;
  const href = `${replayerLink(table, hand)}&review=${seat}&event=${event}`;
  const link = { class: "button small", href, "aria-label": `Replay hand ${hand}` };
  const cost = `${solved ? "" : "about "}${big_bets.toFixed(1)} ${unit}`;
  const choice = [el("b", null, action.label), ` instead of ${hint.options[0]?.label}`];
  return el(
    "li",
    null,
    el("h4", null, `Hand ${hand}, ${STREETS[street - 3]} street`),
    el("a", link, "Replay"),
    el("div", { class: "seen" }, cards("You", [down, up]), cards("Against", against)),
    el("p", null, "Choosing to ", choice, ` cost ${cost}.`),
    note(hint.why),
  );
}

/** @type {(name: string, groups: string[][]) => HTMLElement} */
function cards(name, groups) {
  const rows = groups.map((group) => el("span", null, group.map(cardElement)));
  return el("div", null, el("small", null, name), rows);
}

/** @param {string} table */
function waysOn(table) {
  return el(
    "div",
    { class: "tiles ways-on" },
    el("a", { class: "button primary", href: "/practice?pack=mistakes" }, "Practise"),
    el("a", { class: "button", href: replayerLink(table) }, "Replay all"),
    el("a", { class: "button", href: "/" }, "Home"),
  );
}
