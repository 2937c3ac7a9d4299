/** Past hands, as you saw them. */

import { api } from "../../../api.js";
import { cardElement } from "../../../ui/card.js";
import { chips, el } from "../../../ui/dom.js";
import { openDialog } from "../../../ui/forms/dialog.js";
import { button, note } from "../../../ui/forms/fields.js";
import { addToLibrary, downloads, replayerLink } from "../../../ui/histories/sources.js";
import { fetched, updateAll } from "../../../ui/panels/live.js";
import { loaded, result } from "../../../ui/panels/parts.js";

/** @import { Room } from "../room.js" */
/** @import { HandSummary, PastHand } from "../../../protocol/card-room.js" */
/** @import { HandEvent } from "../../../protocol/table.js" */

/**
 * Each player's cards and result.
 * @param {HandEvent[]} events
 */
function outcome(events) {
  const start = events.find((event) => event.type === "hand_started");
  const payoffs = events.find((event) => event.type === "hand_ended")?.payoffs;
  const rows = start?.players.map(({ seat, name }, index) => {
    const own = events.filter((event) => "seat" in event && event.seat === seat);
    const shown = own.find((event) => event.type === "showed");
    const cards =
      shown?.cards ?? own.flatMap((event) => (event.type === "dealt" ? event.card : []));
    const who = el("span", null, el("b", null, name), shown && el("small", null, shown.low.name));
    const hand = el("span", { class: "held" }, cards.map(cardElement));
    return el("li", null, who, hand, el("span", null, result(chips(payoffs?.[index] ?? 0))));
  });
  const common = events.find((event) => event.type === "common_dealt");
  const shared = common && el("li", null, "Common card", cardElement(common.card));
  return el("ul", { class: "lines outcome" }, rows, shared);
}

/**
 * What can be done with one hand, or with them all. The replayer leaves this table open.
 * @param {Room} room
 * @param {number} [number]
 */
function takeAway(room, number) {
  const [path, status] = [`tables/${room.id}`, el("p", { role: "status" })];
  const link = { class: "button small", href: replayerLink(path, number), target: "_blank" };
  const replay = el("a", link, number ? "Replay" : "Open in the replayer");
  const all = number ? [] : [addToLibrary(path, status), status];
  return el("div", { class: "take-away" }, replay, downloads(path, number), all);
}

/**
 * @param {Room} room
 * @param {number} number
 */
function openHand(room, number) {
  const content = loaded(async () => {
    /** @type {PastHand} */
    const { events } = await api(`/api/tables/${room.id}/hands/${number}`);
    const spoken = events.filter((event) => event.text);
    const lines = spoken.map(({ type, text }) =>
      el(type === "street_started" ? "h3" : "p", null, text),
    );
    return [outcome(events), takeAway(room, number), el("div", { class: "story" }, lines)];
  });
  openDialog(`Hand ${number}`, content);
}

/**
 * @param {Room} room
 * @param {HandSummary} hand
 */
function handRow(room, { number, time, summary }) {
  const when = new Date(time * 1000).toLocaleTimeString([], { timeStyle: "short" });
  const row = button(`Hand ${number}`, () => openHand(room, number), { class: "quiet" });
  row.append(el("small", null, when), el("span", null, summary));
  return row;
}

/** How many hands the server lists at once. */
const PAGE = 50;

/** @param {Room} room */
export function openHands(room) {
  /** @type {HandSummary[]} newest first */
  let hands = [];
  // With several tables, the first hand at this one need not be number 1.
  let hasAll = false;
  /** @type {(query?: string) => Promise<HandSummary[]>} */
  const page = (query = "") => api(`/api/tables/${room.table.id}/hands${query}`);
  const oldest = (/** @type {HandSummary[]} */ some) => some.at(-1)?.number ?? 1;
  const tools = takeAway(room);
  tools.hidden = true;

  async function addOlder() {
    const before = oldest(hands);
    const older = await page(`?before=${before}`);
    hasAll = older.length < PAGE;
    if (before === oldest(hands)) hands = [...hands, ...older];
    updateAll();
  }

  const list = fetched(async () => {
    const newest = await page();
    const earlier = hands.filter(({ number }) => number < oldest(newest));
    // After a long time offline, what was listed may no longer follow on from the newest.
    const followsOn = hands.some(({ number }) => number === oldest(newest));
    hands = followsOn ? [...newest, ...earlier] : newest;
    hasAll = newest.length < PAGE || (hasAll && followsOn);
    tools.hidden = !hands.length;
    if (!hands.length) return [note("No hand has ended yet.")];
    const rows = hands.map((hand) => handRow(room, hand));
    return [
      el("div", { class: "hand-list" }, rows),
      !hasAll && oldest(hands) > 1 && button("Older hands", addOlder),
    ];
  });
  openDialog("Past hands", tools, list);
}
