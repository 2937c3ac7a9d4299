/** The spot to chart, as the page's address holds it. There, seats count from 1. */

/** @import { ChartQuestion } from "../../protocol/charts.js" */

export const FEWEST_SEATS = 2;
export const USUAL_DOORS = [..."K9Q6J4T8"];

/** @type {ChartQuestion} */
export const USUAL = {
  doors: USUAL_DOORS.slice(0, 6),
  seat: 3,
  callers: [],
  raisers: [],
  rules: { game: "razz", betting: "limit" },
  stakes: { ante: "1", bring_in: "3", small_bet: "10", big_bet: "20" },
  stack: "",
  limps: false,
};

const DOOR = /(10|[^\s,;()\-\ufe0f])([cdhs♣♦♥♠]?)/giu;

/**
 * Read a spot from an address. Throws for what the form can't show; the server checks the rest.
 * @param {string} search
 * @returns {ChartQuestion}
 */
export function fromSearch(search) {
  const keys = new URLSearchParams(search);
  const written = keys.getAll("doors").join();
  const doors = written ? readDoors(written) : USUAL.doors;
  /** @param {string} key */
  const seats = (key) => readSeats(keys.getAll(key).join(), doors.length);
  const [callers, raisers] = [seats("callers"), seats("raisers")];
  const both = callers.find((seat) => raisers.includes(seat));
  if (both !== undefined) throw new Error(`In the link, seat ${both + 1} both calls and raises.`);
  const [seat = written ? doors.length - 1 : USUAL.seat, other] = seats("seat");
  if (other !== undefined) throw new Error("The link gives you more than one seat.");
  /** @param {Record<string, string>} usual */
  const given = (usual) =>
    Object.fromEntries(
      Object.entries(usual).map(([key, text]) => [
        key,
        keys.get(key)?.trim().toLowerCase() || text,
      ]),
    );
  const [rules, stakes] = [given(USUAL.rules), given(USUAL.stakes)];
  const [stack, limps] = [keys.get("stack") ?? "", keys.get("limps") === "1"];
  return { doors, seat, callers, raisers, rules, stakes, stack, limps };
}

/** @param {ChartQuestion} spot */
export function toSearch({ doors, seat, callers, raisers, rules, stakes, stack, limps }) {
  const numbers = (/** @type {number[]} */ seats) => seats.map((each) => each + 1).join("");
  const all = {
    doors: doors.join(""),
    seat: seat + 1,
    callers: numbers(callers),
    raisers: numbers(raisers),
    ...rules,
    ...stakes,
    stack,
    limps: limps ? "1" : "",
  };
  const pairs = Object.entries(all).map(([name, value]) => [name, String(value)]);
  return `?${new URLSearchParams(pairs.filter(([, value]) => value))}`;
}

/** @param {string} text */
function readDoors(text) {
  const doors = [...text.matchAll(DOOR)].map(
    ([, rank = "", suit = ""]) => rank.toUpperCase().replace("10", "T") + suit.toLowerCase(),
  );
  if (doors.length >= FEWEST_SEATS && doors.length <= USUAL_DOORS.length) return doors;
  const allowed = `${FEWEST_SEATS} to ${USUAL_DOORS.length}`;
  throw new Error(`A link needs ${allowed} door cards, and this one has ${doors.length}.`);
}

/** @type {(text: string, seats: number) => number[]} */
function readSeats(text, seats) {
  return [...text.replace(/[\s,;]/g, "")].map((digit) => {
    if (Number(digit) >= 1 && Number(digit) <= seats) return Number(digit) - 1;
    throw new Error(`The link has “${text}” for a seat, but the seats are 1 to ${seats}.`);
  });
}
