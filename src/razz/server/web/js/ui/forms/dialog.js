/** Modal dialogs, built when they open and thrown away when they close. */

import { newId } from "../../api.js";
import { el } from "../dom.js";
import { button } from "./fields.js";

/**
 * @param {string} title
 * @param {(import("../dom.js").Child)[]} content
 */
export function openDialog(title, ...content) {
  const id = newId();
  const close = button("×", () => dialog.close(), { class: "quiet", "aria-label": "Close" });
  // Focus starts on the title, unless a field asks for it, so that Enter sets nothing off.
  const heading = el("h2", { id, tabindex: -1 }, title);
  /** @type {HTMLDialogElement} */
  const dialog = el(
    "dialog",
    { class: "sheet", "aria-labelledby": id, onclose: () => dialog.remove() },
    el("header", null, heading, close),
    el("div", { class: "stack" }, content),
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
