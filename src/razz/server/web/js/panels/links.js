/** Links to hand on: the invite, and the private one that moves a seat. */

import { api } from "../api.js";
import { el } from "../dom.js";
import { copyLink } from "../forms/copy.js";
import { openDialog } from "../forms/dialog.js";
import { button, note } from "../forms/fields.js";
import { askServer } from "../forms/server.js";
import { live, loaded } from "./parts.js";

/** @import { Room } from "../protocol.js" */

const onlyHere = () =>
  el(
    "p",
    { class: "caution" },
    el("strong", null, "This link works only on this computer. "),
    "For other devices on your network, start the server with ",
    el("code", null, "razz serve --lan"),
    ". For the internet, give it a ",
    el("code", null, "--public-url"),
    ".",
  );

/**
 * @param {string} label
 * @param {string} path
 */
async function shareable(label, path) {
  const [{ reach }, { url, image }] = await Promise.all([askServer(), api("/api/qr", { path })]);
  const link = el("input", { readonly: true, value: url, "aria-label": label });
  link.onfocus = () => link.select();
  const copy = () => copyLink(link);
  return [
    reach === "computer"
      ? onlyHere()
      : el("img", { class: "qr", src: image, alt: "The link as a QR code" }),
    el("div", { class: "joined" }, link, button("Copy", copy, { class: "primary" })),
    reach === "lan" && el("small", null, "It works on the same network as the server."),
  ];
}

/** @param {Room} room */
export function openInvite(room) {
  const link = loaded(() => shareable("Invite link", `/t/${room.id}`));
  openDialog("Invite friends", note("Friends need only this link and a name."), link);
}

/** @param {Room} room */
export function openMove(room) {
  const link = loaded(async () => {
    const { code } = await room.send({ type: "move_link" });
    return shareable("Private link", `/t/${room.id}#move=${code}`);
  });
  const advice = () => {
    if (room.me)
      return [
        note("Keep this link private: whoever opens it takes your seat and cards. It works once."),
      ];
    link.remove();
    return [note("Your seat has moved to the other device.")];
  };
  openDialog(
    "Move to another device",
    live(advice, el("div", { class: "live", role: "status" })),
    link,
  );
}
