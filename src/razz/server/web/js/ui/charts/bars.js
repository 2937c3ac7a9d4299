/** Charts that are tables too: every bar has its figure beside it, and colour only repeats that. */

import { el } from "../dom.js";

/**
 * @param {number} share of the full length
 * @param {string} [kind]
 */
export function bar(share, kind = "") {
  const node = el("span", { class: `bar ${kind}` });
  node.style.setProperty("--share", String(share));
  return node;
}

/** @param {import("../dom.js").Child[]} parts */
export const track = (...parts) => el("span", { class: "track", "aria-hidden": true }, parts);

/**
 * A table that scrolls sideways where it must.
 * @param {string} name
 * @param {string[]} headings
 * @param {import("../dom.js").Child[][][]} rows each a heading and then cells
 */
export function chart(name, headings, rows) {
  const head = headings.map((heading) => el("th", { scope: "col" }, heading));
  /** @type {(content: import("../dom.js").Child[], i: number) => HTMLElement} */
  const cell = (content, i) => el("td", { "data-heading": headings[i + 1] }, content);
  const body = rows.map(([heading = [], ...cells]) =>
    el("tr", null, el("th", { scope: "row" }, heading), cells.map(cell)),
  );
  const parts = [el("thead", null, el("tr", null, head)), el("tbody", null, body)];
  const frame = { class: "chart", role: "group", "aria-label": name, tabindex: 0 };
  return el("div", frame, el("table", null, parts));
}
