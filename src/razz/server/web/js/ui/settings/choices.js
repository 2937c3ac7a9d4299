/** The larger controls of the settings form. */

import { newId } from "../../api.js";
import { el } from "../dom.js";

/**
 * Radio buttons drawn as a row of pills.
 * @param {string} legend
 * @param {string[][]} options pairs of value and label
 * @param {string} chosen
 * @param {(value: string) => void} choose
 */
export function pills(legend, options, chosen, choose) {
  const name = newId();
  const radios = options.map(([value = "", label]) => {
    const props = { type: "radio", name, value, checked: value === chosen };
    return el("label", null, el("input", { ...props, onchange: () => choose(value) }), label);
  });
  const group = el("div", { class: "pills" }, radios);
  return el("fieldset", { class: "field" }, el("legend", null, legend), group);
}

/**
 * Fields folded away under a title, with a summary that follows what is typed.
 * @param {string} title
 * @param {() => string} summarize
 * @param {import("../dom.js").Child[]} fields
 */
export function fold(title, summarize, ...fields) {
  const gist = el("span", { class: "muted" });
  const refresh = () => gist.replaceChildren(summarize());
  const body = el("div", { class: "stack", oninput: refresh }, fields);
  refresh();
  const node = el("details", { class: "fold" }, el("summary", null, title, gist), body);
  return { node, refresh };
}

/** @typedef {"ante" | "bring_in" | "small_bet" | "big_bet"} Stake */

/**
 * The amounts that a betting structure uses, with their labels.
 * @param {string} betting
 * @returns {[Stake, string][]}
 */
export function stakeNames(betting) {
  /** @type {[Stake, string][]} */
  const names = [
    ["ante", "Ante"],
    ["bring_in", "Bring-in"],
    ["small_bet", "Small bet"],
    ["big_bet", "Big bet"],
  ];
  return betting === "limit" ? names : names.slice(0, 2);
}
