/** Whatever the hand needs next: a card, an action, or nothing more. */

import { el, fill } from "../../ui/dom.js";
import { amountInput } from "../../ui/settings/stakes.js";
import { titled } from "../../ui/strategy/play.js";
import { rankKeys, UNSEEN } from "./keys.js";

/** @import { BuiltHand, Choice, Step } from "../../protocol/builder.js" */

/**
 * Each kind of action keeps its column and its key, whatever else is offered.
 * @type {{key: string, kinds: Choice["kind"][]}[]}
 */
const COLUMNS = [
  { key: "f", kinds: ["fold"] },
  { key: "c", kinds: ["call", "bring-in"] },
  { key: "r", kinds: ["raise"] },
];
/** @type {Record<string, string>} */
const OTHER_KEYS = { 0: "T", "?": UNSEEN, X: UNSEEN };

/**
 * @param {(step: Step) => void} take
 * @param {HTMLElement} ending what to offer once the hand is over
 */
export function createPad(take, ending) {
  /** @type {BuiltHand | null} */
  let shown = null;
  const prompt = el("h2", { "aria-live": "polite" });
  const pot = el("b");
  const keys = rankKeys((card) => take({ type: "deal", card }));
  const size = Object.assign(amountInput(""), { ariaLabel: "Raise to" });
  const others = el("div", { class: "other-choices" });
  const columns = COLUMNS.map((column) => {
    const props = { type: "button", "data-column": column.key, "aria-keyshortcuts": column.key };
    return { ...column, button: el("button", { ...props, onclick: () => act(column.kinds) }) };
  });
  const actions = el(
    "div",
    { class: "action-keys", role: "group", "aria-label": "Actions" },
    columns.map(({ button }) => button),
  );
  const element = el(
    "section",
    { class: "pad", "aria-label": "What comes next" },
    el("header", null, prompt, pot),
    keys.element,
    actions,
    ending,
    others,
  );
  size.addEventListener("keydown", ({ key }) => key === "Enter" && act(["raise"]));
  size.addEventListener("input", () => fill(columns[2]?.button ?? size, raiseLabel()));

  /** @param {Choice["kind"][]} kinds */
  function act(kinds) {
    const [usual] = kinds;
    const action = shown?.choices.find(({ kind }) => kinds.includes(kind))?.kind ?? usual;
    take({ type: "act", action, amount: shown?.raise_limits ? size.value : "" });
  }

  function raiseLabel() {
    const label = titled(shown?.choices.find(({ kind }) => kind === "raise")?.label ?? "Raise");
    return shown?.raise_limits && size.value ? label.replace(/\S+$/, () => size.value) : label;
  }

  /** @param {BuiltHand} hand */
  function draw(hand) {
    shown = hand;
    prompt.textContent = hand.prompt;
    pot.textContent = hand.pot && `Pot ${hand.pot}`;
    keys.element.hidden = !hand.wanted;
    keys.draw(hand, !!hand.wanted?.may_be_unseen);
    actions.hidden = !hand.choices.length;
    ending.hidden = !hand.is_over;
    for (const { kinds, button } of columns) {
      const choice = hand.choices.find(({ kind }) => kinds.includes(kind));
      button.disabled = !choice;
      button.textContent = titled(choice?.label ?? kinds[0] ?? "");
    }
    const { least, most } = hand.raise_limits ?? {};
    Object.assign(size, { value: "", placeholder: `Size: ${least} to ${most}` });
    fill(others, otherChoices(hand, take), hand.raise_limits && size);
  }

  /**
   * Take the step that a key stands for, and say whether there was one.
   * @param {string} key
   */
  function press(key) {
    const column = COLUMNS.find((each) => each.key === key.toLowerCase());
    const card = OTHER_KEYS[key.toUpperCase()] ?? key.toUpperCase().match(/^[2-9TJQKA]$/)?.[0];
    if (column) act(column.kinds);
    else if (card) take({ type: "deal", card });
    return !!(column || card);
  }

  return { element, draw, press };
}

/**
 * @param {BuiltHand} hand
 * @param {(step: Step) => void} take
 */
function otherChoices({ wanted, tied, seats }, take) {
  /** @type {(label: string, step: Step) => HTMLElement} */
  const choice = (label, step) =>
    el("button", { type: "button", class: "small", onclick: () => take(step) }, label);
  const seat = wanted?.seat;
  return [
    ...tied.map((high) =>
      choice(`${seats[high]?.name} had the bring-in`, { type: "high", seat: high }),
    ),
    wanted?.may_lose_unseen && choice("Lost unseen", { type: "lost", seat }),
    wanted?.may_win_unseen && choice("Won unseen", { type: "won", seat }),
  ];
}
