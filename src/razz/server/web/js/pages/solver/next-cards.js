/** Between streets: choosing the next up cards, and what each would do to each range's value. */

import { cardElement, rankFace } from "../../ui/card.js";
import { el, fill, percent } from "../../ui/dom.js";
import { button, field, note, select, sentence } from "../../ui/forms/fields.js";
import { signed } from "../../ui/histories/money.js";
import { RANKS } from "../../ui/strategy/grid.js";
import { playerName } from "./address.js";
import { worthIn } from "./amounts.js";
import { basisBadge } from "./summary.js";

/** @import { NextCard, NextCards, WalkedPoint } from "../../protocol/solver.js" */

/**
 * The cards can be dealt at once. The table is added when it comes, which can take some seconds.
 * @param {WalkedPoint} point
 * @param {(line: string[]) => unknown} walk
 * @param {Promise<NextCards>} coming
 */
export function nextCardsPanel({ line, next_cards }, walk, coming) {
  const [first, second] = [select([]), select([])];
  const outcome = el("p", { class: "muted", role: "status" });
  const table = el(
    "div",
    { class: "catches" },
    el("p", { class: "working" }, "Valuing each card…"),
  );
  let showChoice = () => {};

  /** @type {(choice: HTMLSelectElement, canCome: (rank: string) => boolean) => void} */
  const offer = (choice, canCome) => {
    const kept = choice.value;
    const options = RANKS.filter(canCome).map((value) => el("option", { value }, rankFace(value)));
    fill(choice, options);
    if (canCome(kept)) choice.value = kept;
  };
  const update = () => {
    offer(second, (rank) => next_cards.includes(first.value + rank));
    showChoice();
  };
  /** @type {(player: number, rank: string) => void} */
  const choose = (player, rank) => {
    if (!player || next_cards.includes(first.value + rank)) (player ? second : first).value = rank;
    update();
  };
  /** @param {NextCards} cards */
  const show = (cards) => {
    fill(table, cardTable(cards, choose));
    showChoice = () => {
      outcome.textContent = dealInWords(cards, first.value, second.value);
      for (const cell of table.querySelectorAll("button")) {
        const choice = cell.dataset.player === "1" ? second : first;
        cell.ariaPressed = String(cell.value === choice.value);
      }
    };
    showChoice();
  };

  offer(first, (rank) => next_cards.some((pair) => pair[0] === rank));
  first.onchange = second.onchange = update;
  update();
  coming.then(show, (error) => fill(table, note(sentence(error))));
  const dealing = el(
    "div",
    { class: "dealing" },
    [first, second].map((choice, player) => field(`${playerName(player)} gets`, choice)),
    button("Deal", () => walk([...line, first.value + second.value]), { class: "primary" }),
  );
  return [dealing, outcome, table];
}

/** @type {(cards: NextCards, first: string, second: string) => string} */
function dealInWords({ pot, deals }, first, second) {
  const [worth, value] = [worthIn(), deals[first + second] ?? 0];
  const values = `${playerName(0)} expects ${worth(value)} and ${playerName(1)} ${worth(pot - value)}`;
  return `After ${rankFace(first)} and ${rankFace(second)}, ${values}.`;
}

/**
 * @param {NextCards} cards
 * @param {(player: number, rank: string) => void} onChoose
 */
function cardTable({ players, value, exact }, onChoose) {
  const worth = worthIn({ brief: true });
  const largest = Math.max(...players.flat().map(({ change }) => Math.abs(change))) || 1;
  /** @type {(player: number, card: NextCard) => HTMLElement} */
  const cell = (player, { rank, chance, change }) => {
    const bar = el("span", { class: change < 0 ? "swing down" : "swing", "aria-hidden": true });
    bar.style.setProperty("--share", String(Math.abs(change) / largest));
    const onclick = () => onChoose(player, rank);
    const props = { type: "button", value: rank, "data-player": player, onclick };
    const who = el("span", { class: "visually-hidden" }, `${playerName(player)} gets ${rank}: `);
    return el("button", props, who, el("small", null, percent(chance)), bar, signed(change, worth));
  };
  const rows = RANKS.map((rank) => {
    const caught = players.map((own) => own.find((card) => card.rank === rank));
    const cells = caught.map((card, player) => el("td", null, card && cell(player, card)));
    return (
      caught.some(Boolean) && el("tr", null, el("th", { scope: "row" }, cardElement(rank)), cells)
    );
  });
  const heads = value.map((now, player) =>
    el("th", { scope: "col" }, playerName(player), " ", el("small", null, `now ${worth(now)}`)),
  );
  return [
    el("h3", null, "What each card changes ", basisBadge(exact)),
    el(
      "table",
      { "aria-label": "What each card changes" },
      el("thead", null, el("tr", null, el("td"), heads)),
      el("tbody", null, rows),
    ),
    el("small", null, "Each card's chance, and what catching it does to that player's value."),
  ];
}
