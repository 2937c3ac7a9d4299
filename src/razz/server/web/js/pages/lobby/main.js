/** A tournament's lobby. Its socket brings the clock, and keeps it running while phones sleep. */

import { api } from "../../api.js";
import { chips, el, fill } from "../../ui/dom.js";
import { button } from "../../ui/forms/fields.js";
import { live, updateAll } from "../../ui/panels/live.js";
import * as sections from "../../ui/tournament/sections.js";
import { Stopwatch } from "../table/clock.js";
import { TableSocket } from "../table/socket.js";
import { createClock } from "./clock.js";

/** @import { Table, Turn, Update, You } from "../../protocol/table.js" */
/** @import { Lobby } from "../../protocol/tournaments.js" */

const TICK_MS = 250;

const id = location.pathname.split("/")[2] ?? "";
const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const [clock, watch] = [createClock(), new Stopwatch()];
const trouble = el("p", { class: "refusal", role: "status" });
const toTable = el("a", { class: "button primary", href: `/t/${id}` });
const fullScreen = button("Full screen", () => fillScreen(!isFilling()));
/** @type {{table?: Table, you?: You, turn?: Turn | null, lobby?: Lobby}} */
const state = {};

const isFilling = () => document.body.classList.contains("filled");

/**
 * An iPhone has no full screen, so the clock fills the page by itself too.
 * @param {boolean} filled
 */
function fillScreen(filled) {
  document.body.classList.toggle("filled", filled);
  fullScreen.textContent = filled ? "Leave full screen" : "Full screen";
  if (filled && document.fullscreenEnabled) void document.documentElement.requestFullscreen();
  if (!filled && document.fullscreenElement) void document.exitFullscreen();
}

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
  /** @type {(title: string, ...content: import("../../ui/panels/live.js").Content) => Node} */
  const section = (title, ...content) =>
    el("section", { class: "stack" }, el("h2", null, title), ...content);
  return [
    lobby.status !== "ended" &&
      section("Tables", el("div", { class: "tables" }, tableCards(lobby))),
    section("Standings", sections.standings(lobby, you?.player ?? null)),
    el(
      "div",
      { class: "stack" },
      section(sections.poolTitle(lobby), sections.prizes(lobby)),
      section("Levels", sections.levels(lobby)),
    ),
  ];
}

function drawClock() {
  const { table, lobby } = state;
  const first = lobby?.standings.filter(({ place }) => place === 1).map(({ name }) => name);
  if (table) clock.draw(table, watch.seconds, first?.join(" and ") ?? "");
}

/** A player who is reading the lobby must not miss a turn. */
function drawWayToTable() {
  const { table, you, turn } = state;
  const me = table?.players.find((player) => player.id === you?.player);
  const isMyTurn = Boolean(turn) && turn?.seat === me?.seat;
  const way = you?.buy_in ? (me?.out ? "Rebuy" : "Enter") : "Watch";
  toTable.textContent = isMyTurn ? "Your turn: go to your table" : me?.table ? "Your table" : way;
  document.title = `${isMyTurn ? "▶ Your turn" : "Lobby"} · ${table?.settings.title}`;
}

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
function receive({ table, you, turn }) {
  if (table && !table.tournament) return location.replace(`/t/${id}`);
  if (!state.table) open();
  if (table && table.status !== state.table?.status) void load();
  state.table = table ?? state.table;
  state.you = you ?? state.you;
  state.turn = turn === undefined ? state.turn : turn;
  if (table) watch.restart(performance.now());
  watch.run(!state.table?.tournament?.stopped);
  drawClock();
  drawWayToTable();
}

function open() {
  const tools = el("div", { class: "lobby-tools" }, trouble, toTable, fullScreen);
  fill(main, clock.element, tools, live(details, el("div", { class: "lobby-details" })));
  setInterval(drawClock, TICK_MS);
  setInterval(() => document.hidden || load(), sections.REFRESH_MS);
}

document.addEventListener(
  "fullscreenchange",
  () => document.fullscreenElement || fillScreen(false),
);
addEventListener("keydown", ({ key }) => key === "Escape" && fillScreen(false));

new TableSocket(() => id, {
  onUpdate: receive,
  onLine(isOnline, reason) {
    trouble.textContent = isOnline ? "" : `${reason || "Connection lost."} Reconnecting…`;
    if (!isOnline) watch.run(false);
  },
  onRefusal: (_, reason) => fill(main, el("h1", null, "No lobby"), el("p", null, reason)),
});
