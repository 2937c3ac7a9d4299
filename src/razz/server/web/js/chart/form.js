/** The spot to chart: the game, the stakes and each seat. The page's address holds the same. */

import { rankFace } from "../card.js";
import { el, fill } from "../dom.js";
import { stakeNames } from "../forms/choices.js";
import { field, numberInput, select } from "../forms/fields.js";
import { RANKS } from "../solver/grid.js";

/** @import { Chart } from "./triangle.js" */

const DOORS = "K9Q6J4T8";
const USUAL = { doors: "K9Q6J4", seat: 4, ante: 1, bring_in: 3, small_bet: 10, big_bet: 20 };
const BETTING = [
  ["limit", "Limit"],
  ["pot-limit", "Pot-limit"],
];
const PLAYS = [
  ["", "Folds"],
  ["callers", "Calls"],
  ["raisers", "Raises"],
];

/**
 * @param {number} seat
 * @param {string} rank
 * @param {string} play
 * @param {boolean} isYou
 */
function seatRow(seat, rank, play, isYou) {
  const name = `Seat ${seat + 1}`;
  const faces = RANKS.map((each) => [each, rankFace(each)]);
  const door = Object.assign(select(faces, rank), { ariaLabel: `${name}'s door card` });
  const action = Object.assign(select(PLAYS, play), { ariaLabel: `${name}'s action` });
  const you = el("input", { type: "radio", name: "you", checked: isYou });
  you.ariaLabel = `You are seat ${seat + 1}`;
  const cells = [door, el("label", null, you), action].map((control) => el("td", null, control));
  const row = el("tr", null, el("th", { scope: "row" }, seat + 1), cells);
  return { seat, row, door, action, you };
}

/**
 * @param {import("../forms/server.js").Server} server
 * @param {URLSearchParams} given with seats counted from 1
 */
export function createForm({ games }, given) {
  const doors = (given.get("doors")?.toUpperCase() || USUAL.doors).slice(0, DOORS.length);
  const seats = [...DOORS].map((usual, seat) => {
    const [play = ""] = PLAYS.find(([key = ""]) => given.get(key)?.includes(`${seat + 1}`)) ?? [];
    const isYou = seat + 1 === Number(given.get("seat") ?? USUAL.seat);
    return seatRow(seat, doors[seat] ?? usual, play, isYou);
  });
  const sizes = seats.slice(1).map(({ seat }) => [seat + 1, seat + 1]);
  const players = select(sizes, doors.length);
  const titles = games.map(({ name, title }) => [name, title]);
  const game = select(titles, given.get("game"));
  const betting = select(BETTING, given.get("betting"));
  const stakes = stakeNames("limit").map(([name, label]) => {
    const input = numberInput(Number(given.get(name) ?? USUAL[name]));
    return { name, input, node: field(label, input) };
  });
  const titleRow = ["Seat", "Door", "You", "Action"].map((t) => el("th", { scope: "col" }, t));
  const rows = seats.map(({ row }) => row);
  const element = el(
    "form",
    { class: "spot", "aria-label": "The spot" },
    el("div", null, field("Players", players), field("Game", game), field("Betting", betting)),
    el(
      "table",
      { "aria-label": "Seats, clockwise" },
      el("thead", null, el("tr", null, titleRow)),
      el("tbody", null, rows),
    ),
    el("div", null, ...stakes.map(({ node }) => node)),
  );

  /** Hide what is not in use, and give the rest as a request. */
  function read() {
    const seated = seats.slice(0, Number(players.value));
    const hero = seated.find(({ you }) => you.checked) ?? seated.at(-1);
    for (const each of seats) {
      each.row.hidden = !seated.includes(each);
      each.you.checked = each === hero;
    }
    const used = stakes.slice(0, stakeNames(betting.value).length);
    for (const stake of stakes) stake.node.hidden = !used.includes(stake);
    const amounts = Object.fromEntries(used.map(({ name, input }) => [name, Number(input.value)]));
    const who = (/** @type {string} */ play) =>
      seated.filter(({ action }) => action.value === play).map(({ seat }) => seat);
    return {
      doors: seated.map(({ door }) => door.value),
      seat: hero?.seat ?? 0,
      callers: who("callers"),
      raisers: who("raisers"),
      rules: { game: game.value, betting: betting.value, ...amounts },
    };
  }

  /**
   * Only the server knows who brings in, and so what a seat that does not come in has done.
   * @param {Chart} chart
   */
  function follow(chart) {
    for (const { seat, action } of seats) {
      const first = chart.before.find((act) => act.seat === seat);
      const waiting = seat === chart.seat ? "To act" : "Yet to act";
      const done = seat === chart.bring_in ? "Brings in" : "Folds";
      if (action.options[0]) fill(action.options[0], first ? done : waiting);
    }
  }

  return { element, read, follow };
}

/** @param {ReturnType<ReturnType<typeof createForm>["read"]>} spot */
export function addressOf({ doors, seat, callers, raisers, rules }) {
  const numbers = (/** @type {number[]} */ seats) => seats.map((each) => each + 1).join("");
  const [calling, raising] = [numbers(callers), numbers(raisers)];
  const all = {
    doors: doors.join(""),
    seat: seat + 1,
    callers: calling,
    raisers: raising,
    ...rules,
  };
  const pairs = Object.entries(all).map(([name, value]) => [name, String(value)]);
  return `?${new URLSearchParams(pairs.filter(([, value]) => value))}`;
}
