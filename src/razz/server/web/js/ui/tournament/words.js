/** A tournament's figures in words. */

const SUFFIXES = { one: "st", two: "nd", few: "rd", zero: "th", many: "th", other: "th" };
const ordinals = new Intl.PluralRules("en", { type: "ordinal" });

/** @param {number} place */
export const ordinal = (place) => place + SUFFIXES[ordinals.select(place)];

/**
 * A scheduled start in the reader's own time, with the day unless it is today.
 * @param {number} seconds Unix time
 */
export function startTime(seconds) {
  const start = new Date(seconds * 1000);
  const isToday = start.toDateString() === new Date().toDateString();
  return start.toLocaleString([], {
    dateStyle: isToday ? undefined : "medium",
    timeStyle: "short",
  });
}
