/** How the tunnel stands, for the server's owner: a card on the front page, and else a dialog. */

import { api } from "../../api.js";
import { load, save } from "../../store.js";
import { el, fill } from "../dom.js";
import { linkToCopy, qrImage } from "../forms/copy.js";
import { openDialog } from "../forms/dialog.js";
import { note } from "../forms/fields.js";

/** @import { QrCode } from "../../protocol/card-room.js" */
/** @import { SharingReport } from "../../protocol/sharing.js" */

const POLL_MS = 2000;

/** @type {string | null} the tunnel's address when this page first saw it open */
let firstAddress = null;

/** @param {string} game its id, or "" on a page that has none */
export function followTunnel(game) {
  const hero = document.querySelector(".home > .hero");
  const show = hero ? inCard(hero) : inDialog(game);
  let shown = "";
  async function poll() {
    try {
      /** @type {SharingReport} */
      const report = await api("/api/sharing");
      const state = `${report.url} ${report.failure}`;
      firstAddress ??= report.url;
      if (state !== shown) await show(report);
      shown = state;
      if (report.state !== "opening") save("tunnel", report.url ?? "down");
    } catch {
      // The server is away, which the page itself says.
    }
    setTimeout(poll, POLL_MS);
  }
  void poll();
}

/** @param {Element} hero */
function inCard(hero) {
  const card = el("section", { class: "tunnel", "aria-live": "polite" });
  hero.after(card);
  return async (/** @type {SharingReport} */ report) => {
    const advice = "Send your friends this invite. It leads to the tables that you host.";
    const { title, words, code } = await describe(report, "", advice);
    const cloudflare = el("small", { class: "muted" }, "Traffic passes through Cloudflare.");
    fill(card, el("div", null, el("h2", null, title), words, cloudflare), code);
  };
}

/**
 * It opens only for what the owner has not yet seen on any page.
 * @param {string} game
 */
function inDialog(game) {
  /** @type {HTMLDialogElement | undefined} */
  let dialog;
  let seen = load("tunnel");
  return async (/** @type {SharingReport} */ report) => {
    const state = report.url ?? "down";
    if (report.state === "opening" || (state === seen && !dialog?.open)) return;
    const advice = "Send everyone this link. If it is new to them, one tap brings their seat back.";
    const { title, words, code } = await describe(report, game, advice);
    seen = state;
    dialog?.close();
    dialog = openDialog(title, ...words, code);
  };
}

/**
 * @param {SharingReport} report
 * @param {string} game what the link should lead to, or "" for the server's own invite
 * @param {string} advice
 */
async function describe({ state, url: address, failure, invite }, game, advice) {
  if (state === "opening") {
    return { title: "Opening a tunnel…", words: [note("The link for your friends comes soon.")] };
  }
  if (state === "failed") {
    const next = note("It is being started again. Games wait, and the link will show here.");
    return { title: "The tunnel is down", words: [el("p", { class: "cause" }, failure), next] };
  }
  /** @type {QrCode} */
  const { url, image } = await api("/api/qr", { path: game ? `/t/${game}` : invite });
  const words = [note(advice), linkToCopy("Shared link", url)];
  const title = address === firstAddress ? "Open to friends anywhere" : "The link has changed";
  return { title, words, code: qrImage(image) };
}
