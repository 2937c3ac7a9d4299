/** What a guest's tab says when its address stops working. */

import { el } from "../dom.js";
import { openDialog } from "../forms/dialog.js";
import { field, form, note } from "../forms/fields.js";
import { givePass, WANTS_PASS } from "./pass.js";

/** A phone that wakes up reconnects sooner than this. */
const OFFLINE_MS = 6000;
const LINK = /https:\/\/[a-z0-9-]+\.trycloudflare\.com(?![\w.-]*\w)/i;

export function explainOutages() {
  /** @type {HTMLDialogElement | undefined} */
  let dialog;
  let timer = 0;
  addEventListener("table-offline", () => {
    timer ||= setTimeout(() => {
      dialog = openExplanation();
    }, OFFLINE_MS);
  });
  addEventListener("table-online", () => {
    clearTimeout(timer);
    timer = 0;
    dialog?.close();
  });
}

function openExplanation() {
  const link = el("input", { inputmode: "url", autocomplete: "off" });
  const action = { label: "Go to my seat", submit: () => openAt(link.value) };
  return openDialog(
    "The link is not answering",
    el("p", null, "Your seat and cards are kept, and this page keeps trying."),
    note("If your own connection works, the link may have changed. Ask your host for the new one."),
    form(action, field("Open the new link, or paste it here", link)),
  );
}

/** @param {string} text a link, perhaps with the message around it */
function openAt(text) {
  const origin = text.match(LINK)?.[0].toLowerCase();
  if (!origin) throw new Error("The link should look like https://some-words.trycloudflare.com.");
  if (origin === location.origin) throw new Error("That is the old link. Ask for the new one.");
  const tab = window.open(`${origin}${location.pathname}#back`);
  if (!tab) throw new Error("Your browser blocked the new tab. Allow pop-ups, and try again.");
  addEventListener("message", ({ source, data }) => {
    if (source === tab && data === WANTS_PASS) void givePass(tab, origin);
  });
}
