/** Labelled controls. They only read what is typed: the server checks it, and says what is wrong. */

import { newId, rememberedName } from "../../api.js";
import { el, toast } from "../dom.js";
import { readFrom, showRefusal } from "./field-errors.js";
import { readWhole } from "./numbers.js";

/** @import { Child } from "../dom.js" */

/**
 * @param {string} label
 * @param {HTMLElement} control
 * @param {Child} [hint]
 */
export function field(label, control, hint) {
  control.id = newId();
  const hintId = `${control.id}-hint`;
  if (hint) control.setAttribute("aria-describedby", hintId);
  const title = el("label", { for: control.id }, label);
  return el("div", { class: "field" }, title, control, hint && el("small", { id: hintId }, hint));
}

/** @param {Child[]} fields */
export const row = (...fields) => el("div", { class: "row" }, fields);

/** @param {Child[]} words */
export const note = (...words) => el("p", { class: "muted" }, words);

export const nameInput = () =>
  el("input", {
    value: rememberedName(),
    autocomplete: "nickname",
    autofocus: !rememberedName(),
    "data-field": "name",
  });

/**
 * A text box, since a browser's number box drops or misreads the mark in "1,000" or "1.000".
 * @param {number | string} [value]
 * @param {string} [key] the server's name for it, so that a refusal can be shown beside it
 */
export const numberInput = (value, key) =>
  el("input", { inputmode: "numeric", autocomplete: "off", value, "data-field": key });

/** @param {HTMLInputElement} input */
export const wholeNumber = (input) => readFrom(input, readWhole);

/** @param {boolean} checked */
export const checkbox = (checked) => el("input", { type: "checkbox", checked });

/**
 * @param {string} label
 * @param {HTMLInputElement} box
 */
export const toggle = (label, box) => el("label", { class: "toggle" }, label, box);

/**
 * @param {(string | number)[][]} options pairs of value and label
 * @param {unknown} [chosen]
 */
export function select(options, chosen) {
  const items = options.map(([value, label]) =>
    el("option", { value, selected: value === chosen }, label),
  );
  return el("select", null, items);
}

/** @param {unknown} error */
export const sentence = (error) => (error instanceof Error ? error.message : String(error));

/** Props for a button that is meant to be clicked again and again. */
export const REPEATS = { "data-repeats": true };

/**
 * The first click of two may bring up another button, which the second must not press.
 * @param {Event} event
 */
function isSecondClick(event) {
  const repeats = event.target instanceof Element && event.target.matches("[data-repeats]");
  return event instanceof MouseEvent && event.detail > 1 && !repeats;
}

/**
 * Wrap a job so that it ignores a second click while the first is under way.
 * @param {() => unknown} job
 * @param {(error: unknown) => void} report
 */
export function singly(job, report) {
  let busy = false;
  /** @param {Event} event */
  return async (event) => {
    event.preventDefault();
    if (busy || isSecondClick(event)) return;
    busy = true;
    try {
      await job();
    } catch (error) {
      report(error);
    }
    busy = false;
  };
}

/**
 * @param {string} label
 * @param {() => unknown} job
 * @param {Record<string, unknown>} [props]
 */
export const button = (label, job, props) =>
  el(
    "button",
    { type: "button", onclick: singly(job, (error) => toast(sentence(error))), ...props },
    label,
  );

/**
 * A form with one submit button, which shows a refusal beside its field or above that button.
 * @param {{label: string, tone?: string, submit: () => unknown, beside?: Child}} action
 * @param {(Child | Child[])[]} fields
 */
export function form({ label, tone = "primary", submit, beside }, ...fields) {
  let clearRefusal = () => {};
  const attempt = () => {
    clearRefusal();
    return submit();
  };
  const report = (/** @type {unknown} */ error) => {
    clearRefusal = showRefusal(node, error, sentence(error));
  };
  // Enter in a field clicks this button too.
  const send = el("button", { class: tone, onclick: singly(attempt, report) }, label);
  const footer = el("footer", null, beside, send);
  /** @type {HTMLFormElement} */
  const node = el("form", { class: "stack", novalidate: true }, ...fields, footer);
  return node;
}
