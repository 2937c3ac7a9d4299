/** Amounts come as whole numbers of the smallest unit, such as cents. */

import { el } from "../dom.js";

/** @import { Unit } from "../../protocol/replayer.js" */

/**
 * @param {Unit} unit
 * @param {Intl.NumberFormatOptions} [digits] if not as many as the unit has
 * @returns {(amount: number) => string}
 */
export function moneyIn({ decimals, currency }, digits) {
  const style = /^[A-Z]{3}$/.test(currency) ? { style: "currency", currency } : {};
  const usual = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  const options = { ...style, ...(digits ?? usual) };
  const { format } = new Intl.NumberFormat(
    "en-US",
    /** @type {Intl.NumberFormatOptions} */ (options),
  );
  return (amount) => format(amount / 10 ** decimals);
}

/**
 * A result that comes as decimal text, such as "-0.10".
 * @param {string} amount
 * @param {string} currency
 */
export function signedText(amount, currency) {
  const decimals = amount.split(".")[1]?.length ?? 0;
  return signed(Number(amount.replace(".", "")), moneyIn({ decimals, currency }));
}

/**
 * A result with its sign, which its colour only repeats.
 * @param {number} amount
 * @param {(size: number) => string} spell
 */
export function signed(amount, spell) {
  const size = spell(Math.abs(amount));
  if (!/[1-9]/.test(size)) return el("span", null, size);
  return el("span", { class: amount < 0 ? "lost" : "won" }, amount < 0 ? "−" : "+", size);
}
