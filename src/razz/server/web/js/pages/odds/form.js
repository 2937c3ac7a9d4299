/** The hands, dead cards and game being asked about. */

import { el, fill } from "../../ui/dom.js";
import { Problem, VERBATIM } from "../../ui/forms/card-errors.js";
import { field, select } from "../../ui/forms/fields.js";
import { Picker } from "./picker.js";
import { handName } from "./question.js";

/** @import { GameRanks, NotationRefusal, OddsQuestion } from "../../protocol/odds.js" */

const FEWEST_HANDS = 2;
const MOST_HANDS = 8;
const HINTS = ["A23", "{[8-][8-]7}"];

export class QuestionForm {
  /** @type {HTMLInputElement[]} */
  #hands = [];
  #rows = el("div", { class: "entries" });
  #dead = el("input", { ...VERBATIM, placeholder: "Folded up cards" });
  #target = this.#dead;
  #picker = new Picker();
  #problem = new Problem();
  #add = el("button", { type: "button", onclick: () => this.#addHand() }, "Add a hand");
  #onResize;
  #games;
  #game;
  element;

  /**
   * @param {GameRanks[]} games
   * @param {() => void} onSubmit
   * @param {() => void} onResize hears that a hand was added or removed
   */
  constructor(games, onSubmit, onResize) {
    this.#onResize = onResize;
    this.#games = games;
    this.#game = select(games.map(({ name, title }) => [name, title]));
    this.#game.onchange = () => this.#setRanks();
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      onSubmit();
    };
    this.element = el(
      "form",
      { onsubmit, oninput: () => this.#aim(this.#target), "aria-label": "Question" },
      field("Game", this.#game),
      this.#rows,
      this.#picker.element,
      el("footer", null, this.#add, el("button", { class: "primary" }, "Calculate")),
    );
  }

  /** @returns {Omit<OddsQuestion, "next">} */
  read() {
    const hands = this.#hands.map((input) => input.value);
    return { hands, dead: this.#dead.value, game: this.#game.value };
  }

  /** @param {OddsQuestion} question */
  write({ hands, dead, game }) {
    this.#setHands(hands.slice(0, MOST_HANDS));
    this.#dead.value = dead;
    this.#game.value = game;
    if (!this.#game.value) this.#game.selectedIndex = 0;
    this.#setRanks();
  }

  /**
   * Say what is wrong, under the text at fault if there is one. Null clears it.
   * @param {NotationRefusal | null} refusal
   */
  refuse(refusal) {
    this.#problem.clear();
    if (refusal) this.#problem.show(refusal, { hands: this.#hands, dead: this.#dead }, this.#rows);
  }

  /** @param {string[]} texts */
  #setHands(texts) {
    this.#hands = Array.from({ length: Math.max(FEWEST_HANDS, texts.length) }, (_, i) =>
      el("input", { ...VERBATIM, value: texts[i], placeholder: HINTS[i] && `Such as ${HINTS[i]}` }),
    );
    const rows = this.#hands.map((input, i) => {
      const label = `Remove ${handName(i).toLowerCase()}`;
      const props = { type: "button", class: "quiet", "aria-label": label };
      const remove = el("button", { ...props, onclick: () => this.#removeHand(i) }, "×");
      return this.#row(handName(i), input, this.#hands.length > FEWEST_HANDS && remove);
    });
    fill(this.#rows, rows, this.#row("Dead cards", this.#dead, false));
    this.#add.disabled = this.#hands.length === MOST_HANDS;
    this.#aim(this.#hands[0] ?? this.#dead);
  }

  /**
   * @param {string} label
   * @param {HTMLInputElement} input
   * @param {HTMLElement | false} remove
   */
  #row(label, input, remove) {
    input.onfocus = () => this.#aim(input);
    const row = field(label, input);
    // A phone's keyboard would cover the picker, so it waits for a second tap.
    input.onpointerdown = ({ pointerType }) => {
      const isFirstTap = pointerType === "touch" && document.activeElement !== input;
      input.inputMode = isFirstTap ? "none" : "text";
    };
    if (remove) row.append(remove);
    return row;
  }

  #addHand() {
    this.#setHands([...this.read().hands, ""]);
    this.#hands.at(-1)?.focus();
    this.#onResize();
  }

  /** @param {number} index */
  #removeHand(index) {
    this.#setHands(this.read().hands.filter((_, i) => i !== index));
    this.#add.focus();
    this.#onResize();
  }

  #setRanks() {
    this.#picker.setRanks(this.#games[this.#game.selectedIndex]?.ranks ?? []);
    this.#aim(this.#target);
  }

  /** @param {HTMLInputElement} input */
  #aim(input) {
    this.#target.classList.remove("target");
    this.#target = input;
    input.classList.add("target");
    const { hands, dead } = this.read();
    this.#picker.draw(input, [...hands, dead.replaceAll(",", " ")]);
  }
}
