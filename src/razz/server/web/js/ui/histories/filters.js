/** The filters that Stats and the Replayer share. Controls have the names of the request's keys. */

import { chips, el } from "../dom.js";
import { field } from "../forms/fields.js";
import { selectWith } from "../forms/menus.js";

/** @import { StatsChoices } from "../../protocol/stats.js" */

export const STREETS = ["Third", "Fourth", "Fifth", "Sixth", "Seventh"];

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

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${chips(count)} ${noun}${count === 1 ? "" : "s"}`;

/**
 * @param {URLSearchParams} chosen
 * @param {string} label
 * @param {string} name
 * @param {string} all what choosing nothing means
 * @param {string[][]} options
 */
export function menu(chosen, label, name, all, options) {
  const control = selectWith([["", all], ...options], chosen.get(name) ?? "");
  return field(label, Object.assign(control, { name }));
}

/**
 * @param {StatsChoices} choices
 * @param {URLSearchParams} chosen
 * @param {string} nobody whose hands are meant, if none has a hero
 */
export function tableFields({ players, stakes, sizes }, chosen, nobody) {
  const usual = players.some(({ hero }) => hero) ? "You" : nobody;
  const names = players.map(({ name, hands }) => [name, `${name} (${chips(hands)})`]);
  const levels = stakes.map((each) => [each, each]);
  const tables = sizes.map((size) => [`${size}`, `${size} players`]);
  return [
    menu(chosen, "Player", "player", usual, names),
    menu(chosen, "Stakes", "stakes", "All", levels),
    menu(chosen, "Table size", "players", "All", tables),
  ];
}

/** @param {URLSearchParams} chosen */
export function dayFields(chosen) {
  /** @type {(label: string, name: string) => HTMLElement} */
  const day = (label, name) =>
    field(label, el("input", { type: "date", name, value: chosen.get(name), max: "9999-12-31" }));
  return [day("From", "since"), day("To", "until")];
}

/** @param {HTMLFormElement} form */
export function chosenIn(form) {
  const pairs = [...new FormData(form)].map(([name, value]) => [name, String(value)]);
  return new URLSearchParams(pairs.filter(([, value]) => value));
}

/** The filters in this page's address as they stand, so that the server can say what is wrong. */
export function chosenInAddress() {
  const given = [...new URLSearchParams(location.search)];
  const others = ["from", "hand", "review", "event"];
  return new URLSearchParams(given.filter(([key, value]) => !others.includes(key) && value));
}

/**
 * Add this browser's time zone, which says what a day is.
 * @param {URLSearchParams} chosen
 */
export function withZone(chosen) {
  const keys = new URLSearchParams(chosen);
  keys.set("zone", Intl.DateTimeFormat().resolvedOptions().timeZone);
  return keys;
}
