/** The spot being asked about, and its locks. */

import { el, fill } from "../../ui/dom.js";
import { Problem, VERBATIM } from "../../ui/forms/card-errors.js";
import { button, field, sentence } from "../../ui/forms/fields.js";
import { titled } from "../../ui/strategy/play.js";
import { fromSearch, playerName, points } from "./address.js";
import { describeLock } from "./locks.js";
import { openRangeEditor } from "./range-editor.js";

/** @import { NotationRefusal } from "../../protocol/odds.js" */

/** @import { LockRequest, SolveRequest } from "../../protocol/solver.js" */

const HINTS = ["xxK", "{[8-][8-]5}"];
/** @param {string} [usual] what leaving it empty means, if it may be left so */
const whole = (usual) =>
  el("input", {
    type: "number",
    inputmode: "numeric",
    min: 0,
    required: !usual,
    placeholder: usual,
  });

export class SpotForm {
  #ranges = HINTS.map((hint) =>
    el("input", { ...VERBATIM, placeholder: `Such as ${hint}`, required: true }),
  );
  #dead = el("input", { ...VERBATIM, placeholder: "Folded up cards" });
  #pot = whole();
  #bet = whole();
  #smallBet = whole("Half the big");
  #bringIn = whole("30% of small");
  #amounts = {
    Pot: this.#pot,
    "Big bet": this.#bet,
    "Small bet": this.#smallBet,
    "Bring-in": this.#bringIn,
  };
  #bets = HINTS.map(() => whole("0"));
  #cap = whole();
  #target = el("input", { type: "number", min: 0, max: 99, step: "any", placeholder: "Usual" });
  /** @type {LockRequest[]} */
  #locks = [];
  #labels = fromSearch("").labels;
  #lockList = el("ul", { class: "locks", "aria-label": "Locks" });
  #problem = new Problem();
  #elsewhere = el("div", { class: "elsewhere" });
  /** @type {HTMLElement[]} */
  #words = [];
  #rows = this.#ranges.map((input, player) => this.#rangeRow(input, player));
  /** @type {HTMLFormElement} */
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
      el(
        "fieldset",
        { class: "stakes" },
        el("legend", null, "In mid-street, besides the pot"),
        this.#bets.map((input) => field("", input)),
      ),
      this.#lockList,
      this.#elsewhere,
      el("footer", null, open, file, el("button", { class: "primary" }, "Solve")),
    );
  }

  /** @returns {SolveRequest} */
  read() {
    return {
      ranges: this.#ranges.map((input) => input.value),
      dead: this.#dead.value,
      pot: this.#chipsIn(this.#pot) ?? 0,
      bet: this.#chipsIn(this.#bet) ?? 0,
      small_bet: this.#chipsIn(this.#smallBet),
      bring_in: this.#chipsIn(this.#bringIn),
      bets: this.#bets.map((input) => this.#chipsIn(input) ?? 0),
      cap: this.#cap.valueAsNumber,
      quick: true,
      target: this.#target.value ? this.#target.valueAsNumber / 100 : null,
      locks: this.#locks,
      labels: this.#labels,
    };
  }

  /** @param {SolveRequest} request */
  write({ ranges, dead, pot, bet, small_bet, bring_in, bets, cap, target, locks, labels }) {
    for (const [player, input] of this.#ranges.entries()) {
      input.value = ranges[player] ?? "";
      relabel(input, playerName(player));
    }
    this.describe([]);
    this.#dead.value = dead;
    this.#setLabels(labels);
    this.#pot.value = this.#written(pot);
    this.#bet.value = this.#written(bet);
    this.#smallBet.value = this.#written(small_bet);
    this.#bringIn.value = this.#written(bring_in);
    for (const [player, input] of this.#bets.entries()) {
      input.value = this.#written(bets[player] || null);
      relabel(input, `Put in by ${playerName(player)}`);
    }
    this.#cap.value = String(cap);
    this.#target.value = target === null ? "" : String(points(target));
    this.setLocks(locks);
  }

  /** @param {string[]} ranges in words, for those that are codes */
  describe(ranges) {
    for (const [player, words] of this.#words.entries()) {
      words.textContent = titled(ranges[player] ?? "");
    }
  }

  /** @param {NotationRefusal | null} refusal null clears it */
  refuse(refusal) {
    this.#problem.clear();
    const inputs = { hands: this.#ranges, dead: this.#dead };
    if (refusal) this.#problem.show(refusal, inputs, this.#elsewhere);
  }

  /** @param {LockRequest[]} locks */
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

  /** @type {(input: HTMLInputElement, player: number) => HTMLElement} */
  #rangeRow(input, player) {
    const words = el("small", { class: "words" });
    this.#words[player] = words;
    input.oninput = () => fill(words);
    const onChange = (/** @type {string} */ code) => {
      input.value = code;
      input.dispatchEvent(new Event("input", { bubbles: true }));
      if (this.#ranges.every(({ value }) => value)) this.element.requestSubmit();
    };
    const edit = () =>
      openRangeEditor(playerName(player), input.value, onChange).catch((error) =>
        this.refuse({ ...error.cause, error: sentence(error), field: player }),
      );
    const row = field("", input);
    row.append(button("Grid…", edit, { class: "quiet small edit" }), words);
    return row;
  }

  /** @param {SolveRequest["labels"]} labels */
  #setLabels(labels) {
    this.#labels = labels;
    for (const input of [...Object.values(this.#amounts), ...this.#bets]) {
      input.step = this.#written(1);
      input.inputMode = labels.decimals ? "decimal" : "numeric";
    }
    for (const [title, input] of Object.entries(this.#amounts)) {
      relabel(input, labels.currency ? `${title} in ${labels.currency}` : title);
    }
  }

  /** @param {number | null} chips */
  #written(chips) {
    const { decimals } = this.#labels;
    return chips === null ? "" : (chips / 10 ** decimals).toFixed(decimals);
  }

  /** @param {HTMLInputElement} input */
  #chipsIn(input) {
    return input.value ? Math.round(input.valueAsNumber * 10 ** this.#labels.decimals) : null;
  }
}

/** @type {(input: HTMLInputElement, text: string) => void} */
function relabel(input, text) {
  for (const label of input.labels ?? []) label.textContent = text;
}
