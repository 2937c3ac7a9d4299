/** The form that says which hands to count. Its controls have the names of the request's keys. */

import { chips, el } from "../../ui/dom.js";
import { field } from "../../ui/forms/fields.js";
import { selectWith } from "../../ui/forms/menus.js";

/** @import { StatsChoices } from "../../protocol/stats.js" */

/** @type {Record<string, string>} */
export const SPLITS = {
  player: "Player",
  stakes: "Stakes",
  players: "Table size",
  game: "Game",
  site: "Site",
  month: "Month",
  day: "Day",
  start: "First three cards",
};

/**
 * @param {StatsChoices} choices
 * @param {URLSearchParams} chosen
 */
export function filterFields({ players, stakes, sizes }, chosen) {
  /** @type {(label: string, name: string, all: string, options: string[][]) => HTMLElement} */
  const menu = (label, name, all, options) =>
    field(
      label,
      Object.assign(selectWith([["", all], ...options], chosen.get(name) ?? ""), { name }),
    );
  /** @type {(label: string, name: string) => HTMLElement} */
  const day = (label, name) =>
    field(label, el("input", { type: "date", name, value: chosen.get(name), max: "9999-12-31" }));
  const usual = players.some(({ hero }) => hero) ? "You" : "Most hands";
  const names = players.map(({ name, hands }) => [name, `${name} (${chips(hands)})`]);
  const levels = stakes.map((each) => [each, each]);
  const tables = sizes.map((size) => [`${size}`, `${size} players`]);
  return [
    menu("Player", "player", usual, names),
    menu("Stakes", "stakes", "All", levels),
    menu("Table size", "players", "All", tables),
    menu("Split by", "by", "Nothing", Object.entries(SPLITS)),
    day("From", "since"),
    day("To", "until"),
  ];
}

/** @param {HTMLFormElement} form */
export function chosenIn(form) {
  const pairs = [...new FormData(form)].map(([name, value]) => [name, String(value)]);
  return new URLSearchParams(pairs.filter(([, value]) => value));
}
