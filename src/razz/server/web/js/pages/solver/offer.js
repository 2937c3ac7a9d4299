/** The way from a replayed or built hand to the Solver page. */

import { api } from "../../api.js";
import { el, toast } from "../../ui/dom.js";
import { openDialog } from "../../ui/forms/dialog.js";
import { note } from "../../ui/forms/fields.js";
import { fromSearch, toSearch } from "./address.js";

/** @import { PlayedSpot } from "../../protocol/solver.js" */

const PATIENCE_MS = 700;

/**
 * Show the ranges that the coach reads into the play. It throws if the street can't be solved.
 * @param {string} path where the API has the spot
 */
export async function offerSpot(path) {
  const waiting = setTimeout(() => toast("Reading the players' ranges…"), PATIENCE_MS);
  /** @type {Promise<PlayedSpot>} */
  const coming = api(path);
  const { spot, reasons, names, unit, caveats } = await coming.finally(() => clearTimeout(waiting));
  const ranges = names.map((name, player) =>
    el("p", null, el("b", null, name), `: ${reasons[player]}.`),
  );
  const href = `/solver${toSearch({ ...fromSearch(""), ...spot, labels: { names, ...unit } })}`;
  openDialog(
    "Solve this street",
    ...ranges,
    note("These are the ranges that the coach reads into the play so far. You can edit them."),
    ...caveats.map((caveat) => note(caveat)),
    el("a", { class: "button primary", href }, "Open in the solver"),
  );
}
