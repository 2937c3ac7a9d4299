/** Reading numbers as people type them. What could be misread throws a sentence that says why. */

/** Digits in groups, such as 1,000 or 1 000 or 1.000, with one mark throughout. */
const GROUPED = /^[1-9]\d{0,2}(?=([,. '’]))(?:\1\d{2,3})*\1\d{3}$/;
const CENTS = /^(?:¢|c|ct|cents?|p)$/i;

/**
 * Wide digits and unusual spaces and dashes become plain ones.
 * @param {string} text
 */
const plain = (text) =>
  text
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .replace(/[\p{Pd}−]/gu, "-")
    .replace(/\s+/g, " ")
    .trim();

/**
 * The digits before and after the decimal mark. Three after it are taken for a group.
 * @param {string} text
 */
function splitDigits(text) {
  if (/^\d+$/.test(text) || GROUPED.test(text)) return [text.replace(/\D/g, ""), ""];
  const [, whole = "", mark = "", fraction = ""] = text.match(/^(.*)([.,])(\d*)$/) ?? [];
  const isReadable = /^\d*$/.test(whole) || (GROUPED.test(whole) && !whole.includes(mark));
  return isReadable && (whole || fraction) ? [whole.replace(/\D/g, "") || "0", fraction] : null;
}

/**
 * Read "1500", "1,500", "1 500", "1.5k" or "-30".
 * @param {string} text
 */
export function readWhole(text) {
  const typed = plain(text);
  if (!typed) throw new Error("Type a number.");
  const [, sign, digits = "", k] = typed.match(/^([+-]?) ?(.*?) ?(k?)(?: ?chips?)?$/i) ?? [];
  const parts = k && GROUPED.test(digits) ? null : splitDigits(digits);
  if (!parts) throw new Error(`“${typed}” isn't a plain number, such as 50 or 1,500.`);
  const number = Number(`${sign}${parts.join(".")}e${k ? 3 : 0}`);
  if (!Number.isInteger(number)) throw new Error(`“${typed}” isn't a whole number.`);
  if (!Number.isSafeInteger(number)) throw new Error("That number is too large.");
  return number;
}

/**
 * Separate an amount of money from the sign or word before or after it.
 * @param {string} text
 */
function splitUnit(text) {
  const parts = plain(text).match(/^([^\d.,-]*)([\d.,][\d.,'’ ]*?) ?([^\d.,]*)$/);
  const [, before = "", digits = "", after = ""] = parts ?? [];
  return before && after ? { digits: "", unit: "" } : { digits, unit: (before || after).trim() };
}

/**
 * The currency that was typed with an amount, such as "€" or "EUR", or else "".
 * @param {string} text
 */
export function currencyIn(text) {
  const { unit } = splitUnit(text);
  return /^(?:[A-Z]{0,2}\p{Sc}|[A-Z]{3})$/u.test(unit) && !CENTS.test(unit) ? unit : "";
}

/**
 * Read "20" or "$20".
 * @param {string} text
 */
export const readWholeMoney = (text) => readWhole(currencyIn(text) ? splitUnit(text).digits : text);

/**
 * Read "0.05", "0,05", "$0.05" or "5c" as "0.05". It stays text, so that it stays exact.
 * @param {string} text
 * @param {string} currency the only one that it may name
 */
export function readMoney(text, currency) {
  const { digits, unit } = splitUnit(text);
  const [whole, fraction] = splitDigits(digits) ?? [];
  const isCurrency = plain(currency).toLowerCase().includes(unit.toLowerCase());
  const isCents = CENTS.test(unit) && unit !== currency;
  if (!whole || !(isCents || isCurrency || currencyIn(text))) {
    throw new Error(`“${plain(text)}” isn't an amount, such as 0.05.`);
  }
  if (!isCents && !isCurrency) throw new Error(`This is in ${unit}, but the currency is not.`);
  if (/^[1-9]\d{0,2}[.,]\d{3}$/.test(digits)) throw ambiguous(digits);
  if (!isCents) return fraction ? `${whole}.${fraction}` : whole;
  return whole.padStart(3, "0").replace(/..$/, ".$&") + fraction;
}

/** @param {string} digits such as "1,250" */
function ambiguous(digits) {
  const [large, small] = [digits.replace(/\D/, ""), String(Number(digits.replace(",", ".")))];
  const clear = /\.\d{3}$/.test(small) ? `${small}0` : small;
  return new Error(`“${digits}” could mean ${large} or ${small}. Type ${large} or ${clear}.`);
}

/**
 * Read "50, 30, 20", "50-30-20", "50/30/20" or "50% 30% 20%".
 * @param {string} text
 */
export function readPercentages(text) {
  const shares = plain(text).match(/[^ ,;:/|+&%-]+/g) ?? [];
  const numbers = shares.filter((share) => share.toLowerCase() !== "and");
  const wrong = numbers.find((share) => !/^\d{1,3}(?:\.0*)?$/.test(share));
  if (wrong) throw new Error(`“${wrong}” isn't a whole percentage. Type them as in 50, 30, 20.`);
  if (!numbers.length) throw new Error("Type a percentage for each paid place, as in 50, 30, 20.");
  return numbers.map(Number);
}
