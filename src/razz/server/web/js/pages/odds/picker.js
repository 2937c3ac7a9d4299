/** Keys that type cards. They only write text: the server reads it. */

import { cardName, rankFace } from "../../ui/card.js";
import { el, fill } from "../../ui/dom.js";
import { withoutWeights } from "../../ui/range-codes.js";

const SUITS = { c: "clubs", d: "diamonds", h: "hearts", s: "spades" };
const SHORTCUTS = [
  ["x", "Any", "Any card"],
  ["[5-]", "≤ 5", "5 or lower"],
  ["[7-]", "≤ 7", "7 or lower"],
  ["[8-]", "≤ 8", "8 or lower"],
  ["[9+]", "≥ 9", "9 or higher"],
];
const LAST_CARD = /(\[[^\]]*\]|(10|[2-9TJQKA])[cdhs♣♦♥♠]?|.)\s*$/iu;
const LAST_RANK = /(10|[2-9TJQKA])[cdhs]?$/i;

export class Picker {
  #ranks = el("div", { class: "keys ranks" });
  #suits = el("div", { class: "keys" });
  #heading = el("p", { class: "muted" });
  /** @type {HTMLInputElement | null} */
  #target = null;
  /** @type {{rank: string, button: HTMLButtonElement, left: HTMLElement}[]} */
  #rankKeys = [];
  #suitKeys;
  element;

  constructor() {
    const shortcuts = SHORTCUTS.map(([text = "", face = "", name]) =>
      key(face, name, () => this.#edit((before) => before + text)),
    );
    const unpaired = key("No pair", "No pair so far", () => this.#edit(inBraces));
    const or = key("Or", "Or another hand", () => this.#edit((before) => `${before}, `));
    const more = el("div", { class: "keys" }, shortcuts);
    this.element = el("div", { class: "picker", role: "group", "aria-label": "Card picker" });
    this.#suitKeys = Object.entries(SUITS).map(([suit, name]) => {
      const face = el("span", { class: "card", "data-suit": suit });
      const addSuit = (/** @type {string} */ before) => before.replace(LAST_RANK, `$1${suit}`);
      return { suit, button: key(face, `Of ${name}`, () => this.#edit(addSuit)) };
    });
    const suits = this.#suitKeys.map(({ button }) => button);
    fill(this.#suits, suits, unpaired, or);
    fill(this.element, this.#heading, this.#ranks, more, this.#suits);
  }

  /** @param {string[]} ranks from best to worst */
  setRanks(ranks) {
    this.#rankKeys = ranks.map((rank) => {
      const left = el("small");
      const button = key([rankFace(rank), " ", left], "", () =>
        this.#edit((before) => before + rank),
      );
      return { rank, button, left };
    });
    const erase = () => this.#edit((before) => before.replace(LAST_CARD, ""));
    const back = key("←", "Delete the last card", erase);
    fill(this.#ranks, ...this.#rankKeys.map(({ button }) => button), back);
  }

  /**
   * @param {HTMLInputElement} target where the keys type
   * @param {string[]} texts every hand, and the dead cards
   */
  draw(target, texts) {
    this.#target = target;
    this.#heading.textContent = `Pick cards for ${target.labels?.[0]?.textContent?.toLowerCase()}`;
    const suits = Object.keys(SUITS).length;
    for (const { rank, button, left } of this.#rankKeys) {
      const count = Math.max(0, suits - timesWritten(rank, texts));
      left.textContent = "•".repeat(count) || "none";
      button.setAttribute("aria-label", `${rankFace(rank)}, ${count || "none"} left`);
      button.setAttribute("aria-disabled", String(!count));
    }
    const rank = LAST_RANK.exec(plain(target.value))?.[1];
    for (const { suit, button } of this.#suitKeys) {
      const isTaken = !!rank && timesWritten(rank + suit, texts) > 0;
      button.setAttribute("aria-disabled", String(!rank || isTaken));
      button.title = rank ? cardName(rank + suit) : "Pick a rank first";
    }
  }

  /** @param {(before: string) => string} change */
  #edit(change) {
    if (!this.#target) return;
    this.#target.value = change(this.#target.value);
    this.#target.scrollLeft = this.#target.scrollWidth;
    this.#target.dispatchEvent(new Event("input", { bubbles: true }));
  }
}

/**
 * @param {import("../../ui/dom.js").Child | import("../../ui/dom.js").Child[]} face
 * @param {string | undefined} name
 * @param {() => void} press
 */
function key(face, name, press) {
  const button = el("button", { type: "button", "aria-label": name, title: name || null }, face);
  button.onclick = () => button.getAttribute("aria-disabled") === "true" || press();
  return button;
}

/** @param {string} text */
const inBraces = (text) => text.replace(/[^,\s][^,]*$/, (part) => `{${part.replace(/[{}]/g, "")}}`);

/** @param {string} text */
const plain = (text) =>
  withoutWeights(text)
    .replace(/\[[^\]]*\]?|@[\d.]*/g, "*")
    .replaceAll("10", "T")
    .toUpperCase();

/**
 * How often a rank or card is written out. A range counts only what all its parts name.
 * @param {string} card
 * @param {string[]} texts
 */
function timesWritten(card, texts) {
  const inPart = (/** @type {string} */ part) => part.split(card.toUpperCase()).length - 1;
  const parts = texts.map((text) => plain(text).split(",").filter(Boolean).map(inPart));
  return parts.reduce((sum, counts) => sum + (counts.length && Math.min(...counts)), 0);
}
