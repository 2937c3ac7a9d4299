/** What panels are made of: loading blocks, questions, confirmations and tables of figures. */

import { el, fill } from "../dom.js";
import { openDialog } from "../forms/dialog.js";
import { button, form, note } from "../forms/fields.js";
import { failure } from "./live.js";

export { live } from "./live.js";

/** @import { Child } from "../dom.js" */

/**
 * A block that waits for the server, for what does not change with the table.
 * @param {() => Promise<(Child | Child[])[]>} load
 */
export function loaded(load) {
  const node = el("div", { class: "stack" }, note("Loading…"));
  load().then(
    (content) => fill(node, ...content),
    (error) => fill(node, failure(error)),
  );
  return node;
}

/**
 * A dialog with a form, which closes once `submit` succeeds.
 * @param {string} title
 * @param {Parameters<typeof form>[0]} action
 * @param {(Child | Child[])[]} fields
 */
export function ask(title, action, ...fields) {
  const submit = async () => {
    await action.submit();
    dialog.close();
  };
  /** @type {HTMLDialogElement} */
  const dialog = openDialog(title, form({ ...action, submit }, ...fields));
  return dialog;
}

/**
 * Ask before doing what can't be undone.
 * @param {string} question
 * @param {string} consequence
 * @param {string} label
 * @param {() => unknown} submit
 */
export function confirm(question, consequence, label, submit) {
  const beside = button("Cancel", () => dialog.close());
  /** @type {HTMLDialogElement} */
  const dialog = ask(question, { label, tone: "danger", submit, beside }, note(consequence));
}

/**
 * A table whose first column names its rows.
 * @param {Child[]} headings false for a column that the rows leave out too
 * @param {Child[][]} rows
 * @param {number} [current] the row to mark
 */
export function figures(headings, rows, current) {
  /** @type {(tag: "th" | "td", cells: Child[]) => HTMLElement[]} */
  const cells = (tag, all) => all.filter((c) => c !== false).map((c) => el(tag, null, c));
  const body = rows.map(([name, ...rest], index) =>
    el(
      "tr",
      { "aria-current": index === current },
      el("th", { scope: "row" }, name),
      cells("td", rest),
    ),
  );
  const head = el("thead", null, el("tr", null, cells("th", headings)));
  // A name can be long, as a level's number cannot, so a phone gives it a line of its own.
  const look = typeof rows[0]?.[0] === "string" ? "figures players" : "figures";
  return el("div", { class: look }, el("table", null, head, el("tbody", null, body)));
}

/** @param {string} amount such as "12.50" or "-3" */
export function result(amount, unit = "") {
  const size = unit + amount.replace("-", "");
  if (!/[1-9]/.test(amount)) return size;
  const lost = amount.startsWith("-");
  return el("b", { class: lost ? "lost" : "won" }, lost ? "−" : "+", size);
}
