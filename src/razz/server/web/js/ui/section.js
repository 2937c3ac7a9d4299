/** A titled section of an answer, with a control beside its heading. */

import { el } from "./dom.js";

/**
 * @param {string} title
 * @param {import("./dom.js").Child} control
 * @param {import("./dom.js").Child[]} parts
 */
export const panel = (title, control, ...parts) =>
  el(
    "section",
    { class: "panel", "aria-label": title },
    el("header", null, el("h2", null, title), control),
    parts,
  );
