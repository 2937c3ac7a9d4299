/** The links that carry a spot from one study page to the others. */

import { el } from "./dom.js";

const PAGES = /** @type {const} */ ([
  ["builder", "Builder"],
  ["chart", "Chart"],
  ["odds", "Odds"],
  ["solver", "Solver"],
]);

/** @param {Partial<Record<(typeof PAGES)[number][0], string | null>>} ways */
export const wayLinks = (ways) =>
  PAGES.flatMap(([page, title]) =>
    ways[page] ? [el("a", { class: "button small", href: ways[page] }, `Open in ${title}`)] : [],
  );
