/** Connects to the table that the address names, and opens its page. */

import { el, fill, toast } from "../../ui/dom.js";
import { TablePage } from "./page.js";
import { TableSocket } from "./socket.js";

/** @import { Room } from "./room.js" */
/** @import { Table, Update, You } from "../../protocol/table.js" */

const NO_SUCH_TABLE = 4404;

const idInAddress = () => location.pathname.split("/")[2] ?? "";
const header = /** @type {HTMLElement} */ (document.querySelector("header"));
const main = /** @type {HTMLElement} */ (document.querySelector("main"));
/** @type {TablePage | undefined} */
let page;
/** @type {number | null} */
let myId = null;
let moveCode = takeMoveCode();

const socket = new TableSocket(idInAddress, {
  onUpdate(update) {
    page ??= openPage(update);
    page.receive(update);
    if (update.table) followInAddress(update.table, update.you);
    claimSeat();
  },
  onLine(isOnline, reason) {
    if (page) page.setOnline(isOnline, reason);
    else if (!isOnline)
      showMessage("Connecting…", `${reason || "The server isn't answering."} Still trying.`);
  },
  onRefusal(code, reason) {
    page?.setOnline(false);
    header.querySelector("nav")?.remove();
    const home = el("a", { class: "button primary", href: "/" }, "Go to the front page");
    const retry = el("button", { class: "primary", onclick: () => location.reload() }, "Try again");
    if (code !== NO_SUCH_TABLE) showMessage("Can't join this table", reason, retry);
    else showMessage("No such table", "Check the link, or ask the host to send it again.", home);
  },
});

addEventListener("hashchange", () => {
  moveCode = takeMoveCode();
  if (page) claimSeat();
});

/** @param {Update} first */
function openPage(first) {
  /** @type {Room} */
  const room = {
    id: first.table?.game ?? "",
    table: /** @type {Table} */ (first.table),
    you: /** @type {You} */ (first.you),
    get me() {
      return room.table.players.find((player) => player.id === room.you.player) ?? null;
    },
    get isHost() {
      return room.you.player !== null && room.you.player === room.table.host;
    },
    get isOnline() {
      return socket.isOnline;
    },
    send: (message) => socket.send(message),
  };
  const opened = new TablePage(room);
  header.append(...opened.bar);
  fill(main, opened.parts);
  return opened;
}

/**
 * One table's address stays at that table, so it gives way to the game's for whoever sits there.
 * @param {Table} table
 * @param {You} [you]
 */
function followInAddress({ id, game, players }, you) {
  myId = you ? you.player : myId;
  const isSeated = players.some((player) => player.id === myId && player.seat !== null);
  if (idInAddress() !== game && (isSeated || idInAddress() !== id)) {
    history.replaceState(null, "", `/t/${game}`);
  }
}

/** A move link is a secret, so it leaves the address bar and the history at once. */
function takeMoveCode() {
  const code = new URLSearchParams(location.hash.slice(1)).get("move");
  if (code) history.replaceState(null, "", location.pathname);
  return code;
}

function claimSeat() {
  if (!moveCode) return;
  socket.send({ type: "claim", code: moveCode }).then(
    () => toast("Your seat is now on this device."),
    (error) => toast(error.message),
  );
  moveCode = null;
}

/**
 * @param {string} heading
 * @param {string} text
 * @param {HTMLElement} [action]
 */
function showMessage(heading, text, action) {
  document.title = `${heading} · Razz`;
  const words = [el("h2", {}, heading), el("p", { class: "muted" }, text)];
  fill(main, el("div", { class: "table-message" }, words, action));
}
