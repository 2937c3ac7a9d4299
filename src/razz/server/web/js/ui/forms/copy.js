/** Copying without the clipboard API, which needs the HTTPS that a home network lacks. */

import { el, toast } from "../dom.js";
import { button } from "./fields.js";

/** @param {HTMLInputElement} link */
export function copyLink(link) {
  link.select();
  toast(document.execCommand("copy") ? "Link copied." : "The link is selected: copy it now.");
}

/**
 * @param {string} label
 * @param {string} url
 */
export function linkToCopy(label, url) {
  const link = el("input", { readonly: true, value: url, "aria-label": label });
  link.onfocus = () => link.select();
  const copy = button("Copy", () => copyLink(link), { class: "primary" });
  return el("div", { class: "joined" }, link, copy);
}

/** @param {string} src */
export const qrImage = (src) => el("img", { class: "qr", src, alt: "The link as a QR code" });
