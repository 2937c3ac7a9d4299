/** The 13 by 13 grid of two down cards. Suits don't matter, so its two halves mirror each other. */

import { el } from "../dom.js";
import { aloud, mix } from "./play.js";

/** @import { LockableHand, WalkedPoint } from "../../protocol/solver.js" */

export const RANKS = [..."A23456789TJQK"];

/** @type {Record<string, [number, number]>} */
const MOVES = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * @param {WalkedPoint} point
 * @param {LockableHand | undefined} chosen
 * @param {(hand: LockableHand) => void} onChoose
 */
export function handGrid({ hands, actions }, chosen, onChoose) {
  const byDown = new Map(hands.map((hand) => [hand.down, hand]));
  const heaviest = Math.max(...hands.map(({ weight }) => weight)) || 1;
  const cells = RANKS.map((first, row) =>
    RANKS.map((second, column) => {
      const down = row > column ? first + second : second + first;
      const hand = byDown.get(down);
      if (!hand) return el("td", { "aria-label": `${down}: not in the range` }, down);
      const props = { "aria-label": aloud(actions, hand, down), "data-down": down };
      const cell = el("td", props, mix(actions, hand.frequencies), el("b", null, down));
      cell.classList.toggle("locked", hand.locked);
      cell.style.setProperty("--weight", String(hand.weight / heaviest));
      return cell;
    }),
  );
  return selectable(cells, chosen?.down, (down) =>
    onChoose(/** @type {LockableHand} */ (byDown.get(down))),
  );
}

/**
 * A grid in which any cell with a `data-down` can be chosen, by pointer or by arrow keys.
 * @param {HTMLElement[][]} cells
 * @param {string | undefined} chosen
 * @param {(down: string) => void} onChoose
 */
export function selectable(cells, chosen, onChoose) {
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

  for (const [row, line] of cells.entries()) {
    for (const [column, cell] of line.entries()) {
      cell.onkeydown = (event) => move(event, row, column);
      cell.onfocus = () => {
        mark(cell);
        onChoose(cell.dataset.down ?? "");
      };
    }
  }
  mark(playable.find((cell) => cell.dataset.down === chosen));
  const rows = cells.map((row) => el("tr", null, row));
  return el("table", { class: "hand-grid", role: "grid", "aria-label": "Down cards" }, rows);
}
