/** A solve as a whole: the wait for it, and how good its result is. */

import { download } from "../../api.js";
import { chips, el, percent } from "../../ui/dom.js";
import { copyLink } from "../../ui/forms/copy.js";
import { button, note } from "../../ui/forms/fields.js";
import { panel } from "../../ui/section.js";
import { wayLinks } from "../../ui/ways.js";
import { playerName } from "./address.js";
import { worthIn } from "./amounts.js";

/** @import { Solution, SolveStatus } from "../../protocol/solver.js" */

/** @type {Record<number, string>} */
export const STREETS = { 3: "third", 4: "fourth", 5: "fifth", 6: "sixth", 7: "seventh" };
const LATER_LOCKS = "A lock on a later street binds only that street's solve.";
/** The server's, for an exact solve that names none. */
const USUAL_TARGET = 0.003;
/** In an estimate's exploitability, a smaller pot counts as this many big bets. */
const LEAST_POT = 2;

/** @type {Record<string, string>} */
const ENDINGS = {
  stopped: "Stopped short of the target.",
  time: "Stopped short of the target, at this server's time limit.",
  abandoned: "Stopped short of the target, as the server lost touch with this page.",
};

/** @param {number} bytes */
export const megabytes = (bytes) => `${chips(Math.ceil(bytes / 1e6))} MB`;

/** @param {boolean} isExact false if the answer rests on a network */
export const basisBadge = (isExact) =>
  el("span", { class: "badge basis" }, isExact ? "Exact" : "Estimate");

/**
 * @param {number | null} target
 * @param {() => unknown} onStop
 */
export function progressPanel(target, onStop) {
  const [bar, words] = [el("progress", { "aria-label": "Nearness to the target" }), note()];
  /** @param {SolveStatus} status */
  const draw = ({ iterations, exploitability, seconds, memory, ending }) => {
    // Exploitability falls by factors, so the bar counts those.
    const goal = target ?? USUAL_TARGET;
    if (exploitability && goal) bar.value = Math.log(exploitability) / Math.log(goal);
    const gap = exploitability === null ? [] : [`${percent(exploitability, 2)} exploitable`];
    const facts = [`Iteration ${chips(iterations)}`, ...gap, `${Math.round(seconds)} s`];
    words.textContent = ending ? "Stopping…" : [...facts, megabytes(memory)].join(" · ");
  };
  return { element: panel("Solving", button("Stop", onStop), bar, words), draw };
}

/**
 * @param {SolveStatus} status
 * @param {Solution} solution
 * @param {HTMLElement} offer holds the offer of an exact solve, if there is one
 */
export function summaryPanel({ id, ending, street, spot, ways }, solution, offer) {
  const { exploitability, value, iterations, readings, dead, locks, exact } = solution;
  const first = `${STREETS[street ?? 0]} street`;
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
  const within = locks.length ? ", within the locks" : "";
  const isSmall =
    spot && spot.bets.reduce((sum, put) => sum + put, spot.pot) < LEAST_POT * spot.bet;
  const yardstick = isSmall && !exact ? `${LEAST_POT} big bets` : "the pot";
  const how = `of ${yardstick}, at iteration ${chips(iterations)}${within}`;
  const gap = exact ? "Exploitability" : `Exploitability on ${first} alone`;
  const basis = exact
    ? "Solved to the end of the hand."
    : `A network values the hand after ${first}.`;
  return panel(
    "Solution",
    el("div", { class: "tools" }, tools),
    link,
    el("small", null, basisBadge(exact), " ", basis),
    offer,
    el("dl", { class: "facts" }, values, fact(gap, percent(exploitability, 2), how)),
    spot?.bets.some(Boolean) && el("small", null, "Values count what is already put in."),
    !exact && locks.length > 0 && el("small", null, LATER_LOCKS),
    dead && el("small", null, `Dead cards: ${dead}`),
    solution.stopped_short && el("p", { class: "caution" }, ENDINGS[ending || "stopped"]),
    ways && el("p", { class: "elsewhere" }, wayLinks(ways)),
  );
}
