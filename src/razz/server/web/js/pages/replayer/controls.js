/** The buttons and keys that move through a hand. */

import { el } from "../../ui/dom.js";

/** @typedef {"start" | "street-back" | "back" | "on" | "street-on" | "end"} Move */

/** @type {[Move, string, string][]} each with its name and its key */
const MOVES = [
  ["start", "Start of the hand", "Home"],
  ["street-back", "Previous street", "Shift+ArrowLeft"],
  ["back", "Previous action", "ArrowLeft"],
  ["on", "Next action", "ArrowRight"],
  ["street-on", "Next street", "Shift+ArrowRight"],
  ["end", "End of the hand", "End"],
];

const TYPED_IN = "textarea, input:not([type=checkbox])";

/** @param {(move: Move) => void} onMove */
export function createControls(onMove) {
  const buttons = MOVES.map(([move, name, key]) =>
    el("button", {
      class: move === "on" ? "primary" : null,
      "data-move": move,
      "aria-label": name,
      "aria-keyshortcuts": key,
      title: `${name} (${key.replace("Arrow", "")})`,
      onclick: () => onMove(move),
    }),
  );
  const element = el("div", { class: "moves", role: "group", "aria-label": "Steps" }, buttons);

  addEventListener("keydown", (event) => {
    const pressed = (event.shiftKey ? "Shift+" : "") + event.key;
    const [move] = MOVES.find(([, , key]) => key === pressed) ?? [];
    if (!move || event.altKey || event.ctrlKey || event.metaKey || !element.offsetParent) return;
    if (event.target instanceof Element && event.target.matches(TYPED_IN)) return;
    event.preventDefault();
    onMove(move);
  });

  return {
    element,
    /**
     * Disable the buttons at either end, but leave them focusable, to keep a keyboard's place.
     * @param {boolean} isFirst
     * @param {boolean} isLast
     */
    draw(isFirst, isLast) {
      buttons.forEach((button, i) => {
        button.setAttribute("aria-disabled", String(i < MOVES.length / 2 ? isFirst : isLast));
      });
    },
  };
}
