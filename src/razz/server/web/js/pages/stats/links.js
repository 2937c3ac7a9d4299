/** Links from a figure to the hands behind it, in the Replayer. */

import { el } from "../../ui/dom.js";
import { replayerLink } from "../../ui/histories/sources.js";

/** @import { Stats } from "../../protocol/stats.js" */
/** @import { Child } from "../../ui/dom.js" */

/** @typedef {Record<string, string>} Keys those of a search */
/** @typedef {(figure: Child[], keys?: Keys) => HTMLElement} Link */

/**
 * @param {string} library
 * @param {URLSearchParams} chosen the filters that the stats were counted under
 * @param {Stats} stats
 * @returns {Link}
 */
export function linksTo(library, chosen, { whose, player }) {
  const filters = [...chosen].filter(([key]) => key !== "by" && key !== "zone");
  /** @type {Keys} */
  const whom = whose === "most hands" && player ? { player } : {};
  const always = { ...Object.fromEntries(filters), ...whom, counted: "true" };
  return (figure, keys) => {
    const href = replayerLink(library, undefined, new URLSearchParams({ ...always, ...keys }));
    return el("a", { class: "figure", href }, figure);
  };
}

/**
 * Links to one group's hands.
 * @param {Link} link
 * @param {string} by
 * @param {string} group
 * @returns {Link}
 */
export function within(link, by, group) {
  /** @type {Keys} */
  const own = by === "player" ? { player: group } : { by, group };
  return (figure, keys) => link(figure, { ...own, ...keys });
}
