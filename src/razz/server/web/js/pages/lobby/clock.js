/** The tournament's clock, which can fill a TV. */

import { chips, el, fill } from "../../ui/dom.js";
import { ordinal, startTime } from "../../ui/tournament/words.js";
import { minutesAndSeconds } from "../table/clock.js";

/** @import { Level, Player, Table, Tournament } from "../../protocol/table.js" */
/** @import { Child } from "../../ui/dom.js" */

const MOST_PRIZES = 9;

/** @type {(name: string, value: string | false | null | undefined) => HTMLElement | false} */
const fact = (name, value) =>
  !!value && el("div", null, el("dt", null, name), el("dd", null, value));

/**
 * @param {Level | undefined} level
 * @param {Table} table
 */
function stakes(level, { rules }) {
  if (!level) return "";
  const forced = `Ante\u00a0${chips(level.ante)} · Bring\u2011in\u00a0${chips(level.bring_in)}`;
  const bets = `${chips(level.small_bet)}\u00a0/\u00a0${chips(level.big_bet)}`;
  return rules.betting === "limit" ? `${bets}\n${forced}` : forced;
}

/**
 * What the large figures count down to, the figures, and any remark on them.
 * @param {Table} table
 * @param {Tournament} tournament
 * @param {number} elapsed
 */
function headline({ status, settings: { starts_at } }, tournament, elapsed) {
  const { level, seconds_left, on_break, hand_for_hand, deal } = tournament;
  if (status === "ended") return ["The tournament is over", "–", ""];
  if (status === "waiting" && starts_at) {
    const seconds = starts_at - Date.now() / 1000;
    const remark = seconds < 0 ? "Waiting for two players" : "";
    return [`Starts at ${startTime(starts_at)}`, minutesAndSeconds(seconds), remark];
  }
  const remark =
    (status === "waiting" && "Waiting for the host to start") ||
    (status === "paused" && "Paused") ||
    (deal && "A deal is offered") ||
    (on_break && !on_break.running && "Once the last hand is over") ||
    (hand_for_hand ? "Hand for hand" : "");
  if (on_break) {
    return [
      "Break",
      minutesAndSeconds(on_break.seconds - (on_break.running ? elapsed : 0)),
      remark,
    ];
  }
  const time = seconds_left === null ? "Last" : minutesAndSeconds(seconds_left - elapsed);
  return [`Level ${level}`, time, remark];
}

/** @param {Tournament} tournament */
const prizesToWin = ({ prizes }) => prizes.map((prize, n) => fact(ordinal(n + 1), chips(prize)));

/**
 * Ties and deals change what the places pay.
 * @param {Player[]} standings
 */
const prizesWon = (standings) =>
  standings.flatMap(({ name, place, prize }) =>
    place && prize ? fact(`${ordinal(place)} ${name}`, chips(prize)) : [],
  );

/**
 * A TV's browser is slow to paint, so nothing is touched unless it has changed.
 * @param {HTMLElement} node
 * @param {string} text
 */
function write(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** @type {(node: HTMLElement, ...facts: (Child | Child[])[]) => void} */
function list(node, ...facts) {
  const next = el("dl", null, ...facts);
  if (node.textContent !== next.textContent) fill(node, [...next.children]);
}

export function createClock() {
  const [title, heading, remark] = [el("h1"), el("h2"), el("p", { class: "clock-remark" })];
  const time = el("p", { class: "clock-time", role: "timer" });
  const [now, next] = [el("p", { class: "clock-stakes" }), el("p", { class: "clock-next" })];
  const [facts, prizes] = [el("dl", { class: "clock-facts" }), el("dl", { class: "clock-prizes" })];
  const middle = el("div", { class: "clock-middle" }, heading, time, remark, now, next);
  const element = el(
    "section",
    { class: "clock", "aria-label": "Clock" },
    title,
    middle,
    facts,
    prizes,
  );

  /**
   * @param {Table} table
   * @param {number} elapsed seconds of play since the table was last sent
   * @param {Player[]} standings
   */
  function draw(table, elapsed, standings) {
    const { tournament, settings, status } = table;
    if (!tournament || !settings.tournament) return;
    const { level, left, entrants, average, pool, on_break } = tournament;
    const [current, following] = settings.tournament.levels.slice(level - 1);
    const isOver = status === "ended";
    const first = standings.filter(({ place }) => place === 1);
    const winner = first.map(({ name }) => name).join(" and ");
    const [name = "", figures = "", aside = ""] = headline(table, tournament, elapsed);
    write(title, settings.title);
    write(heading, isOver && winner ? "Winner" : name);
    write(time, (isOver && winner) || figures);
    time.classList.toggle("name", isOver);
    write(remark, aside);
    write(now, isOver ? "" : (on_break ? "Next: " : "") + stakes(current, table));
    write(next, following && !on_break && !isOver ? `Next: ${stakes(following, table)}` : "");
    // While tables finish their hands before a break, nothing after it comes any closer.
    const passed = on_break && !on_break.running ? 0 : elapsed;
    const until = (/** @type {number | null} */ seconds) =>
      seconds !== null && minutesAndSeconds(seconds - passed);
    list(
      facts,
      fact("Players", isOver ? `${entrants}` : `${left} of ${entrants}`),
      fact("Tables", tournament.tables > 1 && !isOver && `${tournament.tables}`),
      fact("Average", !isOver && chips(average)),
      fact("Next break", until(tournament.next_break)),
      fact("Rebuys end", until(tournament.rebuy_seconds)),
      fact("Entry ends", until(tournament.entry_seconds)),
    );
    const paid = isOver ? prizesWon(standings) : prizesToWin(tournament);
    const { bounty } = settings.tournament;
    list(
      prizes,
      fact("Prize pool", chips(pool)),
      paid.slice(0, MOST_PRIZES),
      fact("Places paid", paid.length > MOST_PRIZES && `${paid.length}`),
      fact("Bounty", bounty > 0 && !isOver && chips(bounty)),
    );
  }

  return { element, draw };
}
