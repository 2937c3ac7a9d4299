/** The editor of a tournament's levels. */

import { el, fill } from "../dom.js";
import { button, numberInput, REPEATS, row, wholeNumber } from "../forms/fields.js";
import { fold, stakeNames } from "./choices.js";

/** @import { Level } from "../../protocol/table.js" */

/** @type {[keyof Level, string][]} */
const COLUMNS = [...stakeNames("limit"), ["minutes", "Minutes"]];

/**
 * A level's boxes. Those that the betting has no use for are hidden, and keep what was typed.
 * @param {Record<keyof Level, number | string>} level
 * @param {number} index
 */
function levelRow(level, index) {
  const cells = COLUMNS.map(([key, label]) => {
    const input = numberInput(level[key]);
    input.setAttribute("aria-label", `${label}, level ${index + 1}`);
    return { key, input, node: el("td", { "data-column": key }, input) };
  });
  const heading = el("th", { scope: "row" }, index + 1);
  const node = el(
    "tr",
    { "data-field": `levels.${index}` },
    heading,
    cells.map((cell) => cell.node),
  );
  /** @type {<Value>(of: (cell: (typeof cells)[0]) => Value) => Record<keyof Level, Value>} */
  const each = (of) => /** @type {any} */ (Object.fromEntries(cells.map((c) => [c.key, of(c)])));
  return {
    node,
    typed: () => each(({ input }) => input.value),
    read: () => each(({ input }) => wholeNumber(input)),
  };
}

/**
 * @param {Level[]} start
 * @param {() => void} onEdit
 */
export function levelFields(start, onEdit) {
  let rows = start.map(levelRow);
  let betting = "limit";
  const head = COLUMNS.map(([key, label]) => el("th", { "data-column": key }, label));
  const body = el("tbody", { oninput: onEdit });
  const table = el(
    "table",
    { class: "level-editor", "data-field": "levels" },
    el("thead", null, el("tr", null, el("th", null, "Level"), head)),
    body,
  );

  function draw() {
    const used = [...stakeNames(betting).map(([key]) => key), "minutes"];
    fill(
      body,
      rows.map(({ node }) => node),
    );
    for (const cell of table.querySelectorAll("[data-column]")) {
      cell.toggleAttribute("hidden", !used.includes(cell.getAttribute("data-column") ?? ""));
    }
    refresh();
  }

  /** @param {typeof rows} next */
  function resize(next) {
    if (!next.length) return;
    rows = next;
    draw();
    onEdit();
  }

  function summarize() {
    const lengths = new Set(rows.map((level) => level.typed().minutes));
    return lengths.size > 1 ? `${rows.length}` : `${rows.length} of ${[...lengths]} min`;
  }

  const copyOfLast = () => rows.slice(-1).map((last) => levelRow(last.typed(), rows.length));
  const add = button("Add a level", () => resize([...rows, ...copyOfLast()]), REPEATS);
  const drop = button("Drop the last", () => resize(rows.slice(0, -1)), REPEATS);
  const { node, refresh } = fold("Levels", summarize, table, row(add, drop));
  return {
    node,
    read: () => rows.map((level) => level.read()),
    /** @param {Level[]} levels */
    holds: (levels) =>
      levels.length === rows.length &&
      levels.every((level, n) =>
        COLUMNS.every(([key]) => rows[n]?.typed()[key] === `${level[key]}`),
      ),
    /** @param {Level[]} levels */
    replace(levels) {
      rows = levels.map(levelRow);
      draw();
    },
    /** @param {string} chosen */
    setBetting(chosen) {
      betting = chosen;
      draw();
    },
  };
}
