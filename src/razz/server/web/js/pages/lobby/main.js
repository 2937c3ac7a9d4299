/** A tournament's lobby. Its socket brings the clock, and keeps it running while phones sleep. */

import { api } from "../../api.js";
import { chips, el, fill, toast } from "../../ui/dom.js";
import { note } from "../../ui/forms/fields.js";
import { live, updateAll } from "../../ui/panels/live.js";
import * as sections from "../../ui/tournament/sections.js";
import { chime } from "../table/alerts.js";
import { Stopwatch } from "../table/clock.js";
import { TableSocket } from "../table/socket.js";
import { createClock } from "./clock.js";
import { fullScreenButton, isFilling } from "./full-screen.js";

/** @import { Table, Turn, Update, You } from "../../protocol/table.js" */
/** @import { Lobby } from "../../protocol/tournaments.js" */

const TICK_MS = 250;
const LEVEL_CHIME = [523, 659, 784, 1047];

const id = location.pathname.split("/")[2] ?? "";
const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const [clock, watch] = [createClock(), new Stopwatch()];
const trouble = el("p", { class: "refusal", role: "status" });
const toTable = el("a", { class: "button primary", href: `/t/${id}` });
/** @type {{table?: Table, you?: You, turn?: Turn | null, lobby?: Lobby}} */
const state = {};

/** @param {Lobby} lobby */
function tableCards(lobby) {
  const myId = state.you?.player ?? null;
  return lobby.tables.map((table) => {
    const players = lobby.standings.filter((player) => player.table === table.number);
    const lines = players
      .sort((a, b) => (a.seat ?? 0) - (b.seat ?? 0))
      .map(({ id, name, stack }) =>
        el("li", { "aria-current": id === myId }, el("bdi", null, name), chips(stack)),
      );
    return el("div", null, sections.watchLink(lobby, table, myId), el("ul", null, lines));
  });
}

function details() {
  const { lobby, you } = state;
  if (!lobby) return [];
  const myId = you?.player ?? null;
  const isToDraw = lobby.status === "waiting" && Boolean(lobby.settings.tournament?.most_entrants);
  /** @type {(title: string, ...content: import("../../ui/panels/live.js").Content) => Node} */
  const section = (title, ...content) =>
    el("section", { class: "stack" }, el("h2", null, title), ...content);
  return [
    lobby.status !== "ended" &&
      section(
        "Tables",
        isToDraw && note("Every seat is drawn again at the start."),
        el("div", { class: "tables" }, tableCards(lobby)),
      ),
    section("Standings", sections.ownRank(lobby, myId), sections.standings(lobby, myId)),
    el(
      "div",
      { class: "stack" },
      section(sections.poolTitle(lobby), sections.prizes(lobby)),
      section("Levels", sections.levels(lobby)),
    ),
  ];
}

function drawClock() {
  if (state.table) clock.draw(state.table, watch.seconds, state.lobby?.standings ?? []);
}

/** What awaits a player who is reading the lobby, and must not miss it. */
function call() {
  const { table, you, turn } = state;
  const me = table?.players.find((player) => player.id === you?.player);
  const share = table?.tournament?.deal?.shares.find(({ player }) => player === me?.id);
  if (turn && turn.seat === me?.seat) return "Your turn";
  if (you?.add_on) return "Add-on";
  return share?.accepted === false ? "A deal" : "";
}

function drawWayToTable() {
  const { table, you } = state;
  const [me, calling] = [table?.players.find((player) => player.id === you?.player), call()];
  const way = you?.buy_in ? (me?.out ? "Rebuy" : "Enter") : "Watch";
  toTable.textContent = calling ? `${calling}: go to your table` : me?.table ? "Your table" : way;
  document.title = `${calling ? `▶ ${calling}` : "Lobby"} · ${table?.settings.title}`;
}

/**
 * It changes when a level or a break begins.
 * @param {Table} table
 */
const period = ({ tournament }) => (tournament?.on_break ? "break" : tournament?.level);

async function load() {
  try {
    /** @type {Lobby} */
    const lobby = await api(`/api/tournaments/${id}`);
    state.lobby = lobby;
    updateAll();
  } catch {
    // The socket says what is wrong, and the next try is soon.
  }
}

/** @param {Update} update */
function receive({ table, you, turn, notices }) {
  if (table && !table.tournament) return location.replace(`/t/${id}`);
  if (!state.table) open();
  if (table && table.status !== state.table?.status) void load();
  const isNewPeriod = table && state.table && period(table) !== period(state.table);
  if (isNewPeriod && isFilling()) chime(LEVEL_CHIME);
  // Each notice is sent once, and this may be the player's only page.
  if (notices && !isFilling()) toast(notices.join(" "));
  state.table = table ?? state.table;
  state.you = you ?? state.you;
  state.turn = turn === undefined ? state.turn : turn;
  if (table) watch.restart(performance.now());
  watch.run(!state.table?.tournament?.stopped);
  drawClock();
  drawWayToTable();
}

function open() {
  const tools = el("div", { class: "lobby-tools" }, trouble, toTable, fullScreenButton);
  fill(main, clock.element, tools, live(details, el("div", { class: "lobby-details" })));
  setInterval(drawClock, TICK_MS);
  setInterval(() => document.hidden || load(), sections.REFRESH_MS);
}

new TableSocket(() => id, {
  onUpdate: receive,
  onLine(isOnline, reason) {
    trouble.textContent = isOnline ? "" : `${reason || "Connection lost."} Reconnecting…`;
    if (!isOnline) watch.run(false);
  },
  onRefusal: (_, reason) => fill(main, el("h1", null, "No lobby"), el("p", null, reason)),
});
