/** What a member can do for themselves. */

import { api, rememberName } from "../../api.js";
import { el, toast } from "../../ui/dom.js";
import { openDialog } from "../../ui/forms/dialog.js";
import { button, note } from "../../ui/forms/fields.js";
import { ask, confirm } from "../../ui/panels/parts.js";
import { ifForgotten, passphraseField, signInForm } from "./door.js";
import { askName, change } from "./parts.js";

/** @import { Door } from "../../protocol/club.js" */

/**
 * @param {Door} door
 * @param {(door: Door) => void} enter
 */
export function openSignIn(door, enter) {
  const close = (/** @type {Door} */ now) => {
    dialog.close();
    enter(now);
  };
  const dialog = openDialog("Sign in", signInForm(door, { key: null, table: null }, close));
}

/** A toast would go away with the dialog that is about to close. */
const sayAfterwards = (/** @type {string} */ text) => setTimeout(toast, 0, text);

function changePassphrase() {
  const old = passphraseField("Present passphrase", "current-password", "old");
  const next = passphraseField("New passphrase", "new-password");
  const submit = async () => {
    await change("passphrase", { old: old.input.value, passphrase: next.input.value });
    sayAfterwards("Changed. Your other browsers are signed out.");
  };
  ask("Change your passphrase", { label: "Change it", submit }, old.node, next.node, ifForgotten());
}

/** @param {boolean} isOwner */
function erase(isOwner) {
  const owners = " Your drills are also those of razz drill. The command line's library stays.";
  confirm(
    "Delete your hands and drills?",
    "Your imported hands, drills and progress are deleted for good, and nobody can see your down " +
      "cards at past tables again. Your seat, balance and results stay, and so does what others " +
      `saw of those hands.${isOwner ? owners : ""}`,
    "Delete them",
    () => change("erase").then(() => sayAfterwards("Your hands and drills are deleted.")),
  );
}

/**
 * @param {Door} door
 * @param {() => unknown} restart shows the page for whoever this browser then is
 */
export function openOwnMenu({ member, owner }, restart) {
  if (!member) return;
  const send = async (/** @type {string} */ path, body = {}) => {
    await api(`/api/club/${path}`, body);
    await restart();
  };
  const rename = async (/** @type {string} */ name) => {
    await send(`people/${member.id}/name`, { name });
    rememberName(name.trim());
  };
  const signOut = () => {
    rememberName("");
    return send("sign-out");
  };
  const leaving =
    "Your results and balance stay in the club's books. Only the owner can admit you again.";
  const leave = () => send(`people/${member.id}/remove`);
  const out = "Your seats, hands and drills wait for you, but only your passphrase gets them back.";
  /** @type {[string, () => unknown][]} */
  const items = [
    ["Change name", () => askName("Change your name", "Rename", member.name, rename)],
    ["Change passphrase", changePassphrase],
    ["Sign out", () => confirm("Sign out of this browser?", out, "Sign out", signOut)],
    ["Delete my hands and drills", () => erase(owner)],
  ];
  if (!owner) {
    items.push(["Leave the club", () => confirm("Leave the club?", leaving, "Leave", leave)]);
  }
  const buttons = items.map(([label, job]) =>
    button(label, () => {
      dialog.close();
      return job();
    }),
  );
  /** @type {HTMLDialogElement} */
  const dialog = openDialog(
    member.name,
    note("To play in another browser, open Club there and sign in."),
    el("div", { class: "stack" }, buttons),
  );
}
