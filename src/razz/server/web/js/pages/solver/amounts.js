/** Amounts, in the money of the spot that the address holds. */

import { moneyIn } from "../../ui/histories/money.js";
import { fromSearch } from "./address.js";

const LARGE_BET = 1000;
const LARGE_VALUE = 100_000;
/** The solver's sums have this many sound digits. Further ones would give a fold a value. */
const SOUND_DIGITS = 6;

/** @param {number} chips a whole number of them, such as the pot */
export const amount = (chips) => moneyIn(fromSearch(location.search).labels)(chips);

/**
 * A way to write expected values, which are not whole, as finely as the stakes call for.
 * @param {{brief?: boolean}} [how] `brief` writes large ones like 1.25M, for a narrow column
 * @returns {(chips: number) => string}
 */
export function worthIn({ brief = false } = {}) {
  const { pot, bet, labels } = fromSearch(location.search);
  const scale = 10 ** labels.decimals;
  const fine = bet < scale ? labels.decimals + 1 : 2;
  const places = bet / scale >= LARGE_BET ? 0 : fine;
  const inFull = moneyIn(labels, { minimumFractionDigits: places, maximumFractionDigits: places });
  const inBrief = moneyIn(labels, { notation: "compact", maximumSignificantDigits: 4 });
  const noise = 10 ** (String(Math.max(pot, bet)).length - SOUND_DIGITS);
  const step = Math.max(noise, scale / 10 ** places);
  return (chips) => {
    const rounded = Math.round(chips / step) * step || 0; // Never "-0.00".
    return (brief && Math.abs(rounded) / scale >= LARGE_VALUE ? inBrief : inFull)(rounded);
  };
}
