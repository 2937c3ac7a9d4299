/** One point in the hand: the way here, the ways on, and how each hand plays. */

import { cardElement, rankFace } from "../card.js";
import { el, fill, percent } from "../dom.js";
import { button, field, note, select } from "../forms/fields.js";
import { amount } from "./amounts.js";
import { handGrid, RANKS } from "./grid.js";
import { groupList, handDetails } from "./lists.js";
import { openLockDialog } from "./locks.js";
import { swatch, titled } from "./play.js";
import { playerName } from "./wish.js";

/** @import { Hand, Point } from "./play.js" */
/** @typedef {(line: string[]) => unknown} Walk */

/** @type {Record<number, string>} */
const STREETS = { 5: "Fifth street", 6: "Sixth street", 7: "Seventh street" };
const RARE = 0.001;
const RARELY = "Play almost never gets here, so these strategies may be poor.";
let lastDown = "";

/**
 * @param {Point} point
 * @param {Walk} walk
 * @param {(lock: import("./wish.js").Lock) => Promise<void>} onLock
 */
export function pointPanel(point, walk, onLock) {
  const { actor, street, pot, to_call, chance, next_cards } = point;
  const waiting = next_cards.length ? "Deal sixth street" : "The hand is over";
  const title = actor === null ? waiting : `${playerName(actor)} to act`;
  const facts = [STREETS[street], `pot ${amount(pot)}`, to_call && `${amount(to_call)} to call`];
  if (point.line.length) facts.push(`reached ${percent(chance)} of the time`);
  const heading = el("h2", { tabindex: -1 }, title);
  return el(
    "section",
    { class: "panel point", "aria-label": "Play" },
    breadcrumb(point, walk),
    el(
      "header",
      null,
      el("div", null, heading, note(facts.filter(Boolean).join(" · "))),
      boards(point),
    ),
    actor !== null && chance < RARE && el("p", { class: "caution" }, RARELY),
    actor !== null && decision(point, walk, onLock),
    next_cards.length > 0 && cardChooser(point, walk),
  );
}

/** @type {(point: Point, walk: Walk) => HTMLElement} */
function breadcrumb({ line, path }, walk) {
  const steps = line.map((step, index) => {
    const actor = path[index]?.actor ?? null;
    if (actor === null) return `Deal ${[...step].map(rankFace).join(" and ")}`;
    return `${playerName(actor)} ${step}s`;
  });
  const items = ["Start", ...steps].map((text, index) => {
    const props = { class: "small quiet", "aria-current": index === line.length ? "step" : null };
    const back = button(text, () => walk(line.slice(0, index)), props);
    return el("li", null, back);
  });
  return el("nav", { class: "crumbs", "aria-label": "Line" }, el("ol", null, items));
}

/** @param {Point} point */
function boards({ boards, actor }) {
  const sides = boards.map((board, player) =>
    el(
      "div",
      { class: player === actor ? "acting" : null },
      el("small", null, playerName(player)),
      el("span", { class: "read" }, [...board].map(cardElement)),
    ),
  );
  return el("div", { class: "boards" }, sides);
}

/** @type {(...given: Parameters<typeof pointPanel>) => HTMLElement[]} */
function decision(point, walk, onLock) {
  const { actions, frequencies, hands, line, street } = point;
  let chosen = hands.find(({ down }) => down === lastDown) ?? hands[0];
  const details = el("div", { class: "chosen", role: "group", "aria-label": "Chosen hand" });
  const choose = (/** @type {Hand} */ hand) => {
    [chosen, lastDown] = [hand, hand.down];
    fill(details, handDetails(actions, hand));
  };
  if (chosen) fill(details, handDetails(actions, chosen));
  const ways = actions.map((action, index) => {
    const way = button("", () => walk([...line, action]));
    const share = el("span", { class: "muted" }, percent(frequencies[index] ?? 0));
    return fill(way, swatch(action), `${titled(action)} `, share);
  });
  const lock = button("Lock…", () => openLockDialog(point, chosen, onLock), { class: "quiet" });
  const key = "Each cell is divided by action, in the order above. Rarer hands are darker.";
  const grid =
    street < 7 && el("div", null, handGrid(point, chosen, choose), el("small", null, key));
  const list = groupList(point, choose);
  return [
    el("div", { class: "ways", role: "group", "aria-label": "Actions" }, ways, lock),
    el("div", { class: grid ? "strategy" : "strategy listed" }, grid, details, list),
    el("small", null, "A value is what comes back from here on, less what is put in."),
  ];
}

/** @type {(point: Point, walk: Walk) => HTMLElement} */
function cardChooser({ line, next_cards }, walk) {
  const options = (/** @type {(rank: string) => boolean} */ canCome) =>
    RANKS.filter(canCome).map((rank) => el("option", { value: rank }, rankFace(rank)));
  const [first, second] = [select([]), select([])];
  fill(
    first,
    options((rank) => next_cards.some((pair) => pair[0] === rank)),
  );
  const narrow = () => {
    const kept = second.value;
    const canCome = (/** @type {string} */ rank) => next_cards.includes(first.value + rank);
    fill(second, options(canCome));
    if (canCome(kept)) second.value = kept;
  };
  first.onchange = narrow;
  narrow();
  return el(
    "div",
    { class: "dealing" },
    [first, second].map((choice, player) => field(`${playerName(player)} gets`, choice)),
    button("Deal", () => walk([...line, first.value + second.value]), { class: "primary" }),
  );
}
