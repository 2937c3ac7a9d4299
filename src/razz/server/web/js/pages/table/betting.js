/** The controls for a turn, and for choosing an action before it comes. */

import { chips, el, fill } from "../../ui/dom.js";
import { numberInput } from "../../ui/forms/fields.js";
import { readWhole } from "../../ui/forms/numbers.js";
import { isComposing } from "./shortcuts.js";

/** @import { Option, Turn } from "../../protocol/table.js" */

/** @import { Control } from "./dock.js" */

/** @typedef {(action: string, amount?: number | null) => Promise<unknown>} Act */
/** @typedef {{action: "fold" | "call", owed: number, street: string}} Plan */

/** @type {Record<string, string>} */
const KEYS = { fold: "f", call: "c", "bring-in": "c", raise: "r" };
const ORDER = ["fold", "bring-in", "call", "raise"];

const allInNote = () => el("small", { class: "all-in-note" }, " all-in");

/** @param {Turn} turn */
export const freeCheck = (turn) => turn.options.find((o) => o.action === "call" && !o.amount);

/**
 * @param {Turn} turn
 * @param {Act} act
 * @param {() => void} onFreeFold
 * @returns {{controls: Control[], extra?: HTMLElement}}
 */
export function turnControls(turn, act, onFreeFold) {
  const options = [...turn.options].sort(
    (a, b) => ORDER.indexOf(a.action) - ORDER.indexOf(b.action),
  );
  const wager = options.find((option) => option.most && option.most > (option.amount ?? 0));
  const sizer = wager && createSizer(wager);
  const controls = options.map((option) => {
    const { action, amount } = option;
    const label = option.all_in ? el("span", {}, option.label, allInNote()) : option.label;
    const control = { label, key: KEYS[action], look: `act-${action}` };
    if (sizer && option === wager) {
      return { ...control, label: sizer.label, run: async () => act(action, sizer.amount()) };
    }
    if (action === "fold" && freeCheck(turn)) return { ...control, run: onFreeFold };
    return { ...control, run: () => act(action, action === "raise" ? amount : undefined) };
  });
  return { controls, extra: sizer?.element };
}

/**
 * A slider and a number box for a pot-limit bet, and the label that follows them.
 * @param {Option} option
 */
function createSizer({ label: least, amount: price, most, all_in }) {
  const min = price ?? 0; // Only a fold has no amount.
  const max = most ?? min;
  const label = el("span", {}, least);
  const slider = el("input", { type: "range", "aria-label": "Bet size", min, max, value: min });
  const box = numberInput(min);
  box.setAttribute("aria-label", "Amount");

  /** The amount in the box, or null if it can't be bet. */
  function typed() {
    try {
      const size = readWhole(box.value);
      return size >= min && size <= max ? size : null;
    } catch {
      return null;
    }
  }

  function follow() {
    const size = typed();
    box.setAttribute("aria-invalid", String(size === null));
    if (size !== null) slider.valueAsNumber = size;
    const words = least.replace(/\d[\d,]*/, size === null ? "…" : chips(size));
    fill(label, words, all_in && size === max && allInNote());
  }

  /** @param {number} size */
  function choose(size) {
    box.value = `${size}`;
    follow();
  }

  /** A mistyped amount is refused, never rounded into a bet that the player did not mean. */
  function amount() {
    const size = typed();
    if (size !== null) return size;
    box.select();
    throw new Error(`Choose a whole amount from ${chips(min)} to ${chips(max)}.`);
  }

  slider.oninput = () => choose(slider.valueAsNumber);
  box.oninput = follow;
  box.onkeydown = (event) => {
    if (event.key === "Enter" && !event.repeat && !isComposing(event))
      label.closest("button")?.click();
  };
  /** @type {(size: number, ...name: import("../../ui/dom.js").Child[]) => HTMLElement} */
  const preset = (size, ...name) =>
    el("button", { class: "small", onclick: () => choose(size) }, el("span", {}, name));
  const [smallest, largest] = [preset(min, "Min"), preset(max, "Max", all_in && allInNote())];
  const element = el("div", { class: "sizer" }, smallest, slider, largest, box);
  return { element, label, amount };
}

/**
 * The boxes for folding or calling in advance, of which at most one is ticked.
 * @param {number} owed
 * @param {Plan["action"] | undefined} planned
 * @param {(action: Plan["action"] | null) => void} onPlan
 */
export function advanceBoxes(owed, planned, onPlan) {
  /** @type {[Plan["action"], string][]} */
  const choices = [
    ["fold", owed ? "Fold" : "Check/fold"],
    ["call", owed ? `Call ${chips(owed)}` : "Check"],
  ];
  const row = el("div", { class: "advance" });
  for (const [action, label] of choices) {
    const name = `${label} in advance`;
    const box = el("input", { type: "checkbox", "aria-label": name, checked: action === planned });
    box.onchange = () => {
      for (const other of row.querySelectorAll("input")) other.checked &&= other === box;
      onPlan(box.checked ? action : null);
    };
    row.append(el("label", {}, box, label));
  }
  return row;
}

/**
 * A plan is for one street at one price. Check/fold alone outlasts a bet: that is its purpose.
 * @param {Plan} plan
 * @param {number | null} owed
 * @param {string} street
 */
export function stillStands(plan, owed, street) {
  const isCheckFold = plan.action === "fold" && plan.owed === 0;
  return plan.street === street && owed !== null && (owed === plan.owed || isCheckFold);
}
