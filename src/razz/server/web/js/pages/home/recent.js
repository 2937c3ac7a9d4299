/** The tables that you have been at. */

import { api } from "../../api.js";
import { el, fill } from "../../ui/dom.js";

/** @import { Server, TableSummary } from "../../protocol/card-room.js" */

/** @type {Record<string, string>} */
const STATUS = { waiting: "Not started", running: "In play", paused: "Paused", ended: "Ended" };

/** @param {TableSummary} table */
function tableLink({ id, title, status, description, updated }) {
  const date = new Date(updated * 1000);
  const when = date.toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const link = el(
    "a",
    { href: `/t/${id}` },
    el("strong", null, title),
    el("span", { class: `badge ${status}` }, STATUS[status]),
    el("span", { class: "muted" }, description),
    el("time", { class: "muted", datetime: date.toISOString() }, when),
  );
  return el("li", null, link);
}

/** @param {Server} server */
export async function showRecentTables(server) {
  /** @type {TableSummary[]} */
  const tables = await api("/api/tables");
  const section = /** @type {HTMLElement} */ (document.getElementById("recent"));
  const title = server.owner ? "Tables on your server" : "Your tables";
  fill(section, el("h2", null, title), el("ul", null, tables.map(tableLink)));
  section.hidden = !tables.length;
}
