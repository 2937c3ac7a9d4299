/** A link to hand on, with its QR code and how far it reaches. */

import { api } from "../api.js";
import { el } from "./dom.js";
import { linkToCopy, qrImage } from "./forms/copy.js";
import { askServer } from "./settings/server.js";

/** @import { QrCode } from "../protocol/card-room.js" */

const onlyHere = () =>
  el(
    "p",
    { class: "caution" },
    el("strong", null, "This link works only on this computer. "),
    "For other devices on your network, start the server with ",
    el("code", null, "razz serve --lan"),
    ". For friends anywhere, use ",
    el("code", null, "razz serve --share"),
    ".",
  );

/**
 * @param {string} label
 * @param {string} path
 */
export async function shareable(label, path) {
  /** @type {Promise<QrCode>} */
  const code = api("/api/qr", { path });
  const [{ reach, shared }, { url, image }] = await Promise.all([askServer(), code]);
  if (shared && reach === "computer") {
    return [el("p", { class: "caution" }, "The tunnel is not open, so there is no link just now.")];
  }
  return [
    reach === "computer" ? onlyHere() : qrImage(image),
    linkToCopy(label, url),
    reach === "lan" && el("small", null, "It works on the same network as the server."),
  ];
}
