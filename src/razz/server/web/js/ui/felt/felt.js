/** The table, drawn from a scene. It knows no socket, so it can show a live hand or an old one. */

import { cardElement } from "../card.js";
import { chips, el, fill } from "../dom.js";
import { withBriefAmounts } from "./amounts.js";
import { deal, pushChips } from "./motion.js";
import { isPaid, NO_HAND, winningCards } from "./scene.js";
import { Seat } from "./seat.js";

/** @import { StreetEquities } from "../../protocol/odds.js" */

/** @import { Scene } from "./scene.js" */
/** @import { Money, Occupant } from "./seat.js" */

/**
 * @typedef {object} Setting what a scene does not say
 * @property {number} seats how many the table has
 * @property {number} [bottom] the seat drawn nearest
 * @property {number | null} [hero] the viewer's own seat
 * @property {number | null} [actor]
 * @property {Record<number, Occupant>} [occupants] by default, the scene's players
 * @property {boolean} [open] whether empty seats can be taken
 * @property {boolean} [keepFolded] whether folded up cards stay in view
 * @property {string} [notice] said in place of the dealer's calls
 * @property {StreetEquities[]} [equities] this hand's, for the streets of a run-out
 * @property {boolean} [faceUp] whether every hand is drawn as its own player would see it
 * @property {Money} [money] by default, a number of chips
 * @property {boolean} [still] whether to skip the animations
 */

/** Which of the eight places, clockwise from the bottom, are used for each number of seats. */
const PLACES = ["", "0", "04", "035", "0246", "02356", "013457", "0123567", "01234567"];
const MAX_CALLS = 3;
const STREETS = ["Third", "Fourth", "Fifth", "Sixth", "Seventh"];

export class Felt {
  /** @type {Seat[]} */
  seats = [];
  #scene = NO_HAND;
  #onSit;
  #pots = el("div", { class: "pots" });
  #common = el("div", { class: "common" });
  #calls = el("p", { class: "calls" });
  #caption = el("p", { class: "felt-caption" });
  #middle = el("div", { class: "middle" }, this.#common, this.#pots, this.#calls);
  #ring = el("div", { class: "ring" });
  #cloth = el("div", { class: "cloth" }, this.#caption, this.#middle, this.#ring);
  element = el("section", { class: "felt", "aria-label": "Table" }, this.#cloth);

  /** @param {(seat: number) => void} [onSit] */
  constructor(onSit = () => {}) {
    this.#onSit = onSit;
  }

  /**
   * @param {Scene} scene
   * @param {Setting} setting
   */
  draw(scene, setting) {
    const before = this.#scene;
    this.#scene = scene;
    this.#arrange(setting);
    const { hero, actor, open = false, keepFolded = true, faceUp = false, money = chips } = setting;
    this.#drawMiddle(scene, setting.notice, money);
    const occupants = setting.occupants ?? scene.hands;
    const odds = setting.equities?.find(({ street }) => street === scene.street);
    const dealt = this.seats.map((seat, i) => {
      if (scene.number !== before.number) seat.clearCards();
      seat.drawEquity(faceUp || scene.hands[i]?.shown ? odds?.equity[i] : undefined);
      const look = { hero: i === hero, acting: i === actor, open, keepFolded, faceUp, money };
      return seat.draw(occupants[i], scene.hands[i], look);
    });
    if (setting.still) return;
    deal(inRounds(dealt), this.#middle);
    if (scene.number === before.number) this.#moveChips(before, scene);
  }

  /** @param {Setting} setting */
  #arrange({ seats, bottom = 0 }) {
    if (this.seats.length !== seats) {
      this.seats = Array.from({ length: seats }, (_, i) => new Seat(i, this.#onSit));
      this.#ring.replaceChildren(...this.seats.map((seat) => seat.element));
    }
    this.seats.forEach((seat, i) => {
      seat.element.dataset.place = PLACES[seats]?.charAt((i + seats - (bottom % seats)) % seats);
    });
  }

  /**
   * @param {Scene} scene
   * @param {string | undefined} notice
   * @param {Money} money
   */
  #drawMiddle(scene, notice, money) {
    const { number, street, common, calls, over } = scene;
    const stage = over ? "Finished" : STREETS[street - 3] && `${STREETS[street - 3]} street`;
    fill(this.#caption, number > 0 && [el("b", {}, `Hand ${number}`), " "], street > 0 && stage);
    fill(this.#pots, isPaid(scene) ? [] : pots(scene, money));
    const said = notice ? [notice] : (result(scene, money) ?? calls.slice(-MAX_CALLS));
    fill(
      this.#calls,
      said.map((text) => el("span", {}, withBriefAmounts(text), " ")),
    );
    this.#calls.classList.toggle("result", !!notice || isPaid(scene));
    fill(this.#common, common && [cardElement(common), el("span", {}, "Common card")]);
    const plays = Object.values(scene.hands).some((h) => winningCards(h).includes(common ?? ""));
    this.#common.firstElementChild?.classList.toggle("plays", plays);
  }

  /**
   * @param {Scene} before
   * @param {Scene} scene
   */
  #moveChips(before, scene) {
    this.seats.forEach(({ plate, bet }, i) => {
      const [was, now] = [before.hands[i], scene.hands[i]];
      if (!was || !now) return;
      if (now.won > was.won) pushChips(this.#cloth, this.#middle, plate, 6);
      else if (now.bet > was.bet) pushChips(this.#cloth, plate, bet);
      else if (was.bet && !now.bet) pushChips(this.#cloth, bet, this.#pots, 2);
    });
  }
}

/**
 * Put dealt cards in a dealer's order: one to each seat, then the next.
 * @param {Element[][]} dealt
 */
function inRounds(dealt) {
  const rounds = Math.max(...dealt.map((cards) => cards.length));
  return Array.from({ length: rounds }, (_, i) => dealt.flatMap((cards) => cards[i] ?? [])).flat();
}

/**
 * Everything put in so far and, once there are side pots, how it was last divided.
 * @param {Scene} scene
 * @param {Money} money
 */
function pots(scene, money) {
  const amounts = [...scene.pots, ...Object.values(scene.hands).map((hand) => hand.bet)];
  const total = amounts.reduce((sum, amount) => sum + amount, 0);
  if (!total) return [];
  /** @type {(look: string, label: string, amounts: number[]) => HTMLElement} */
  const pot = (look, label, amounts) =>
    el(
      "span",
      { class: look },
      label,
      el("b", {}, withBriefAmounts(amounts.map(money).join(" · "))),
    );
  const whole = pot("pot", "Pot ", [total]);
  const [main = 0, ...sides] = scene.pots;
  if (!sides.length) return [whole];
  return [whole, pot("side-pot", "Main ", [main]), pot("side-pot", "Side ", sides)];
}

/**
 * Who won, in a line or two however many pots there were. Each seat shows its own share.
 * @param {Scene} scene
 * @param {Money} money
 */
function result(scene, money) {
  const [first, ...others] = Object.values(scene.hands).filter((hand) => hand.won);
  if (!first) return null;
  /** @param {import("./scene.js").Hand} hand */
  const wins = ({ name, won }) => `${name} ${name === "You" ? "win" : "wins"} ${money(won)}`;
  if (others.length > 1) return [`${others.length + 1} players share the chips`];
  if (others.length) return [first, ...others].map(wins);
  return [first.shown && first.low ? `${wins(first)} with ${first.low.name}` : wins(first)];
}
