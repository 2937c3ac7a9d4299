/** The form that opens a table for friends. */

import { rememberName } from "../../api.js";
import { openDialog } from "../../ui/forms/dialog.js";
import {
  checkbox,
  field,
  form,
  nameInput,
  numberInput,
  row,
  toggle,
  wholeNumber,
} from "../../ui/forms/fields.js";
import { openTable } from "../../ui/open-table.js";
import { settingsFields } from "../../ui/settings/form.js";

/** @import { Server } from "../../protocol/card-room.js" */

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

/** @param {Server} server */
export function openHostForm(server) {
  const [name, sit, settings] = [nameInput(), checkbox(true), settingsFields(server)];
  const buyIn = buyInField(settings, sit);
  const submit = () => {
    rememberName(name.value.trim());
    const host = { name: name.value, sit: sit.checked };
    return openTable({ ...host, settings: settings.read(), chips: buyIn.read() });
  };
  const action = { label: "Open the table", submit, beside: toggle("Deal me in", sit) };
  const fields = form(
    action,
    settings.title,
    row(field("Your name", name), buyIn.node),
    settings.nodes,
  );
  for (const type of ["input", "change"]) fields.addEventListener(type, buyIn.follow);
  openDialog("Host a table", fields);
}
