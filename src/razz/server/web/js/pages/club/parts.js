/** What the club's page is made of. */

import { api } from "../../api.js";
import { el } from "../../ui/dom.js";
import { button, field } from "../../ui/forms/fields.js";
import { updateAll } from "../../ui/panels/live.js";
import { ask, result } from "../../ui/panels/parts.js";

/** @import { Child } from "../../ui/dom.js" */

export const SMALL = { class: "small" };

/**
 * Ask for a change to the club, and then show it.
 * @template [Reply=unknown]
 * @param {string} path below /api/club
 * @param {unknown} [body]
 * @returns {Promise<Reply>}
 */
export async function change(path, body = {}) {
  try {
    return await api(`/api/club/${path}`, body);
  } finally {
    updateAll(); // A refusal often means that someone else has changed something.
  }
}

/**
 * A small button in a list. Its name says what it acts on, for screen readers and for `live`.
 * @param {string} label
 * @param {string} subject
 * @param {() => unknown} job
 * @param {string | number} [key] tells apart subjects of the same name
 */
export const action = (label, subject, job, key) =>
  button(label, job, { ...SMALL, "aria-label": `${label}: ${subject}`, "data-key": key });

/** @param {(Child | Child[])[]} buttons */
export const tools = (...buttons) => el("div", { class: "tools" }, ...buttons);

/**
 * @param {string} title
 * @param {Child} control
 * @param {(Child | Child[])[]} parts
 */
export const section = (title, control, ...parts) =>
  el(
    "section",
    { "aria-label": title },
    el("header", null, el("h2", null, title), control),
    ...parts,
  );

/** @param {string} amount such as "-1234.50" */
const grouped = (amount) => amount.replace(/\B(?=(\d{3})+(?!\d))/g, ",");

/** @type {(amount: string, currency: string) => string} */
export const money = (amount, currency) =>
  currency ? currency + grouped(amount) : `${grouped(amount)} chip${amount === "1" ? "" : "s"}`;

/** @type {(amount: string, currency: string) => Child} */
export const net = (amount, currency) => result(grouped(amount), currency);

/** @param {string} currency */
export const inUnit = (currency) => (currency ? `in ${currency}` : "in chips");

/** @param {number} seconds */
export const when = (seconds) =>
  new Date(seconds * 1000).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });

/**
 * A dialog that asks for one name.
 * @param {string} title
 * @param {string} label of its button
 * @param {string} value
 * @param {(name: string) => unknown} submit
 * @param {Child} [about]
 */
export function askName(title, label, value, submit, about) {
  const input = el("input", { value, autofocus: true, autocomplete: "off", "data-field": "name" });
  ask(title, { label, submit: () => submit(input.value) }, about, field("Name", input));
}

/** Which page of a long list is shown, the latest first. */
export class Pages {
  /** @type {number[]} */
  #starts = [];

  get query() {
    return this.#starts.length ? `?before=${this.#starts.at(-1)}` : "";
  }

  /**
   * @param {string} subject
   * @param {number | null} older
   */
  buttons(subject, older) {
    const turn = (/** @type {() => unknown} */ step) => () => {
      step();
      updateAll();
    };
    const newer = turn(() => this.#starts.pop());
    const further = turn(() => older && this.#starts.push(older));
    const offered = [
      this.#starts.length > 0 && action("Newer", subject, newer),
      older !== null && action("Older", subject, further, older),
    ];
    return offered.some(Boolean) && tools(offered);
  }
}
