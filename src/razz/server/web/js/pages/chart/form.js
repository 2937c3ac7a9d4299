/** The spot to chart: the game, the stakes and each seat. */

import { rankFace } from "../../ui/card.js";
import { el, fill } from "../../ui/dom.js";
import { field, numberInput, select, wholeNumber } from "../../ui/forms/fields.js";
import { selectWith } from "../../ui/forms/menus.js";
import { stakeNames } from "../../ui/settings/choices.js";
import { RANKS } from "../../ui/strategy/grid.js";
import { FEWEST_SEATS, USUAL_DOORS } from "./address.js";

/** @import { Server } from "../../protocol/card-room.js" */
/** @import { Chart, ChartQuestion } from "../../protocol/coach.js" */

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
  const door = Object.assign(selectWith(faces, rank), { ariaLabel: `${name}'s door card` });
  const action = Object.assign(select(PLAYS, play), { ariaLabel: `${name}'s action` });
  const you = el("input", { type: "radio", name: "you", checked: isYou });
  you.ariaLabel = `You are seat ${seat + 1}`;
  const cells = [door, el("label", null, you), action].map((control) => el("td", null, control));
  const row = el("tr", null, el("th", { scope: "row" }, seat + 1), cells);
  return { seat, row, door, action, you };
}

/**
 * @param {Server} server
 * @param {ChartQuestion} given
 */
export function createForm({ games }, given) {
  const { doors, callers, raisers, rules } = given;
  const seats = USUAL_DOORS.map((usual, seat) => {
    const [play = ""] =
      Object.entries({ callers, raisers }).find(([, all]) => all.includes(seat)) ?? [];
    return seatRow(seat, doors[seat] ?? usual, play, seat === given.seat);
  });
  const sizes = seats.slice(FEWEST_SEATS - 1).map(({ seat }) => [seat + 1, seat + 1]);
  const players = select(sizes, doors.length);
  const titles = games.map(({ name, title }) => [name, title]);
  const game = selectWith(titles, String(rules.game));
  const betting = selectWith(BETTING, String(rules.betting));
  const stakes = stakeNames("limit").map(([name, label]) => {
    const input = numberInput(Number(rules[name]));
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

  /** Hide the fields that are not in use, and return the others. */
  function tidy() {
    const seated = seats.slice(0, Number(players.value));
    const hero = seated.find(({ you }) => you.checked) ?? seated.at(-1);
    for (const each of seats) {
      each.row.hidden = !seated.includes(each);
      each.you.checked = each === hero;
    }
    const used = stakes.slice(0, stakeNames(betting.value).length);
    for (const stake of stakes) stake.node.hidden = !used.includes(stake);
    return { seated, hero, used };
  }

  /** @returns {ChartQuestion} */
  function read() {
    const { seated, hero, used } = tidy();
    const amounts = Object.fromEntries(used.map(({ name, input }) => [name, wholeNumber(input)]));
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

  return { element, tidy, read, follow };
}
