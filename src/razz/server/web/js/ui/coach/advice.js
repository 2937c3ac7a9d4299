/** The coach's advice on one decision, as a table's hint and the replayer both show it. */

import { el, percent } from "../dom.js";

/** @import { Hint, Price } from "../../protocol/coach.js" */

/** @param {boolean} solved */
export function source(solved) {
  const title = solved
    ? "From the solver, given the likely ranges"
    : "From the strong bot's judgement, not from the solver";
  return el("span", { class: "badge basis", title }, solved ? "Solved" : "Estimate");
}

/** @param {Hint["options"]} options */
export function frequencyBars(options) {
  const rows = options.map(({ kind, label, frequency }) => {
    const bar = el("span", { "data-action": kind });
    bar.style.setProperty("--share", String(frequency));
    const track = el("span", { class: "often", "aria-hidden": true }, bar);
    return el("li", null, el("span", null, label), track, el("b", null, percent(frequency, 0)));
  });
  return el("ul", { class: "frequencies", "aria-label": "How often" }, rows);
}

/**
 * @param {Price} price
 * @param {(amount: number) => string} money
 */
export const priceText = ({ call, pot, needed }, money) =>
  call
    ? `${money(call)} to win ${money(pot)}, needs ${percent(needed, 0)}`
    : `No bet to call, pot ${money(pot)}`;

/**
 * @param {Hint} given
 * @param {(amount: number) => string} money
 */
export function advice({ options, equity, price, why }, money) {
  /** @type {(term: string, text: string) => HTMLElement} */
  const fact = (term, text) => el("div", null, el("dt", null, term), el("dd", null, text));
  const share = equity !== null && fact("Equity", `${percent(equity, 0)} against likely hands`);
  return [
    frequencyBars(options),
    el("p", { class: "why" }, why),
    el("dl", { class: "facts" }, share, fact("Price", priceText(price, money))),
  ];
}
