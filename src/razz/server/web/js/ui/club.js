/** What other pages show of the club. */

import { api } from "../api.js";
import { el, fill } from "./dom.js";

/** @import { Door } from "../protocol/club.js" */

/** @returns {Promise<Door>} */
export const askDoor = () => api("/api/club/me");

/**
 * A line that offers to sign in and come back to a table. It shows only if that could help.
 * @param {string} gameId
 */
export function signInOffer(gameId) {
  const line = el("p", { class: "muted", hidden: true });
  const link = el("a", { href: `/club?table=${gameId}` }, "Sign in");
  const show = (/** @type {Door} */ { exists, member }) => {
    line.hidden = !exists || member !== null;
  };
  askDoor().then(show, () => {});
  return fill(line, "A member of the club? ", link, " to play as yourself, or get your seat.");
}
