/** The 13 by 13 grid of two down cards. Suits don't matter, so its two halves mirror each other. */

import { el } from "../dom.js";
import { aloud, mix } from "./play.js";

/** @import { Hand, Point } from "./play.js" */

export const RANKS = [..."A23456789TJQK"];

/** @type {Record<string, [number, number]>} */
const MOVES = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * @param {Point} point
 * @param {Hand | undefined} chosen
 * @param {(hand: Hand) => void} onChoose
 */
export function handGrid({ hands, actions }, chosen, onChoose) {
  const byDown = new Map(hands.map((hand) => [hand.down, hand]));
  const heaviest = Math.max(...hands.map(({ weight }) => weight)) || 1;
  const cells = RANKS.map((first, row) =>
    RANKS.map((second, column) => {
      const down = row > column ? first + second : second + first;
      const hand = byDown.get(down);
      if (!hand) return el("td", { "aria-label": `${down}: not in the range` }, down);
      const props = { tabindex: -1, "aria-label": aloud(actions, hand), "data-down": down };
      const cell = el("td", props, mix(actions, hand.frequencies), el("b", null, down));
      cell.classList.toggle("locked", hand.locked);
      cell.style.setProperty("--weight", String(hand.weight / heaviest));
      cell.onfocus = () => {
        mark(cell);
        onChoose(hand);
      };
      cell.onkeydown = (event) => move(event, row, column);
      return cell;
    }),
  );
  const playable = cells.flat().filter((cell) => cell.dataset.down);

  /** @param {HTMLElement | undefined} current */
  function mark(current) {
    for (const cell of playable) {
      cell.tabIndex = cell === current ? 0 : -1;
      cell.ariaSelected = String(cell.dataset.down === current?.dataset.down);
    }
  }

  /** @type {(event: KeyboardEvent, row: number, column: number) => void} */
  function move(event, row, column) {
    const [down, across] = MOVES[event.key] ?? [];
    if (down === undefined || across === undefined) return;
    event.preventDefault();
    const ahead = RANKS.map((_, n) => cells[row + down * (n + 1)]?.[column + across * (n + 1)]);
    ahead.find((cell) => cell?.dataset.down)?.focus();
  }

  mark(playable.find((cell) => cell.dataset.down === chosen?.down));
  const rows = cells.map((row) => el("tr", null, row));
  return el("table", { class: "hand-grid", role: "grid", "aria-label": "Down cards" }, rows);
}
