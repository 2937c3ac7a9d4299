/** The coach's review of one player: a line of their decisions, and advice on the one in view. */

import { api } from "../../api.js";
import { advice, source } from "../../ui/coach/advice.js";
import { progress } from "../../ui/coach/waiting.js";
import { el, fill } from "../../ui/dom.js";
import { button, note, select, sentence } from "../../ui/forms/fields.js";

/** @import { Reading, Review as Report, ReviewedAction } from "../../protocol/coach.js" */
/** @import { NamedSeat } from "../../protocol/replayer.js" */

/** @import { Step } from "./steps.js" */

const STREETS = ["3rd", "4th", "5th", "6th", "7th"];
const SIGNS = { mistake: "?", blunder: "??" };

/** @param {ReviewedAction | undefined} decision */
export const markOf = (decision) =>
  !!decision?.mark &&
  el("span", { class: `mark ${decision.mark}` }, `${decision.mark} −${decision.cost_text}`);

export class Review {
  /** @type {Map<number, ReviewedAction>} by the step at which each is made */
  decisions = new Map();
  #address = "";
  #asked = 0;
  #unit = "";
  /** @type {Reading} the last one answered. Its written ranges are for one review only. */
  #reading = { style: "ordinary", ranges: [], limps: false };
  /** @type {number[]} the step of each action */
  #places = [];
  #player = select([]);
  #start = button("Review this hand", () => void this.start(), { class: "small primary" });
  #summary = el("div", { role: "status" });
  #line = el("div", { class: "decisions", role: "group", "aria-label": "Decisions" });
  #verdict = el("div", { class: "verdict" });
  /** @type {ReviewedAction | undefined} */
  #drawn;
  #go;
  element = el(
    "section",
    { class: "review", "aria-label": "Review" },
    el("header", null, el("h2", null, "Review"), this.#player, this.#start),
    this.#summary,
    this.#line,
    this.#verdict,
  );

  /** @param {(step?: number) => void} go draws that step, or the same one again */
  constructor(go) {
    this.#go = go;
    this.#player.ariaLabel = "Player to review";
    this.#player.addEventListener("change", () => this.start());
  }

  /**
   * A review stays while its hand does, and its player's cards are still in view.
   * @param {string} address the hand's
   * @param {Step[]} steps
   * @param {NamedSeat[]} players who can be reviewed
   * @param {string} whyNone
   */
  offer(address, steps, players, whyNone) {
    const chosen = address === this.#address ? this.#player.value : "";
    const options = players.map(({ seat, name }) => [String(seat), name]);
    this.#address = address;
    this.#places = steps.flatMap(({ events }, i) =>
      events.filter(({ type }) => type === "acted").map(() => i),
    );
    fill(this.#player, [...select(options, chosen).children]);
    this.#player.hidden = players.length < 2;
    if (chosen && this.#player.value === chosen) return;
    this.#clear();
    this.#start.hidden = !players.length;
    fill(this.#summary, !players.length && note(whyNone));
  }

  /**
   * Review a player, and go to a decision: the one asked for, or else the costliest.
   * @param {number} [seat]
   * @param {number} [event]
   */
  async start(seat = Number(this.#player.value), event = undefined) {
    this.#player.value = String(seat);
    const mine = this.#clear();
    const answer = this.#ask({ ...this.#reading, ranges: [] });
    const hadFocus = document.activeElement === this.#start;
    this.#start.hidden = true;
    fill(this.#summary, progress("Reviewing", "decisions", answer));
    this.#go();
    /** @type {Report | string} */
    const report = await answer.catch(sentence);
    if (mine !== this.#asked) return;
    if (typeof report === "string") {
      this.#start.hidden = false;
      fill(this.#summary, el("p", { class: "refusal" }, report));
      return;
    }
    this.#take(report);
    const dearest = [...report.decisions].sort((a, b) => b.cost - a.cost);
    const first = dearest.find((decision) => decision.event === event) ?? dearest[0];
    this.#go(first && this.#places[first.number]);
    if (hadFocus) this.#line.querySelector("button")?.focus({ preventScroll: true });
  }

  /**
   * @param {number} step
   * @param {(amount: number) => string} money
   */
  draw(step, money) {
    const decision = this.decisions.get(step);
    for (const stop of this.#line.querySelectorAll("button"))
      stop.ariaCurrent = stop.value === String(step) ? "step" : null;
    if (decision === this.#drawn) return; // A range may be half typed.
    this.#drawn = decision;
    const onReading = (/** @type {Reading} */ reading) => this.#reread(reading);
    const parts = decision ? advice(decision.hint, money, { onReading }) : [];
    fill(this.#verdict, decision && this.#judgement(decision), parts);
  }

  /** @type {(reading: Reading) => Promise<Report>} */
  #ask(reading) {
    const query = new URLSearchParams({ reading: JSON.stringify(reading) });
    return api(`${this.#address}/reviews/${this.#player.value}?${query}`);
  }

  /**
   * Review the hand again under another reading, and stay at the same step.
   * @param {Reading} reading
   */
  async #reread(reading) {
    const mine = ++this.#asked;
    const report = await this.#ask(reading);
    if (mine !== this.#asked) return;
    this.#reading = reading;
    this.#take(report);
    this.#go();
  }

  #clear() {
    this.decisions = new Map();
    fill(this.#line);
    return ++this.#asked;
  }

  /** @param {Report} report */
  #take(report) {
    this.#unit = report.unit;
    this.decisions = new Map(report.decisions.map((d) => [this.#places[d.number] ?? 0, d]));
    const stops = [...this.decisions].map(([step, { street, action, mark }]) =>
      el(
        "button",
        { class: mark, value: step, "aria-description": mark, onclick: () => this.#go(step) },
        el("small", null, STREETS[street - 3]),
        el("span", null, action.verb, mark && el("b", { "aria-hidden": true }, SIGNS[mark])),
      ),
    );
    fill(this.#line, stops);
    fill(this.#summary, note(summary(report)));
  }

  /** @param {ReviewedAction} decision */
  #judgement({ action, mark, cost, cost_text, big_bets, solved, verdict }) {
    const price = `${cost_text} (${big_bets.toFixed(2)} ${this.#unit})`;
    const fine = verdict === "good" ? "A good play." : "Close, with no clear cost.";
    const words = cost ? `Costs ${solved ? "" : "about "}${price}.` : fine;
    const title = el("h3", null, action.label);
    const badge = mark && el("span", { class: `mark ${mark}` }, mark);
    return el("header", null, title, badge, source(solved), el("p", null, words));
  }
}

/** @param {Report} report */
function summary({ players: [total], decisions, unknown }) {
  const costly = decisions.filter(({ cost }) => cost).length;
  const unjudged = unknown ? ` A missing down card leaves ${unknown} more unjudged.` : "";
  if (!decisions.length) return `No decisions to judge.${unjudged}`;
  if (!costly) return `No decision had a clear cost.${unjudged}`;
  const which = `${costly} of ${decisions.length}`;
  return `Costly decisions: ${which}, for about ${total?.cost_text} in all.${unjudged}`;
}
