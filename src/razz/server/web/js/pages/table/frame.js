/** What surrounds the felt: the title, the tool buttons and the side panel. */

import { chips, el, fill, toast } from "../../ui/dom.js";
import { sentence, singly } from "../../ui/forms/fields.js";
import { minutesAndSeconds } from "./clock.js";

/** @import { Room } from "./room.js" */

/**
 * @param {string} label
 * @param {string} icon
 * @param {(event: Event) => void} onclick
 */
const tool = (label, icon, onclick) =>
  el("button", { class: "tool quiet", "data-icon": icon, onclick }, el("span", {}, label));

/** @param {() => unknown} open a panel whose code may have to be loaded first */
const opening = (open) => singly(open, (error) => toast(sentence(error)));

/**
 * @param {Room} room
 * @param {import("./dock.js").Panels} panels
 * @param {HTMLElement[]} log
 */
export function createFrame(room, panels, log) {
  const [title, stakes, watchers] = [el("h1"), el("p"), el("span", { class: "watchers" })];
  const level = el("p", { class: "level" });
  const standIn = el(
    "p",
    { class: "stand-in", hidden: true },
    "The strong bots are warming up, which can take a minute. Until then they play at medium.",
  );
  const host = tool("Host", "host", opening(panels.openHost));
  const chat = tool("Log and chat", "chat", () => openSide(!side.classList.contains("open")));
  const standings = tool("Standings", "standings", opening(panels.openStandings));
  const tools = [tool("Invite", "invite", opening(panels.openInvite)), host, chat];
  const bar = [
    el("div", { class: "table-title" }, title, stakes),
    watchers,
    el(
      "nav",
      { "aria-label": "Table tools" },
      tools,
      tool("Menu", "menu", () => panels.openMenu()),
    ),
  ];
  const records = el(
    "div",
    { class: "records" },
    tool("Hands", "hands", opening(panels.openHands)),
    tool("Ledger", "ledger", opening(panels.openLedger)),
    standings,
  );
  const side = el("aside", { class: "side", "aria-label": "Log and chat" }, records, log);
  side.addEventListener("keydown", ({ key }) => key === "Escape" && openSide(false));

  /** @param {boolean} open */
  function openSide(open) {
    if (!open && side.contains(document.activeElement)) chat.focus();
    side.classList.toggle("open", open);
    chat.setAttribute("aria-expanded", String(open));
    markUnread(false);
  }

  /** @param {boolean} unread */
  function markUnread(unread) {
    if (unread && !side.classList.contains("open")) chat.setAttribute("aria-description", "unread");
    else chat.removeAttribute("aria-description");
  }

  function draw() {
    const { table } = room;
    title.textContent = table.settings.title;
    const next = table.ending ? "Last hand" : table.old_stakes && "New stakes next hand";
    stakes.textContent = (table.old_stakes ?? table.description) + (next ? ` · ${next}` : "");
    watchers.textContent = table.watchers ? `${table.watchers} watching` : "";
    standIn.hidden = !table.warming_up;
    host.hidden = !room.isHost || table.status === "ended";
    standings.hidden = !table.tournament;
  }

  /** @param {number} elapsed seconds of play since the table was last sent */
  function drawLevel(elapsed) {
    const { tournament, status, id, game, number } = room.table;
    level.hidden = !tournament || status === "ended";
    if (!tournament) return;
    /** @type {(words: string, seconds?: number | null) => string | null} */
    const until = (words, seconds) =>
      typeof seconds === "number" ? `${words} ${minutesAndSeconds(seconds - elapsed)}` : null;
    const { on_break, left, entrants, hand_for_hand } = tournament;
    const rest =
      on_break && (on_break.running ? until("Break ends in", on_break.seconds) : "Break next");
    const next = rest ?? until("Next in", tournament.seconds_left) ?? "Last level";
    const own = until("You can rebuy for", room.me?.rebuy_seconds);
    const rebuys = own ?? until("Rebuys end in", tournament.rebuy_seconds);
    // The Rebuy dialog covers this line, so it gets the countdown too.
    document.querySelector(".rebuy-countdown")?.replaceChildren(own ?? "");
    const entry = until("Entry ends in", tournament.entry_seconds);
    const where = tournament.tables > 1 || tournament.open ? `Table ${number}` : "Final table";
    const field = id !== game && `${where}, ${left} of ${entrants} left`;
    const pool = hand_for_hand ? "Hand for hand" : `Pool ${chips(tournament.pool)}`;
    const parts = [`Level ${tournament.level}`, next, rebuys, entry, field, pool].filter(Boolean);
    // This runs at every tick of the clock, so the elements are kept while their number holds.
    if (level.children.length !== parts.length) {
      const places = parts.map((_, at) => el(at ? "span" : "b"));
      fill(level, places);
    }
    for (const [at, place] of [...level.children].entries()) place.textContent = String(parts[at]);
  }

  openSide(false);
  return { bar, side, level, standIn, draw, drawLevel, markUnread };
}
