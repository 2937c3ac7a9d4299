/** The running balance, who pays whom, and the club's log. */

import { api, download } from "../../api.js";
import { el } from "../../ui/dom.js";
import { readFrom } from "../../ui/forms/field-errors.js";
import { button, field, note, row, select } from "../../ui/forms/fields.js";
import { readMoney, readWhole } from "../../ui/forms/numbers.js";
import { ask, confirm, figures } from "../../ui/panels/parts.js";
import { action, change, inUnit, money, net, Pages, SMALL, section, tools, when } from "./parts.js";

/** @import { Balance, Club, ClubEntry, ClubLog, CurrencyBalance } from "../../protocol/club.js" */
/** @import { Debt, Door, NewCorrection, NewTransfer, Who } from "../../protocol/club.js" */

const pages = new Pages();
/**
 * What the page shows now. A button can outlast the answer that it was made from.
 * @type {Balance & {people: Who[]}}
 */
let shown = { currencies: [], seen: 0, people: [] };

/** @param {string} [value] */
const amountInput = (value) =>
  el("input", { inputmode: "decimal", autocomplete: "off", value, "data-field": "amount" });

/** @type {(input: HTMLInputElement, currency: string) => string} */
const readAmount = (input, currency) =>
  readFrom(input, (text) => (currency ? readMoney(text, currency) : String(readWhole(text))));

/**
 * @param {Debt} debt
 * @param {string} currency
 */
function markPaid({ payer, payee, amount }, currency) {
  const [input, { seen }] = [amountInput(amount), shown];
  const submit = () => {
    const paid = { currency, amount: readAmount(input, currency), seen };
    /** @type {NewTransfer} */
    const payment = { gains: payer.id, loses: payee.id, ...paid };
    return change("payments", payment);
  };
  ask(
    `${payer.name} paid ${payee.name}`,
    { label: "Mark as paid", submit },
    field(`Amount ${inUnit(currency)}`, input, "Change it if only a part was paid."),
    note("No money is handled here. This only records the payment, and can be undone."),
  );
}

/**
 * The fields of an amount between two people.
 * @param {string} firstLabel
 * @param {string} secondLabel
 * @param {number} [first]
 */
function between(firstLabel, secondLabel, first) {
  const { seen, currencies } = shown;
  const people = shown.people.map(({ id, name }) => [id, name]);
  const second = shown.people.find(({ id }) => id !== (first ?? shown.people[0]?.id))?.id;
  const [one, other, amount] = [select(people, first), select(people, second), amountInput()];
  const units = currencies.map(({ currency }) => currency || "chips");
  const currency = el("input", { value: units[0] ?? "$", "data-field": "currency" });
  const read = () => {
    const typed = currency.value.trim();
    const unit = /^chips?$/i.test(typed) ? "" : typed;
    const ids = { one: Number(one.value), other: Number(other.value) };
    return { ...ids, rest: { currency: unit, amount: readAmount(amount, unit), seen } };
  };
  const nodes = [
    field(firstLabel, one),
    field(secondLabel, other),
    row(field("Amount", amount), field("Currency, or chips", currency)),
  ];
  return { nodes, read };
}

/** @param {Door} door */
function recordPayment({ member }) {
  const { nodes, read } = between("Paid by", "Paid to", member?.id);
  const submit = () => {
    const { one, other, rest } = read();
    return change(
      "payments",
      /** @satisfies {NewTransfer} */ ({ gains: one, loses: other, ...rest }),
    );
  };
  ask("Record a payment", { label: "Mark as paid", submit }, nodes);
}

function correct() {
  const { nodes, read } = between("Take from the balance of", "Add to the balance of");
  const reason = el("input", { autocomplete: "off", "data-field": "reason" });
  const submit = () => {
    const { one, other, rest } = read();
    /** @type {NewCorrection} */
    const correction = { loses: one, gains: other, reason: reason.value, ...rest };
    return change("corrections", correction);
  };
  const logged = "Every member can read it in the log.";
  ask(
    "Correct the balance",
    { label: "Correct it", submit },
    nodes,
    field("Reason", reason, logged),
  );
}

/**
 * @param {Debt} debt
 * @param {string} currency
 * @param {Door} door
 */
function debtLine(debt, currency, { owner, member }) {
  const { payer, payee, amount } = debt;
  const words = `${payer.name} pays ${payee.name} ${money(amount, currency)}`;
  const mayMark = owner || payer.id === member?.id || payee.id === member?.id;
  const names = [el("b", null, payer.name), " pays ", el("b", null, payee.name), " "];
  return el(
    "li",
    null,
    el("span", null, names, el("b", { class: "sum" }, money(amount, currency))),
    mayMark &&
      action("Mark paid", words, () => markPaid(debt, currency), `${payer.id} ${payee.id}`),
  );
}

/**
 * @param {CurrencyBalance} sheet
 * @param {Door} door
 */
function currencyCard({ currency, balances, payments, fewest }, door) {
  const title = el("h3", null, currency ? `In ${currency}` : "In chips with no cash value");
  if (!balances.length) return el("li", null, title, note("Everyone is even."));
  const rows = balances.map(({ name, amount }) => [el("span", null, name), net(amount, currency)]);
  const mine = balances.findIndex(({ id }) => id === door.member?.id);
  return el(
    "li",
    null,
    title,
    figures(["Player", "Balance"], rows, mine),
    el("h4", null, "Settle up"),
    el(
      "ul",
      { class: "lines" },
      payments.map((debt) => debtLine(debt, currency, door)),
    ),
    fewest && payments.length > 1 && el("small", null, "It can't be done in fewer payments."),
  );
}

/** @param {ClubEntry} entry */
function logLine({ number, time, by, text, may_undo }) {
  const undo = () =>
    confirm("Undo this?", `${text}. The log keeps both entries.`, "Undo", () =>
      change(`log/${number}/undo`),
    );
  return el(
    "li",
    null,
    el("span", null, text, el("small", null, `${by} · ${when(time)}`)),
    may_undo && action("Undo", text, undo, number),
  );
}

/**
 * @param {Club} club
 * @param {Door} door
 */
export async function balanceTab({ people, games }, door) {
  /** @type {[Promise<Balance>, Promise<ClubLog>]} */
  const asked = [api("/api/club/balance"), api(`/api/club/log${pages.query}`)];
  const [balance, log] = await Promise.all(asked);
  shown = { ...balance, people };
  const sheets = balance.currencies.map((sheet) => currencyCard(sheet, door));
  const hasAny = sheets.length > 0;
  return [
    section(
      "Balance",
      false,
      note(hasAny ? "What each is owed, or owes, over all nights." : "It starts when a game ends."),
      games.some(({ status }) => status !== "waiting") &&
        note("A game that has not been ended is not in it yet."),
      hasAny && el("ul", { class: "cards" }, sheets),
      tools(
        hasAny && button("Record a payment", () => recordPayment(door), SMALL),
        door.owner && people.length > 1 && button("Correct", correct, SMALL),
        hasAny && button("Download CSV", () => download("/api/club/balance.csv"), SMALL),
        hasAny && button("Download history", () => download("/api/club/history.csv"), SMALL),
      ),
    ),
    section(
      "Log",
      false,
      el("ul", { class: "lines" }, log.entries.map(logLine)),
      pages.buttons("entries", log.older),
    ),
  ];
}
