/** The way from a replayed hand to the Solver page. */

import { api } from "../api.js";
import { el } from "../dom.js";
import { openDialog } from "../forms/dialog.js";
import { note } from "../forms/fields.js";
import { toSearch } from "./wish.js";

/**
 * @typedef {{spot: import("./wish.js").Spot, unit: import("../histories/money.js").Unit,
 *   names: string[], reasons: string[], caveats: string[]}} Offer
 */

/**
 * Show the ranges that the server suggests, and why. It throws if the street can't be solved.
 * @param {string} hand its address in the API
 * @param {number} street
 */
export async function offerSpot(hand, street) {
  /** @type {Offer} */
  const { spot, names, unit, reasons, caveats } = await api(`${hand}/spots/${street}`);
  const ranges = names.map((name, player) =>
    el(
      "div",
      null,
      el("p", null, el("b", null, name), ` ${reasons[player]}.`),
      el("code", { class: "muted" }, spot.ranges[player]),
    ),
  );
  const href = `/solver${toSearch({ ...spot, labels: { names, ...unit } })}`;
  openDialog(
    "Solve this street",
    ...ranges,
    note("These ranges are guesses from third street alone. You can edit them in the solver."),
    ...caveats.map((caveat) => note(caveat)),
    el("a", { class: "button primary", href }, "Open in the solver"),
  );
}
