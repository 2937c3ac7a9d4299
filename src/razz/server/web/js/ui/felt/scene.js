/** A hand's events, folded into what a table shows. Pure: no page, no clock, no rules. */

/** @import { HandEvent, LowName, ShownLow } from "../../protocol/table.js" */

/**
 * @typedef {object} Hand one seat's part in the hand
 * @property {string} name
 * @property {number} stack
 * @property {number} bet the chips in front of the seat, not yet gathered
 * @property {{card: string, up: boolean}[]} cards
 * @property {(LowName & Partial<ShownLow>) | null} low
 * @property {string | null} verb its last action on this street
 * @property {boolean} out whether it folded or mucked
 * @property {boolean} allIn
 * @property {boolean} shown
 * @property {number} won
 */

/**
 * @typedef {object} Scene
 * @property {number} number 0 before any hand
 * @property {string[]} ranks from best to worst
 * @property {number} street
 * @property {Record<number, Hand>} hands by seat
 * @property {string | null} common
 * @property {number[]} pots as last gathered
 * @property {string[]} calls what the dealer has called on this street
 * @property {boolean} over
 */

/** @type {Scene} */
export const NO_HAND = {
  number: 0,
  ranks: [],
  street: 0,
  hands: {},
  common: null,
  pots: [],
  calls: [],
  over: true,
};

const FRESH = { bet: 0, cards: [], low: null, verb: null, won: 0 };

/**
 * The scene after one more event.
 * @param {Scene} scene
 * @param {HandEvent} event
 * @returns {Scene}
 */
export function advance(scene, event) {
  const next = { ...scene, ...tableChange(scene, event), calls: calls(scene, event) };
  const hand = "seat" in event && scene.hands[event.seat];
  if (!hand) return next;
  return { ...next, hands: { ...next.hands, [event.seat]: { ...hand, ...change(hand, event) } } };
}

/**
 * @param {Scene} scene
 * @param {HandEvent} event
 * @returns {Partial<Scene>}
 */
function tableChange(scene, event) {
  switch (event.type) {
    case "hand_started": {
      const hands = event.players.map(({ seat, name, stack }) => [
        seat,
        { ...FRESH, name, stack, out: false, allIn: false, shown: false },
      ]);
      const { number, ranks } = event;
      const started = { number, ranks: [...ranks], hands: Object.fromEntries(hands), over: false };
      return { ...NO_HAND, ...started };
    }
    case "street_started":
      return {
        street: event.street,
        hands: everyHand(scene, (h) => (h.out ? {} : { verb: null })),
      };
    case "common_dealt":
      return { common: event.card, hands: everyHand(scene, () => ({ low: null })) };
    case "collected":
      return { pots: event.pots, hands: everyHand(scene, () => ({ bet: 0 })) };
    case "hand_ended":
      return { over: true, hands: everyHand(scene, () => ({ bet: 0, allIn: false })) };
    default:
      return {};
  }
}

/**
 * @param {Hand} hand
 * @param {HandEvent} event
 * @returns {Partial<Hand>}
 */
function change(hand, event) {
  switch (event.type) {
    case "anted":
      return putIn(hand, event.amount);
    case "returned":
      return putIn(hand, -event.amount);
    case "acted":
      return { ...putIn(hand, event.amount), verb: event.verb, out: event.verb === "fold" };
    case "dealt":
      return { cards: [...hand.cards, { card: event.card, up: event.up }], low: null };
    case "holding":
      return { low: event.low };
    case "showed": {
      const cards = event.cards.map((card, i) => ({ card, up: hand.cards[i]?.up ?? false }));
      return { cards, low: event.low, shown: true };
    }
    case "mucked":
      return { out: true, verb: "muck" };
    case "awarded":
      return { stack: hand.stack + event.amount, won: hand.won + event.amount };
    default:
      return {};
  }
}

/**
 * @param {Hand} hand
 * @param {number} amount
 */
function putIn({ stack, bet }, amount) {
  return { stack: stack - amount, bet: Math.max(0, bet + amount), allIn: stack === amount };
}

/**
 * @param {Scene} scene
 * @param {(hand: Hand) => Partial<Hand>} changed
 */
function everyHand(scene, changed) {
  const hands = Object.entries(scene.hands);
  return Object.fromEntries(hands.map(([seat, hand]) => [seat, { ...hand, ...changed(hand) }]));
}

/**
 * The dealer's calls stand for their street.
 * @param {Scene} scene
 * @param {HandEvent} event
 */
function calls(scene, { type, text }) {
  if (["hand_started", "street_started", "showed"].includes(type)) return [];
  return text && type.endsWith("_called") ? [...scene.calls, text] : scene.calls;
}

/** @param {Scene} scene */
export const isPaid = (scene) => Object.values(scene.hands).some((hand) => hand.won > 0);

/**
 * The cards that play in a hand that won by being shown.
 * @param {Hand} hand
 */
export const winningCards = (hand) => (hand.won && hand.shown && hand.low?.cards) || [];

/**
 * How many of each rank have been face up, and how many of those are now folded.
 * @param {Scene} scene
 */
export function exposedRanks(scene) {
  const seen = Object.values(scene.hands).flatMap(({ cards, shown, out }) =>
    cards.filter(({ up }) => up || shown).map(({ card }) => ({ card, out })),
  );
  if (scene.common) seen.push({ card: scene.common, out: false });
  return scene.ranks.map((rank) => {
    const cards = seen.filter(({ card }) => card.startsWith(rank));
    return { rank, exposed: cards.length, folded: cards.filter(({ out }) => out).length };
  });
}
