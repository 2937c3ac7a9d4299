/** The buttons that answer a drill, and the keys that press them. */

import { prefs } from "../../preferences.js";
import { el, percent } from "../../ui/dom.js";
import { button } from "../../ui/forms/fields.js";

/** @import { Drill, JudgedChoice } from "../../protocol/practice.js" */

/** @type {Record<string, string>} */
const KEYS = { fold: "f", call: "c", "bring-in": "c", raise: "r" };

/**
 * Once a drill is answered, each button says what it was worth.
 * @param {Drill} drill
 * @param {(choice: number) => unknown} choose
 */
export function choiceButtons({ choices, result }, choose) {
  const mix = result?.hint?.options ?? [];
  return choices.map(({ label, action }, place) => {
    const judged = result?.choices[place];
    if (judged) {
      const props = { class: "choice", "data-verdict": judged.verdict };
      const often = mix.length > 1 && mix.find(({ kind }) => kind === action)?.frequency;
      const said = often ? `✓ ${percent(often, 0)}` : worth(judged);
      const node = el("div", props, label, " ", el("small", null, said));
      node.classList.toggle("chosen", place === result.choice);
      return node;
    }
    const key = KEYS[action ?? ""] ?? String(place + 1);
    const props = { class: "choice", "data-kind": action, "aria-keyshortcuts": key };
    return button(label, () => choose(place), props);
  });
}

/** @param {JudgedChoice} choice */
function worth({ verdict, big_bets }) {
  if (verdict !== "wrong") return verdict === "right" ? "✓ right" : "✓ close";
  return big_bets === null ? "✗ wrong" : `✗ −${big_bets.toFixed(2)}`;
}

/**
 * Let a key press the button within `root` that names it.
 * @param {HTMLElement} root
 */
export function listenForKeys(root) {
  addEventListener("keydown", (event) => {
    const { key, target, repeat, ctrlKey, metaKey, altKey } = event;
    const isTyping = target instanceof Element && target.matches("input, select, textarea");
    if (repeat || ctrlKey || metaKey || altKey || isTyping || !prefs.get("shortcuts")) return;
    for (const node of root.querySelectorAll("button")) {
      if (node.getAttribute("aria-keyshortcuts") === key?.toLowerCase()) node.click();
    }
  });
}
