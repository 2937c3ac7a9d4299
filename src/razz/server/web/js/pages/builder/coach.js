/** The coach's advice. Once it is asked for, it follows the hand from decision to decision. */

import { api } from "../../api.js";
import { rankFace } from "../../ui/card.js";
import { advice, source } from "../../ui/coach/advice.js";
import { progress } from "../../ui/coach/waiting.js";
import { el, fill } from "../../ui/dom.js";
import { checkbox, field, note, select, sentence, toggle } from "../../ui/forms/fields.js";
import { moneyIn } from "../../ui/histories/money.js";
import { rangeChart } from "../../ui/strategy/range-chart.js";

/** @import { BuiltHand } from "../../protocol/builder.js" */
/** @import { Chart } from "../../protocol/charts.js" */
/** @import { Hint, Reading } from "../../protocol/coach.js" */

/** What can be asked for. The address ends with the one that is on show. */
const TOPICS = { "#hand": "This hand", "#range": "Whole range" };

export class Coach {
  /** @type {BuiltHand | null} */
  #hand = null;
  /** @type {Partial<Reading>} */
  #reading = { limps: new URLSearchParams(location.search).get("limps") === "1" };
  #last = "";
  #isAsking = false;
  #isChanged = false;
  #answer = el("div", { class: "coach-answer" });
  tabs = Object.entries(TOPICS).map(([topic, title]) =>
    el("button", { type: "button", value: topic, onclick: () => this.#toggle(topic) }, title),
  );
  element = el("section", { class: "coach", "aria-label": "The coach" }, this.#answer);

  /** @param {BuiltHand} hand */
  follow(hand) {
    this.#hand = hand;
    this.#last = "";
    if (!hand.actions.length) this.#reading = { ...this.#reading, ranges: [] };
    this.#refresh();
  }

  /** @param {string} topic */
  show(topic) {
    history.replaceState(null, "", location.pathname + location.search + topic);
    this.#refresh().then(() => this.element.scrollIntoView({ block: "nearest" }));
  }

  /** @param {string} topic */
  #toggle(topic) {
    this.show(location.hash === topic ? "" : topic);
  }

  /** One question at a time: a change that is made meanwhile is asked about next. */
  async #refresh() {
    for (const tab of this.tabs) tab.setAttribute("aria-pressed", `${tab.value === location.hash}`);
    this.#isChanged = true;
    this.#answer.classList.add("stale");
    if (this.#isAsking) return;
    this.#isAsking = true;
    while (this.#isChanged) {
      this.#isChanged = false;
      const parts = await this.#ask().catch((error) => this.#refusal(error));
      if (!this.#isChanged) fill(this.#answer, parts).classList.remove("stale");
    }
    this.#isAsking = false;
  }

  async #ask() {
    const hand = this.#hand;
    if (!hand) return [];
    if (hand.actor === null) {
      const when = hand.actions.length ? "Go back to any action" : "Enter the cards";
      return [note(`${when}, and the coach will say what it would do there.`)];
    }
    if (!(location.hash in TOPICS)) {
      return [note("Ask the coach about this hand, or about every hand that could be held here.")];
    }
    const isOne = location.hash === "#hand" && hand.knows_cards;
    const asked = isOne ? this.#askHint(hand, this.#reading) : this.#askRange(hand);
    const waiting = progress("Thinking", "", asked);
    this.element.prepend(waiting);
    return asked.finally(() => waiting.remove());
  }

  /**
   * @param {BuiltHand} hand
   * @param {Partial<Reading>} reading
   * @returns {Promise<import("../../ui/dom.js").Child[]>}
   */
  async #askHint(hand, reading) {
    /** @type {Hint} */
    const hint = await api("/api/builder/hint", {
      link: hand.link,
      reading: inPlay(reading, hand),
    });
    const onReading = async (/** @type {Reading} */ chosen) => {
      const parts = await this.#askHint(hand, chosen);
      this.#reading = chosen;
      if (hand === this.#hand && location.hash === "#hand") fill(this.#answer, parts);
    };
    const names = hand.seats.map(({ name }) => name);
    return [heading(hand, hint.solved), ...advice(hint, moneyIn(hand.unit), { names, onReading })];
  }

  /** @param {BuiltHand} hand */
  async #askRange(hand) {
    const question = {
      link: hand.link,
      reading: { limps: !!this.#reading.limps },
      last: this.#last,
    };
    /** @type {Chart} */
    const chart = await api("/api/builder/range", question);
    const cards = hand.seats[chart.seat]?.cards ?? [];
    const held = cards.slice(0, 2).map((card) => card[0]);
    const unknown =
      location.hash === "#hand" && note("Their cards aren't known, so here is every hand.");
    return [
      heading(hand, chart.solved),
      unknown,
      chart.last && this.#lastCard(chart),
      (chart.left_out !== null || (this.#reading.limps && hand.street === 3)) && this.#limping(),
      rangeChart(chart, { down: held.join("") }),
    ];
  }

  /** @param {Chart} chart */
  #lastCard({ ranks, last }) {
    const faces = [...ranks].map((rank) => [rank, rankFace(rank)]);
    const menu = select(faces, last);
    menu.addEventListener("change", () => {
      this.#last = menu.value;
      this.#refresh();
    });
    return field("With this last card", menu);
  }

  #limping() {
    const box = checkbox(!!this.#reading.limps);
    box.addEventListener("change", () => {
      this.#reading = { ...this.#reading, limps: box.checked };
      this.#refresh();
    });
    return toggle("Limp when first in", box);
  }

  /**
   * A written range may not fit another street, so it is given up along with the answer.
   * @param {unknown} error
   */
  #refusal(error) {
    this.#reading = { ...this.#reading, ranges: [] };
    return [el("p", { class: "refusal", role: "alert" }, sentence(error))];
  }
}

/**
 * A reading without the ranges of seats that are not opponents here.
 * @param {Partial<Reading>} reading
 * @param {BuiltHand} hand
 */
function inPlay(reading, { seats, actor }) {
  const ranges = reading.ranges?.filter(
    ({ seat }) => seat !== actor && seats[seat]?.is_out === false,
  );
  return { ...reading, ranges };
}

/**
 * @param {BuiltHand} hand
 * @param {boolean} solved
 */
const heading = ({ prompt }, solved) => el("header", null, el("h2", null, prompt), source(solved));
