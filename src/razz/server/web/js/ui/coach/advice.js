/** The coach's advice on one decision, as a table's hint and the replayer both show it. */

import { el, percent } from "../dom.js";
import { signed } from "../histories/money.js";
import { ranges } from "./ranges.js";

/** @import { Hint, Price } from "../../protocol/coach.js" */

export const VERDICTS = {
  good: "Good",
  close: "Close",
  loss: "A small loss",
  mistake: "Mistake",
  blunder: "Blunder",
};

/** @param {boolean} solved */
export function source(solved) {
  const title = solved
    ? "From the solver, given the likely ranges"
    : "From playing the hand out against the likely ranges, not from the solver";
  return el("span", { class: "badge basis", title }, solved ? "Solved" : "Estimate");
}

/**
 * @param {{kind: string, label: string, frequency: number, value?: number}[]} options
 * @param {(amount: number) => string} [money] to show what each is worth
 */
export function frequencyBars(options, money) {
  const rows = options.map(({ kind, label, frequency, value = 0 }) => {
    const bar = el("span", { "data-action": kind });
    bar.style.setProperty("--share", String(frequency));
    const track = el("span", { class: "often", "aria-hidden": true }, bar);
    const often = el("b", null, percent(frequency, 0));
    return el("li", null, el("span", null, label), track, often, money && worth(value, money));
  });
  const look = money ? "frequencies valued" : "frequencies";
  return el("ul", { class: look, "aria-label": "How often" }, rows);
}

/** @type {(value: number, money: (amount: number) => string) => HTMLElement} */
function worth(value, money) {
  const rounded = Number(value.toFixed(Math.abs(value) < 100 ? 1 : 0));
  return el("small", { title: "Won from here on, on average" }, "worth ", signed(rounded, money));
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
 * @param {Hint} hint
 * @param {(amount: number) => string} money
 * @param {import("./ranges.js").RangeOptions} [options]
 */
export function advice(hint, money, options = {}) {
  const { equity, price, why, opponents } = hint;
  /** @type {(term: string, text: string) => HTMLElement} */
  const fact = (term, text) => el("div", null, el("dt", null, term), el("dd", null, text));
  const share = equity !== null && fact("Equity", `${percent(equity, 0)} against likely hands`);
  const facts = [share, fact("Price", priceText(price, money))];
  const weighed = [...hint.options, ...hint.others.filter((o) => price.call || o.kind !== "fold")];
  return [
    frequencyBars(weighed, money),
    el("p", { class: "why", "data-terms": true }, why),
    el("dl", { class: "facts", "data-terms": true }, facts),
    ...(opponents.length ? [ranges(hint, options)] : []),
  ];
}
