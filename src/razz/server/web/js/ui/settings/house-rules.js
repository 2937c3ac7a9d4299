/** The settings that cash games and tournaments share. */

import { el } from "../dom.js";
import { readFrom } from "../forms/field-errors.js";
import { checkbox, field, numberInput, row, select, toggle, wholeNumber } from "../forms/fields.js";
import { currencyIn, readMoney } from "../forms/numbers.js";
import { startTime } from "../tournament/words.js";
import { fold } from "./choices.js";

/** @import { Settings } from "../../protocol/table.js" */

/** @param {HTMLSelectElement} menu */
const number = (menu) => Number(menu.value);

/**
 * A menu of numbers, where null stands for none. It offers the current one even if that is unusual.
 * @param {number[]} usual
 * @param {number | null} chosen
 * @param {string} unit
 * @param {string} none
 */
function amountOrNone(usual, chosen, unit, none) {
  const amounts = [...new Set(chosen ? [...usual, chosen] : usual)].sort((a, b) => a - b);
  return select([...amounts.map((n) => [n, `${n} ${unit}`]), [0, none]], chosen ?? 0);
}

/** @param {Settings} start */
export function seatFields(start) {
  const sizes = [2, 3, 4, 5, 6, 7, 8].map((count) => [count, count]);
  const seats = select(sizes, start.seats);
  seats.dataset.field = "seats";
  const clock = amountOrNone([10, 15, 20, 30, 45, 60, 120], start.clock, "s", "No clock");
  const bank = numberInput(start.time_bank, "time_bank");
  const approve = checkbox(start.approve_buy_ins);
  const { node } = fold(
    "Seats and clock",
    () => `${seats.value} seats, ${number(clock) ? `${clock.value} s` : "no clock"}`,
    row(field("Seats", seats), field("Clock", clock), field("Time bank (s)", bank)),
    toggle("The host approves each buy-in", approve),
  );
  const read = () => ({
    seats: number(seats),
    clock: number(clock) || null,
    time_bank: wholeNumber(bank),
    approve_buy_ins: approve.checked,
  });
  return { node, read };
}

/**
 * @param {Settings} start
 * @param {boolean} isToCome whether the game has yet to start
 */
export function startFields({ starts_at }, isToCome) {
  const input = el("input", { type: "datetime-local", "data-field": "starts_at" });
  if (starts_at) {
    const offset = new Date(starts_at * 1000).getTimezoneOffset() * 60;
    input.value = new Date((starts_at - offset) * 1000).toISOString().slice(0, 16);
  }
  const shown = input.value;
  const chosen = () => (input.value ? new Date(input.value).getTime() / 1000 : null);

  function check() {
    const seconds = chosen();
    if (input.validity.badInput) throw new Error("Give both a day and a time, or neither.");
    if (seconds && seconds < Date.now() / 1000) throw new Error("That time has passed.");
    return seconds;
  }

  const summarize = () => (input.value ? startTime(chosen() ?? 0) : "When the host says");
  const hint = "In your own time zone. Leave it empty to start the game yourself.";
  const { node } = fold("Start", summarize, field("Starts by itself at", input, hint));
  const isKept = () => input.value === shown && !input.validity.badInput;
  const read = () => ({ starts_at: isKept() ? starts_at : readFrom(input, check) });
  return { node: isToCome && node, read };
}

/** @param {Settings} start */
export function moneyFields(start) {
  const props = { inputmode: "decimal", placeholder: "None", "data-field": "chip_value" };
  const value = el("input", { value: start.chip_value, ...props });
  const currency = el("input", { value: start.currency, "data-field": "currency" });
  value.oninput = () => {
    const typed = currencyIn(value.value);
    if (!currency.value.includes(typed)) currency.value = typed;
  };

  function worth() {
    if (value.value === start.chip_value) return start.chip_value;
    return value.value.trim() ? readFrom(value, (text) => readMoney(text, currency.value)) : null;
  }

  function summarize() {
    try {
      return worth() ? `${currency.value}${worth()} a chip` : "None";
    } catch {
      return value.value; // Half typed, perhaps. Sending the form says what is wrong.
    }
  }

  const { node } = fold(
    "Cash value",
    summarize,
    row(field("One chip is worth", value, "Such as 0.05."), field("Currency", currency)),
    el("small", null, "In a tournament, this prices the buy-in and the prizes, not the stacks."),
    el("small", null, "The ledger then says who pays whom. No money passes through the table."),
  );
  return { node, read: () => ({ chip_value: worth(), currency: currency.value }) };
}

/** @param {Settings} start */
export function houseFields(start) {
  const cap = amountOrNone([3, 4, 5], start.rules.cap, "bets a street", "No cap");
  const uncap = checkbox(start.rules.uncap_heads_up);
  const tracker = checkbox(start.tracker);
  const oddChip = select(
    [
      ["roberts", "The lowest card (Robert's Rules)"],
      ["tda", "The highest card that plays (TDA)"],
    ],
    start.rules.odd_chip,
  );
  const limitOnly = el(
    "div",
    { class: "stack" },
    field("Cap", cap),
    toggle("No cap when two players are left", uncap),
  );
  const { node } = fold(
    "House rules",
    () => `Tracker ${tracker.checked ? "on" : "off"}`,
    toggle("Show a tracker of exposed cards", tracker),
    limitOnly,
    field("An odd chip goes to", oddChip),
  );
  const rules = () => ({
    cap: number(cap) || null,
    uncap_heads_up: uncap.checked,
    odd_chip: oddChip.value,
  });
  return { node, limitOnly, rules, read: () => ({ tracker: tracker.checked }) };
}
