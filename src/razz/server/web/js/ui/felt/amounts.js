/** Large amounts in few characters, for where the felt has no room for every digit. */

import { el } from "../dom.js";

/** Matches amounts from 100,000 up, with any cents. */
const LARGE = /(?:\d{3}|\d{1,3},\d{3})(?:,\d{3})+(?:\.\d+)?/g;
const compact = new Intl.NumberFormat("en-US", {
  notation: "compact",
  maximumSignificantDigits: 3,
});

/**
 * Text whose large amounts come both whole and brief, as in "1.23M", for the style sheet to choose.
 * Screen readers always get them whole.
 * @param {string} text
 * @returns {string | HTMLElement}
 */
export function withBriefAmounts(text) {
  const brief = text.replace(LARGE, (whole) => compact.format(Number(whole.replaceAll(",", ""))));
  if (brief === text) return text;
  return el(
    "span",
    { title: text },
    el("span", { class: "whole" }, text),
    el("span", { class: "brief", "aria-hidden": true }, brief),
  );
}
