/** One seat: its cards, name plate, bet and clock. */

import { cardElement, cardName, HIDDEN, rankFace } from "../card.js";
import { chips, el, fill, percent } from "../dom.js";
import { withBriefAmounts } from "./amounts.js";
import { turnOver } from "./motion.js";
import { winningCards } from "./scene.js";

/** @import { Hand } from "./scene.js" */

/**
 * @typedef {object} Occupant
 * @property {string} name
 * @property {number} stack
 * @property {string} [role] such as "Host" or a bot's level
 * @property {boolean} [isBot]
 * @property {string} [status] such as "Sitting out"
 */

/**
 * @typedef {(amount: number) => string} Money
 * @typedef {{hero: boolean, acting: boolean, open: boolean, keepFolded: boolean, faceUp: boolean,
 *   money: Money}} Look
 */

/** @typedef {{seconds: number, share: number, inBank: boolean}} Countdown */

const BUBBLE_MS = 5000;

export class Seat {
  #cards = el("div", { class: "seat-cards" });
  #avatar = el("span", { class: "avatar", "aria-hidden": true });
  #name = el("bdi", { class: "seat-name" });
  #role = el("span", { class: "seat-role" });
  #stack = el("span", { class: "seat-stack" });
  #note = el("span", { class: "seat-note" });
  #equity = el("span", { class: "seat-equity" });
  #clock = el("span", { class: "seat-clock", role: "timer" });
  #open;
  bet = el("span", { class: "seat-bet" });
  plate = el("div", { class: "plate" }, this.#avatar, this.#name, this.#role, this.#stack);
  element = el("div", { class: "seat", role: "group" });

  /**
   * @param {number} number
   * @param {(seat: number) => void} onSit
   */
  constructor(number, onSit) {
    this.number = number;
    const label = `Sit here, seat ${number + 1}`;
    const onclick = () => onSit(number);
    this.#open = el("button", { class: "seat-open", "aria-label": label, onclick }, "Sit here");
    const line = el("div", { class: "seat-line" }, this.#equity, this.#note, this.#clock);
    this.plate.append(line, this.bet);
    fill(this.element, this.plate, this.#cards, this.#open);
  }

  /**
   * @param {Occupant | undefined} who
   * @param {Hand | undefined} hand
   * @param {Look} look
   * @returns {Element[]} the cards that are new
   */
  draw(who, hand, look) {
    const { hero, acting, open, keepFolded, faceUp, money } = look;
    const out = hand ? hand.out && !hand.shown : true;
    const states = {
      empty: !who,
      bot: who?.isBot,
      hero,
      acting,
      out: hand ? out : who?.status,
      winner: hand?.won,
      "all-in": hand?.allIn,
    };
    for (const [name, on] of Object.entries(states)) this.element.classList.toggle(name, !!on);
    const label = [
      `Seat ${this.number + 1}`,
      who?.name ?? "empty",
      hero && "you",
      acting && "to act",
    ];
    this.element.setAttribute("aria-label", label.filter(Boolean).join(", "));
    this.#open.hidden = !!who || !open;
    this.plate.hidden = !who;
    if (who) this.#drawPlate(who, money);
    fill(this.bet, !!hand?.bet && [aside("Bet "), withBriefAmounts(money(hand.bet))]);
    fill(this.#note, withBriefAmounts(note(who, hand, look)));
    return this.#drawCards(hand, out && !hero && !faceUp ? (up) => up && keepFolded : () => true);
  }

  /**
   * @param {Occupant} who
   * @param {Money} money
   */
  #drawPlate({ name, stack, role, isBot }, money) {
    const letters = [...name];
    const hue = letters.reduce((sum, letter) => (sum * 31 + (letter.codePointAt(0) ?? 0)) % 360, 0);
    this.#avatar.textContent = letters[0]?.toUpperCase() ?? "";
    this.#avatar.style.setProperty("--hue", String(hue));
    this.#name.textContent = name;
    this.#name.title = name;
    fill(this.#role, role, isBot && aside(" bot"));
    fill(
      this.#stack,
      withBriefAmounts(money(stack)),
      aside(money === chips ? " chips" : " behind"),
    );
  }

  /**
   * Cards that have not changed keep their elements, so that their flights are not cut short.
   * @param {Hand | undefined} hand
   * @param {(up: boolean) => boolean} isKept
   */
  #drawCards(hand, isKept) {
    const cards = hand?.cards ?? [];
    const winning = hand ? winningCards(hand) : [];
    const nodes = this.#cards.children;
    while (nodes.length > cards.length) this.#cards.lastChild?.remove();
    const had = nodes.length;
    cards.forEach(({ card, up }, i) => {
      const node = this.#place(card, nodes[i]);
      const plays = winning.includes(card);
      node.toggleAttribute("hidden", !isKept(up));
      node.classList.toggle("down", !up);
      node.classList.toggle("plays", plays);
      node.classList.toggle("spare", winning.length > 0 && !plays);
      const label = [cardName(card), !up && card !== HIDDEN && "down", plays && "winning"];
      node.setAttribute("aria-label", label.filter(Boolean).join(", "));
    });
    return [...nodes].slice(had);
  }

  /**
   * @param {string} card
   * @param {Element | undefined} old
   */
  #place(card, old) {
    if (old?.getAttribute("data-card") === card) return old;
    const node = cardElement(card);
    node.dataset.card = card;
    if (!old) return this.#cards.appendChild(node);
    old.replaceWith(node);
    turnOver(node);
    return node;
  }

  clearCards() {
    this.#cards.replaceChildren();
  }

  /** @param {number | undefined} share */
  drawEquity(share) {
    fill(this.#equity, share !== undefined && [percent(share, 0), aside(" equity")]);
  }

  /** @param {Countdown | null} countdown */
  drawClock(countdown) {
    const text = countdown ? `${countdown.inBank ? "Bank " : ""}${countdown.seconds}s` : "";
    if (this.#clock.textContent !== text) this.#clock.textContent = text;
    this.element.style.setProperty("--time", String(countdown?.share ?? 0));
    this.element.classList.toggle("hurry", !!countdown?.inBank);
  }

  /** @param {string} text */
  say(text) {
    this.element.querySelector(".bubble")?.remove();
    const bubble = this.element.appendChild(
      el("p", { class: "bubble", "aria-hidden": true }, text),
    );
    setTimeout(() => bubble.remove(), BUBBLE_MS);
  }
}

/** @param {string} text for screen readers only */
const aside = (text) => el("span", { class: "visually-hidden" }, text);

/**
 * The one thing most worth saying about a seat.
 * @param {Occupant | undefined} who
 * @param {Hand | undefined} hand
 * @param {Look} look
 */
function note(who, hand, { hero, acting, money }) {
  if (!hand) return who?.status ?? "";
  const low = hand.shown || (hero && !hand.out) ? hand.low : null;
  const ranks = low?.ranks.split("-").map(rankFace).join("-");
  const named = low && (hero ? `${ranks}, ${low.name}` : ranks);
  if (hand.won) return [`Wins ${money(hand.won)}`, hand.shown && named].filter(Boolean).join(" · ");
  if (named) return hand.allIn ? `All-in · ${named}` : named;
  if (hand.allIn) return "All-in";
  const verb = !acting && hand.verb && hand.verb.charAt(0).toUpperCase() + hand.verb.slice(1);
  return [verb || (acting && !who?.status && "To act"), who?.status].filter(Boolean).join(" · ");
}
