/** A solve as a whole: the wait for it, and how good its result is. */

import { download } from "../api.js";
import { chips, el, percent } from "../dom.js";
import { copyLink } from "../forms/copy.js";
import { button, note } from "../forms/fields.js";
import { panel } from "../odds/answer.js";
import { worthIn } from "./amounts.js";
import { playerName } from "./wish.js";

/** @import { Labels, Lock, Spot } from "./wish.js" */

/**
 * @typedef {{exploitability: number, value: number[], iterations: number, spot: Spot,
 *   readings: string[], dead: string, locks: Lock[], labels: Labels, target: number | null,
 *   stopped_short: boolean}} Solution
 * @typedef {{id: string, busy: boolean, memory: number, iterations: number, seconds: number,
 *   exploitability: number | null, ending: string | null, solution: Solution | null}} Status
 */

/** @type {Record<string, string>} */
const ENDINGS = {
  stopped: "Stopped short of the target.",
  time: "Stopped short of the target, at this server's time limit.",
  abandoned: "Stopped short of the target, as the server lost touch with this page.",
};

/** @param {number} bytes */
export const megabytes = (bytes) => `${chips(Math.ceil(bytes / 1e6))} MB`;

/**
 * @param {number} memory
 * @param {number | null} seconds the server's limit
 * @param {() => unknown} onStart
 */
export const confirmPanel = (memory, seconds, onStart) =>
  panel(
    `This spot needs ${megabytes(memory)}`,
    button("Start solving", onStart, { class: "primary" }),
    note(
      "Fifth street can take minutes. You can stop at any time and keep the result so far. ",
      seconds && `This server stops it after ${seconds} seconds.`,
    ),
  );

/**
 * @param {number} target
 * @param {() => unknown} onStop
 */
export function progressPanel(target, onStop) {
  const [bar, words] = [el("progress", { "aria-label": "Nearness to the target" }), note()];
  /** @param {Status} status */
  const draw = ({ iterations, exploitability, seconds, memory, ending }) => {
    // Exploitability falls by factors, so the bar counts those.
    if (exploitability && target) bar.value = Math.log(exploitability) / Math.log(target);
    const gap = exploitability === null ? [] : [`${percent(exploitability, 2)} exploitable`];
    const facts = [`Iteration ${chips(iterations)}`, ...gap, `${Math.round(seconds)} s`];
    words.textContent = ending ? "Stopping…" : [...facts, megabytes(memory)].join(" · ");
  };
  return { element: panel("Solving", button("Stop", onStop), bar, words), draw };
}

/**
 * @param {Status} status
 * @param {Solution} solution
 */
export function summaryPanel({ id, ending }, solution) {
  const { exploitability, value, iterations, readings, dead, locks, stopped_short } = solution;
  const link = el("input", { readonly: true, hidden: true, "aria-label": "Link to this spot" });
  const copy = () => {
    Object.assign(link, { hidden: false, value: location.href });
    copyLink(link);
  };
  const tools = [
    button("Copy link", copy, { class: "small" }),
    button("Save", () => download(`/api/solver/solves/${id}/file`), { class: "small" }),
  ];
  /** @type {(name: string, figure: string, remark: Node | string) => HTMLElement} */
  const fact = (name, figure, remark) =>
    el("div", null, el("dt", null, name), el("dd", null, el("strong", null, figure), remark));
  const worth = worthIn();
  const values = value.map((amount, player) =>
    fact(`${playerName(player)}'s value`, worth(amount), el("code", null, readings[player])),
  );
  const how = `of the pot, at iteration ${chips(iterations)}${locks.length ? ", within the locks" : ""}`;
  return panel(
    "Solution",
    el("div", { class: "tools" }, tools),
    link,
    el("dl", { class: "facts" }, values, fact("Exploitability", percent(exploitability, 2), how)),
    dead && el("small", null, `Dead cards: ${dead}`),
    stopped_short && el("p", { class: "caution" }, ENDINGS[ending || "stopped"]),
  );
}
