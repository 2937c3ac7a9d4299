/** The form that opens a table for friends. */

import { api, rememberName } from "../api.js";
import { openDialog } from "./forms/dialog.js";
import {
  checkbox,
  field,
  form,
  nameInput,
  numberInput,
  row,
  toggle,
  wholeNumber,
} from "./forms/fields.js";
import { openTable } from "./open-table.js";
import { settingsFields } from "./settings/form.js";

/** @import { Server } from "../protocol/card-room.js" */
/** @import { Settings } from "../protocol/table.js" */

/**
 * The host's own chips. They follow the stakes until the host types an amount.
 * @param {ReturnType<typeof settingsFields>} settings
 * @param {HTMLInputElement} sit
 */
function buyInField(settings, sit) {
  const input = numberInput("", "chips");
  const node = field("Your buy-in", input);
  let isTyped = false;
  input.oninput = () => {
    isTyped = true;
  };

  function follow() {
    try {
      const usual = settings.usualBuyIn();
      node.hidden = !sit.checked || usual === null;
      if (!isTyped) input.value = `${usual}`;
    } catch {
      // A limit is half typed. Sending the form says what is wrong with it.
    }
  }

  follow();
  return { node, follow, read: () => (node.hidden ? null : wholeNumber(input)) };
}

/**
 * @param {Server} server
 * @param {{club?: "offered" | "always", saved?: Settings}} [options] `club` is for its members
 */
export function openHostForm(server, { club, saved } = {}) {
  const [name, sit] = [nameInput(), checkbox(true)];
  const [forClub, keep] = [checkbox(Boolean(club)), checkbox(false)];
  const settings = settingsFields(server, undefined, saved);
  const buyIn = buyInField(settings, sit);
  const submit = async () => {
    rememberName(name.value.trim());
    const host = { name: name.value, sit: sit.checked };
    const table = { ...host, settings: settings.read(), chips: buyIn.read() };
    if (keep.checked) await api("/api/club/settings", { settings: table.settings });
    return openTable(table, forClub.checked);
  };
  const action = { label: "Open the table", submit, beside: toggle("Deal me in", sit) };
  const fields = form(
    action,
    settings.title,
    row(field("Your name", name), buyIn.node),
    club === "offered" && toggle("Count it as a club game", forClub),
    club && toggle("Save these settings for the club", keep),
    settings.nodes,
  );
  for (const type of ["input", "change"]) fields.addEventListener(type, buyIn.follow);
  openDialog(club === "always" ? "New club game" : "Host a table", fields);
}
