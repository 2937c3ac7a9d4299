/** One hand as a line of the list. */

import { cardElement, rankFace } from "../../ui/card.js";
import { chips, el, fill, toast } from "../../ui/dom.js";
import { sentence } from "../../ui/forms/fields.js";
import { STREETS } from "../../ui/histories/filters.js";
import { signedText } from "../../ui/histories/money.js";
import { starButton } from "./remarks.js";

/** @import { HandSummary } from "../../protocol/card-room.js" */
/** @import { HandRow, Remark } from "../../protocol/libraries.js" */

/** @type {(title: string, ...lines: (string | null | undefined)[][]) => HTMLElement} */
const words = (title, ...lines) =>
  el(
    "span",
    null,
    el("b", null, title),
    lines.map((line) => el("small", null, line.filter(Boolean).join(" · "))),
  );

/**
 * A table's hand.
 * @param {HandSummary} row
 * @param {string} href
 */
export function playedRow({ number, time, summary }, href) {
  const about = words(`Hand ${number}`, [when(new Date(time * 1000).toISOString()), summary]);
  return { element: el("li", null, el("a", { href }, el("span"), about)), show() {} };
}

/**
 * A library's hand, with its star and the start of its note.
 * @param {HandRow} row
 * @param {string} href
 * @param {(starred: boolean) => Promise<Remark>} save
 */
export function importedRow(row, href, save) {
  const name = row.hand ? `Star hand ${row.hand}` : "Star this hand";
  const star = starButton(name, (starred) =>
    save(starred).catch((error) => toast(sentence(error))),
  );
  const noted = el("q", { class: "noted" });
  const parts = row.player === null ? withoutHero(row) : withHero(row);
  parts[1].append(noted);
  /** @param {Remark} remark */
  const show = ({ starred, note }) => {
    star.show(starred);
    fill(noted, note).hidden = !note;
  };
  show(row);
  return { element: el("li", null, el("a", { href }, parts), star.element), show };
}

/**
 * A hand's time by this browser's clock, as in the stats. With no zone or hour, as written.
 * @param {string} time in ISO form
 */
function when(time) {
  const hasZone = /T.*[Z+-]/.test(time);
  // Swedish writes dates as ISO does.
  const local = hasZone ? new Date(time).toLocaleString("sv") : time.replace("T", " ");
  return local.slice(0, "2024-03-01 12:00".length);
}

/** @param {HandRow} row */
function course({ street, pot, stakes, net, player }) {
  const unit = stakes.startsWith("pot-limit") ? "bring-ins" : "big bets";
  const reached = street > 7 ? "Showdown" : `${STREETS[street - 3] ?? "No"} street`;
  const isCut = player !== null && net === null;
  return [reached, `pot ${chips(Number(pot.toFixed(1)))} ${unit}`, isCut ? "unfinished" : ""];
}

/**
 * @param {HandRow} row
 * @returns {[HTMLElement, HTMLElement, HTMLElement | false]}
 */
function withHero(row) {
  const { hand, site, time, stakes, names, player, cards, net, currency } = row;
  const place = [hand && `#${hand}`, site, time && when(time), `${names.length} players`, player];
  return [
    el("span", { class: "read" }, cards.slice(0, 3).map(cardElement)),
    words(stakes, course(row), place),
    net !== null && signedText(net, currency),
  ];
}

/**
 * A row for a hand with no cards or result of one's own, which leads with the door cards.
 * @param {HandRow} row
 * @returns {[HTMLElement, HTMLElement]}
 */
function withoutHero(row) {
  const { hand, site, event, time, stakes, names, doors } = row;
  const seats = names.map((name, seat) => `${name} (${rankFace(doors[seat]?.[0] ?? "?")})`);
  const place = [hand && `#${hand}`, stakes, time && when(time), site, event];
  return [el("span"), words(seats.join(", "), course(row), place)];
}
