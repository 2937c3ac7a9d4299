/** The spot being asked about, and its locks. */

import { el, fill } from "../dom.js";
import { button, field } from "../forms/fields.js";
import { Problem, VERBATIM } from "../forms/problem.js";
import { describeLock } from "./locks.js";
import { fromSearch, playerName, points } from "./wish.js";

/** @import { Lock, Wish } from "./wish.js" */

const HINTS = ["xx74K2", "{[8-][8-]5}8J2"];
const whole = () => el("input", { type: "number", inputmode: "numeric", min: 1, required: true });

export class SpotForm {
  #ranges = HINTS.map((hint) =>
    el("input", { ...VERBATIM, placeholder: `Such as ${hint}`, required: true }),
  );
  #dead = el("input", { ...VERBATIM, placeholder: "Folded up cards" });
  #pot = whole();
  #bet = whole();
  #amounts = { Pot: this.#pot, "Big bet": this.#bet };
  #cap = whole();
  #target = el("input", { type: "number", min: 0, max: 99, step: "any", required: true });
  /** @type {Lock[]} */
  #locks = [];
  #labels = fromSearch("").labels;
  #lockList = el("ul", { class: "locks", "aria-label": "Locks" });
  #problem = new Problem();
  #elsewhere = el("div", { class: "elsewhere" });
  #rows = this.#ranges.map((input) => field("", input));
  element;

  /**
   * @param {() => void} onSubmit
   * @param {(file: File) => void} onOpen
   */
  constructor(onSubmit, onOpen) {
    // No `accept`: iOS greys out every file when it doesn't know the extension.
    const file = el("input", { type: "file", hidden: true });
    file.onchange = () => {
      if (file.files?.[0]) onOpen(file.files[0]);
      file.value = "";
    };
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      onSubmit();
    };
    const numbers = { ...this.#amounts, Cap: this.#cap, "Target %": this.#target };
    const stakes = Object.entries(numbers).map(([label, input]) => field(label, input));
    const open = button("Open a file", () => file.click());
    this.element = el(
      "form",
      { onsubmit, "aria-label": "Spot" },
      el("div", { class: "entries" }, this.#rows, field("Dead cards", this.#dead)),
      el("div", { class: "stakes" }, stakes),
      this.#lockList,
      this.#elsewhere,
      el("footer", null, open, file, el("button", { class: "primary" }, "Solve")),
    );
  }

  /** @returns {Wish} */
  read() {
    return {
      ranges: this.#ranges.map((input) => input.value),
      dead: this.#dead.value,
      pot: this.#chipsIn(this.#pot),
      bet: this.#chipsIn(this.#bet),
      cap: this.#cap.valueAsNumber,
      target: this.#target.valueAsNumber / 100,
      locks: this.#locks,
      labels: this.#labels,
    };
  }

  /** @param {Wish} wish */
  write({ ranges, dead, pot, bet, cap, target, locks, labels }) {
    for (const [player, input] of this.#ranges.entries()) {
      input.value = ranges[player] ?? "";
      for (const label of input.labels ?? []) label.textContent = playerName(player);
    }
    this.#dead.value = dead;
    this.#setLabels(labels);
    this.#pot.value = this.#written(pot);
    this.#bet.value = this.#written(bet);
    this.#cap.value = String(cap);
    this.#target.value = String(points(target));
    this.setLocks(locks);
  }

  /** @param {import("../forms/problem.js").Refusal | null} refusal null clears it */
  refuse(refusal) {
    this.#problem.clear();
    const inputs = { hands: this.#ranges, dead: this.#dead };
    if (refusal) this.#problem.show(refusal, inputs, this.#elsewhere);
  }

  /** @param {Lock[]} locks */
  setLocks(locks) {
    this.#locks = locks;
    const items = locks.map((lock, index) => {
      const remove = () => {
        this.setLocks(locks.filter((other) => other !== lock));
        this.element.dispatchEvent(new Event("input"));
        this.element.requestSubmit();
      };
      const props = { class: "quiet", "aria-label": `Remove lock ${index + 1}` };
      return el("li", null, describeLock(lock), button("×", remove, props));
    });
    fill(this.#lockList, items).hidden = !locks.length;
  }

  /** @param {Wish["labels"]} labels */
  #setLabels(labels) {
    this.#labels = labels;
    for (const [title, input] of Object.entries(this.#amounts)) {
      input.min = input.step = this.#written(1);
      input.inputMode = labels.decimals ? "decimal" : "numeric";
      const text = labels.currency ? `${title} in ${labels.currency}` : title;
      for (const label of input.labels ?? []) label.textContent = text;
    }
  }

  /** @param {number} chips */
  #written(chips) {
    const { decimals } = this.#labels;
    return (chips / 10 ** decimals).toFixed(decimals);
  }

  /** @param {HTMLInputElement} input */
  #chipsIn(input) {
    return Math.round(input.valueAsNumber * 10 ** this.#labels.decimals);
  }
}
