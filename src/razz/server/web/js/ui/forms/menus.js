/** Menus that are set from an address. */

import { select } from "./fields.js";

/**
 * A choice that is not on offer is added, so that a link is never taken to mean something else.
 * @param {string[][]} options pairs of value and label
 * @param {string} chosen
 */
export function selectWith(options, chosen) {
  const isOffered = options.some(([value]) => value === chosen);
  return select(isOffered ? options : [...options, [chosen, chosen]], chosen);
}
