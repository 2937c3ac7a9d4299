/** What panels are made of: loading blocks, questions, confirmations and tables of figures. */

import { el, fill } from "../dom.js";
import { openDialog } from "../forms/dialog.js";
import { button, form, note } from "../forms/fields.js";
import { failure } from "./live.js";

export { live } from "./live.js";

/** @import { Child } from "../dom.js" */

const PHONE_LETTERS = 34;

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
  const table = el("table", null, head, el("tbody", null, body));
  // Where a row would not fit a phone, the name gets a line of its own.
  const isWide = typeof rows[0]?.[0] === "string" && lettersAcross(table) > PHONE_LETTERS;
  return el("div", { class: isWide ? "figures players" : "figures" }, table);
}

/** @param {HTMLTableElement} table */
function lettersAcross({ rows }) {
  const lengths = [...rows].map((row) => [...row.cells].map((cell) => cell.textContent.length));
  const widths = lengths[0]?.map((_, n) => Math.max(...lengths.map((row) => row[n] ?? 0))) ?? [];
  return widths.reduce((sum, width) => sum + width, 0);
}

/** @param {string} amount such as "12.50" or "-3" */
export function result(amount, unit = "") {
  const size = unit + amount.replace("-", "");
  if (!/[1-9]/.test(amount)) return size;
  const lost = amount.startsWith("-");
  return el("b", { class: lost ? "lost" : "won" }, lost ? "−" : "+", size);
}
