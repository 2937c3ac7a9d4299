/** Cards and chips in flight. Each is only a flourish: the page is right without it. */

import { el } from "../dom.js";

const calm = matchMedia("(prefers-reduced-motion: reduce)");
const EASE = "cubic-bezier(.2, .7, .3, 1)";
const isStill = () => calm.matches || document.hidden;

/**
 * The CSS `translate` that would put the middle of `node` on the middle of `target`.
 * @param {Element} node
 * @param {Element} target
 */
function offset(node, target) {
  const [a, b] = [node.getBoundingClientRect(), target.getBoundingClientRect()];
  const x = (b.left + b.right - a.left - a.right) / 2;
  const y = (b.top + b.bottom - a.top - a.bottom) / 2;
  return `${x}px ${y}px`;
}

/**
 * Slide cards to their places one after another, in under half a second however many they are.
 * @param {Element[]} cards
 * @param {Element} dealer
 */
export function deal(cards, dealer) {
  if (isStill()) return;
  const gap = Math.min(50, 300 / cards.length);
  const starts = cards.map((card) => offset(card, dealer));
  cards.forEach((card, i) => {
    const from = { translate: starts[i], opacity: 0, rotate: "-25deg", offset: 0 };
    card.animate([from], { duration: 260, delay: i * gap, easing: EASE, fill: "backwards" });
  });
}

/** @param {Element} card */
export function turnOver(card) {
  if (!isStill()) card.animate([{ scale: "0 1", offset: 0 }], { duration: 240, easing: EASE });
}

/**
 * Push a few chips across the felt.
 * @param {Element} felt
 * @param {Element} from
 * @param {Element} to
 */
export function pushChips(felt, from, to, count = 1) {
  if (isStill()) return;
  for (let i = 0; i < count; i++) {
    const chip = felt.appendChild(el("i", { class: "chip flying" }));
    const path = [
      { translate: offset(chip, from), opacity: 1 },
      { opacity: 1, offset: 0.9 },
      { translate: offset(chip, to), opacity: 0 },
    ];
    const flight = chip.animate(path, { duration: 420, delay: i * 55, easing: "ease-in-out" });
    flight.onfinish = () => chip.remove();
  }
}
