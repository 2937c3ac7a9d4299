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
    const isNew = ![null, report.url].includes(load("tunnel"));
    const advice = isNew
      ? "This link is new, and older ones no longer work. Each table's Invite has its new link."
      : "Host a table, and send your friends its invite. Only you and members can open one.";
    const { title, words, code } = await describe(report, "/", advice);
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
    const { title, words, code } = await describe(report, game ? `/t/${game}` : "/", advice);
    seen = state;
    dialog?.close();
    dialog = openDialog(title, ...words, code);
  };
}

/**
 * @param {SharingReport} report
 * @param {string} path what the link should lead to
 * @param {string} advice
 */
async function describe({ state, failure }, path, advice) {
  if (state === "opening") {
    return { title: "Opening a tunnel…", words: [note("The link for your friends comes soon.")] };
  }
  if (state === "failed") {
    const next = note("It is being started again. Games wait, and the link will show here.");
    return { title: "The tunnel is down", words: [el("p", { class: "cause" }, failure), next] };
  }
  /** @type {QrCode} */
  const { url, image } = await api("/api/qr", { path });
  const words = [note(advice), linkToCopy("Shared link", url)];
  return { title: "Open to friends anywhere", words, code: qrImage(image) };
}
