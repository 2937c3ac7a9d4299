/** The two ways to open a table. */

import { api, rememberedName, rememberName } from "../api.js";
import { openDialog } from "../forms/dialog.js";
import { checkbox, field, form, nameInput, row, toggle } from "../forms/fields.js";
import { usualLevel } from "../forms/server.js";
import { settingsFields } from "../forms/settings.js";

/** @import { Server } from "../forms/server.js" */

const PRACTICE_BOTS = 5;

/** @param {object} table */
async function open(table) {
  const { id } = await api("/api/tables", table);
  location.assign(`/t/${id}`);
  // Stay busy while the page loads, or a second click would open a second table.
  await new Promise((resolve) => addEventListener("pagehide", resolve, { once: true }));
}

export const playNow = () =>
  open({
    name: rememberedName() || "Guest",
    settings: { title: "Practice table", seats: PRACTICE_BOTS + 1, clock: null },
    bots: Array(PRACTICE_BOTS).fill(usualLevel()),
    start: true,
  });

/** @param {Server} server */
export function openHostForm(server) {
  const [name, sit, settings] = [nameInput(), checkbox(true), settingsFields(server)];
  const submit = () => {
    rememberName(name.value.trim());
    return open({ name: name.value, settings: settings.read(), sit: sit.checked });
  };
  const action = { label: "Open the table", submit, beside: toggle("Deal me in", sit) };
  const names = row(field("Your name", name), settings.title);
  openDialog("Host a table", form(action, names, settings.nodes));
}
