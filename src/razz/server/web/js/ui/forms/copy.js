/** Copying without the clipboard API, which needs the HTTPS that a home network lacks. */

import { toast } from "../dom.js";

/** @param {HTMLInputElement} link */
export function copyLink(link) {
  link.select();
  toast(document.execCommand("copy") ? "Link copied." : "The link is selected: copy it now.");
}
