/** The spot to chart: the game, the stakes and each seat. */

import { rankFace } from "../../ui/card.js";
import { el, fill } from "../../ui/dom.js";
import { checkbox, field, select, toggle } from "../../ui/forms/fields.js";
import { selectWith } from "../../ui/forms/menus.js";
import { amountInput, stakesFields } from "../../ui/settings/stakes.js";
import { RANKS } from "../../ui/strategy/grid.js";
import { FEWEST_SEATS, USUAL_DOORS } from "./address.js";

/** @import { ChartQuestion, ThirdStreetChart } from "../../protocol/charts.js" */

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
 * @param {import("../../ui/settings/stakes.js").Offered} offered
 * @param {ChartQuestion} given
 */
export function createForm(offered, given) {
  const { doors, callers, raisers } = given;
  const seats = USUAL_DOORS.map((usual, seat) => {
    const [play = ""] =
      Object.entries({ callers, raisers }).find(([, all]) => all.includes(seat)) ?? [];
    return seatRow(seat, doors[seat] ?? usual, play, seat === given.seat);
  });
  const sizes = seats.slice(FEWEST_SEATS - 1).map(({ seat }) => [seat + 1, seat + 1]);
  const players = select(sizes, doors.length);
  const stakes = stakesFields(offered, { ...given.rules, ...given.stakes });
  const [stack, limps] = [amountInput(given.stack), checkbox(given.limps)];
  const depth = field("Stacks, in big bets", stack);
  depth.classList.add("depth");
  const titleRow = ["Seat", "Door", "You", "Action"].map((t) => el("th", { scope: "col" }, t));
  const rows = seats.map(({ row }) => row);
  const element = el(
    "form",
    { class: "spot", "aria-label": "The spot" },
    el("div", null, field("Players", players), stakes.game, stakes.betting),
    el(
      "table",
      { "aria-label": "Seats, clockwise" },
      el("thead", null, el("tr", null, titleRow)),
      el("tbody", null, rows),
    ),
    el("div", null, stakes.preset, depth),
    el("div", { class: "amounts" }, stakes.amounts),
    toggle("Limp when first in", limps),
  );

  /** Hide the seats that are not in use, and return the others. */
  function tidy() {
    const seated = seats.slice(0, Number(players.value));
    const hero = seated.find(({ you }) => you.checked) ?? seated.at(-1);
    for (const each of seats) {
      each.row.hidden = !seated.includes(each);
      each.you.checked = each === hero;
    }
    return { seated, hero };
  }

  /** @returns {ChartQuestion} */
  function read() {
    const { seated, hero } = tidy();
    const who = (/** @type {string} */ play) =>
      seated.filter(({ action }) => action.value === play).map(({ seat }) => seat);
    return {
      doors: seated.map(({ door }) => door.value),
      seat: hero?.seat ?? 0,
      callers: who("callers"),
      raisers: who("raisers"),
      rules: stakes.rules(),
      stakes: stakes.read(),
      stack: stack.value.trim(),
      limps: limps.checked,
    };
  }

  /**
   * Only the server knows who brings in, and so what a seat that does not come in has done.
   * @param {ThirdStreetChart} chart
   */
  function follow(chart) {
    stack.placeholder = String(chart.depth);
    if (stack.labels?.[0]) fill(stack.labels[0], `Stacks, in ${chart.unit.name}`);
    for (const { seat, action } of seats) {
      const first = chart.before.find((act) => act.seat === seat);
      const waiting = seat === chart.seat ? "To act" : "Yet to act";
      const done = seat === chart.bring_in ? "Brings in" : "Folds";
      if (action.options[0]) fill(action.options[0], first ? done : waiting);
    }
  }

  return { element, tidy, read, follow };
}
