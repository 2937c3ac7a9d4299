/** One point in the hand: the way here, the ways on, and how each hand plays. */

import { cardElement, rankFace } from "../../ui/card.js";
import { el, fill, percent } from "../../ui/dom.js";
import { button, note } from "../../ui/forms/fields.js";
import { handGrid } from "../../ui/strategy/grid.js";
import { swatch, titled } from "../../ui/strategy/play.js";
import { playerName } from "./address.js";
import { amount } from "./amounts.js";
import { groupList, handDetails } from "./lists.js";
import { openLockDialog } from "./locks.js";
import { nextCardsPanel } from "./next-cards.js";
import { basisBadge, STREETS } from "./summary.js";

/** @import { LockableHand, LockRequest, NextCards, WalkedPoint } from "../../protocol/solver.js" */

/**
 * What a point's panel needs of the solution that it is in.
 * @typedef {object} Walker
 * @property {number} street the solution's first
 * @property {boolean} exact
 * @property {(line: string[]) => unknown} walk
 * @property {(lock: LockRequest) => Promise<void>} lock
 * @property {() => Promise<NextCards>} nextCards
 */

const RARE = 0.001;
const RARELY = "Play almost never gets here, so this may not be well solved.";
let lastDown = "";

/** @type {(point: WalkedPoint, walker: Walker) => boolean} */
const isSolvedLater = (point, { exact, street }) => !exact && point.street > street;

/**
 * @param {WalkedPoint} point
 * @param {Walker} walker
 */
export function pointPanel(point, walker) {
  const { actor, street, pot, to_call, chance, next_cards } = point;
  const waiting = next_cards.length ? `Deal ${STREETS[street + 1]} street` : "The hand is over";
  const title = actor === null ? waiting : `${playerName(actor)} to act`;
  const name = `${titled(STREETS[street] ?? "")} street`;
  const facts = [name, `pot ${amount(pot)}`, to_call && `${amount(to_call)} to call`];
  if (point.line.length) facts.push(`reached ${percent(chance)} of the time`);
  const isOpen = actor !== null || next_cards.length > 0;
  const heading = el("h2", { tabindex: -1 }, title);
  return el(
    "section",
    { class: "panel point", "aria-label": "Play" },
    breadcrumb(point, walker.walk),
    el(
      "header",
      null,
      el("div", null, heading, note(facts.filter(Boolean).join(" · "))),
      boards(point),
    ),
    !walker.exact && basisNote(point, walker),
    isOpen && chance < RARE && el("p", { class: "caution" }, RARELY),
    actor !== null && decision(point, walker),
    next_cards.length > 0 && nextCardsPanel(point, walker.walk, walker.nextCards()),
  );
}

/** @type {(point: WalkedPoint, walker: Walker) => HTMLElement} */
function basisNote(point, walker) {
  const rest = "A network values the rest of the hand";
  const how = point.exact ? "Solved exactly, but from" : `${rest}. It starts from`;
  const words = isSolvedLater(point, walker) ? `${how} ranges that a network shaped.` : `${rest}.`;
  return el("small", null, basisBadge(point.exact), " ", words);
}

/** @type {(point: WalkedPoint, walk: Walker["walk"]) => HTMLElement} */
function breadcrumb({ line, path }, walk) {
  const steps = line.map((step, index) => {
    const actor = path[index]?.actor ?? null;
    if (actor === null) return `Deal ${[...step].map(rankFace).join(" and ")}`;
    return `${playerName(actor)} ${step === "bring-in" ? "brings in" : `${step}s`}`;
  });
  const items = ["Start", ...steps].map((text, index) => {
    const props = { class: "small quiet", "aria-current": index === line.length ? "step" : null };
    const back = button(text, () => walk(line.slice(0, index)), props);
    return el("li", null, back);
  });
  return el("nav", { class: "crumbs", "aria-label": "Line" }, el("ol", null, items));
}

/** @param {WalkedPoint} point */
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
function decision(point, walker) {
  const { actions, frequencies, hands, line, street } = point;
  let chosen = hands.find(({ down }) => down === lastDown) ?? hands[0];
  const details = el("div", { class: "chosen", role: "group", "aria-label": "Chosen hand" });
  const choose = (/** @type {LockableHand} */ hand) => {
    [chosen, lastDown] = [hand, hand.down];
    fill(details, handDetails(actions, hand));
  };
  if (chosen) fill(details, handDetails(actions, chosen));
  const ways = actions.map((action, index) => {
    const way = button("", () => walker.walk([...line, action]));
    const share = el("span", { class: "muted" }, percent(frequencies[index] ?? 0));
    return fill(way, swatch(action), `${titled(action)} `, share);
  });
  const askLock = () => openLockDialog(point, chosen, walker.lock, isSolvedLater(point, walker));
  const lock = button("Lock…", askLock, { class: "quiet" });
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
