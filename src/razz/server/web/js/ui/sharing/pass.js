/** Giving this browser's pass to a page at a new address. It needs no server. */

import { load, save } from "../../store.js";

/** What a page at a new address says to the old tab that opened it. */
export const WANTS_PASS = "razz: wants a pass";
export const HANDOVER = "/static/js/pages/handover/";

/**
 * Get ready for this address to die.
 * @param {string} sealed
 */
export function leavePass(sealed) {
  save("pass", sealed);
  // Some private windows have no service workers. There, an open tab can still give its pass.
  navigator.serviceWorker?.register(`${HANDOVER}worker.js`).catch(() => {});
}

/**
 * Any site may ask, since the server takes a pass only with the proof for its own address.
 * @param {Window} page
 * @param {string} origin where that page must be, or its browser gives it nothing
 */
export async function givePass(page, origin) {
  const [secret, sealed] = [load("secret"), load("pass")];
  const pass = secret && sealed ? { sealed, proof: await prove(secret, origin) } : null;
  page.postMessage({ pass }, origin);
}

/**
 * @param {string} secret
 * @param {string} origin
 */
async function prove(secret, origin) {
  const [text, hmac] = [new TextEncoder(), { name: "HMAC", hash: "SHA-256" }];
  const key = await crypto.subtle.importKey("raw", text.encode(secret), hmac, false, ["sign"]);
  const bytes = new Uint8Array(await crypto.subtle.sign(hmac, key, text.encode(origin)));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
