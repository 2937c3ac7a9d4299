/** Opening a table: at once against bots, or with a form for friends. */

import { api, rememberedName, rememberName } from "../../api.js";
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
import { settingsFields } from "../../ui/settings/form.js";
import { usualLevel } from "../../ui/settings/server.js";

/** @import { NewTable, OpenedTable, Server } from "../../protocol/card-room.js" */

const PRACTICE_BOTS = 5;
/** A practice table seats you, the bots, and a friend whom you invite. */
const PRACTICE_SEATS = PRACTICE_BOTS + 2;

/** @param {NewTable} table */
async function open(table) {
  /** @type {OpenedTable} */
  const { id } = await api("/api/tables", table);
  location.assign(`/t/${id}`);
  // Stay busy while the page loads, or a second click would open a second table.
  await new Promise((resolve) => addEventListener("pagehide", resolve, { once: true }));
}

export const playNow = () =>
  open({
    name: rememberedName() || "Guest",
    settings: { title: "Practice table", seats: PRACTICE_SEATS, clock: null },
    bots: Array(PRACTICE_BOTS).fill(usualLevel()),
    start: true,
  });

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
    return open({ ...host, settings: settings.read(), chips: buyIn.read() });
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
