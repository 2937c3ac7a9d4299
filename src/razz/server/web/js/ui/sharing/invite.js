/** The server's own invite, which leads to whichever tables its owner is hosting. */

import { api } from "../../api.js";
import { el, fill } from "../dom.js";
import { openDialog } from "../forms/dialog.js";
import { note, sentence } from "../forms/fields.js";

/** @import { TableSummary } from "../../protocol/card-room.js" */

const POLL_MS = 4000;

/** @param {string} key */
export async function followInvite(key) {
  const ways = el("div", { class: "stack", role: "status" }, note("Looking for the table…"));
  const dialog = openDialog("You are invited", ways);
  /** @type {string | null} */
  let shown = null;
  while (dialog.open) {
    /** @type {Promise<TableSummary[]>} */
    const asked = api("/api/sharing/tables", { key });
    const tables = await asked.catch(sentence);
    if (typeof tables !== "string" && tables.length === 1) {
      return location.replace(`/t/${tables[0]?.id}`);
    }
    const state = typeof tables === "string" ? tables : tables.map(({ id }) => id).join();
    if (state !== shown) fill(ways, choices(tables));
    shown = state;
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
}

/** @param {TableSummary[] | string} tables or why there are none */
function choices(tables) {
  if (typeof tables === "string") return el("p", { class: "refusal" }, tables);
  if (!tables.length) return note("No table is open yet. This page takes you there when one is.");
  return tables.map(({ id, title, description }) =>
    el("a", { class: "button invited", href: `/t/${id}` }, title, el("small", null, description)),
  );
}
