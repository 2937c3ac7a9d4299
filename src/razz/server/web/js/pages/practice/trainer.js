/** One drill after another on the felt. */

import { api } from "../../api.js";
import { progress } from "../../ui/coach/waiting.js";
import { el, fill, toast } from "../../ui/dom.js";
import { Felt } from "../../ui/felt/felt.js";
import { advance, NO_HAND } from "../../ui/felt/scene.js";
import { createTracker } from "../../ui/felt/tracker.js";
import { button, sentence } from "../../ui/forms/fields.js";
import { choiceButtons, listenForKeys } from "./choices.js";
import { explanation, headline, reveal } from "./feedback.js";
import { note, score, sitting } from "./sitting.js";

/** @import { Drill, DrillAnswer } from "../../protocol/practice.js" */

/** @import { Child } from "../../ui/dom.js" */

const STREETS = ["3rd", "4th", "5th", "6th", "7th"];

export class Trainer {
  #queue;
  #isAnswering = false;
  #felt = new Felt();
  #tracker = createTracker();
  #score = el("p", { class: "score" });
  #story = el("p", { class: "story", "data-terms": true });
  #tip = el("p", { class: "tip", "data-terms": true });
  #question = el("h2", { tabindex: -1 });
  #choices = el("div", { class: "choices" });
  #feedback = el("section", { class: "feedback", "aria-label": "Explanation" });
  #next = button("Next", () => this.#deal(), { class: "primary", "aria-keyshortcuts": "n" });
  #onward = el("div", { class: "onward" });

  /**
   * @param {string} title
   * @param {import("./queue.js").Queue} queue
   */
  constructor(title, queue) {
    this.#queue = queue;
    const back = el("a", { class: "button small quiet", href: "/practice" }, "‹ Packs");
    const asking = el("section", { class: "asking", "aria-label": "Your answer" });
    this.element = el(
      "div",
      { class: "trainer" },
      el("header", null, back, el("h1", null, title), this.#score),
      el("div", { class: "trainer-stage" }, this.#felt.element),
      this.#tracker.element,
      el(
        "div",
        { class: "trainer-side" },
        this.#story,
        this.#tip,
        fill(asking, this.#question, this.#choices),
        this.#feedback,
        this.#onward,
      ),
    );
    this.#question.setAttribute("aria-live", "polite");
    listenForKeys(this.element);
  }

  /**
   * Show the drill that was here before a reload, or else the next.
   * @param {Promise<unknown> | null} search for mistakes, if the pack has to wait for one
   */
  async start(search) {
    const { drill: id } = sitting();
    /** @type {Promise<Drill> | null} */
    const asked = id ? api(`/api/practice/drills/${id}`) : null;
    const drill = await asked?.catch(() => null);
    if (drill) {
      this.#lay(drill);
      return this.#queue.topUp();
    }
    if (search) this.#say("", progress("Looking through your hands", "", search));
    await search;
    return this.#deal();
  }

  async #deal() {
    const isWaiting = this.#queue.isEmpty;
    const first = this.#queue.first();
    if (isWaiting) this.#say("", progress("Dealing", "", first));
    try {
      const drill = await first;
      if (drill) this.#lay(drill);
      else this.#sayNoneAreDue();
    } catch (error) {
      const again = button("Try again", () => this.#deal());
      this.#say(sentence(error), again);
    }
  }

  /** @param {Drill} drill */
  #lay(drill) {
    const { hero, names, events, story } = drill;
    const scene = events.reduce(advance, NO_HAND);
    const isDecision = drill.choices.some(({ action }) => action);
    const table = { seats: names.length, hero, bottom: hero ?? 0 };
    this.#felt.draw(NO_HAND, table);
    this.#felt.draw(scene, { ...table, actor: isDecision ? hero : null });
    // In a question of reading, it would do the counting.
    this.#tracker.draw(isDecision ? scene : NO_HAND);
    const suffix = story.length > 2 ? "" : " street";
    const told = story.map(({ street, text }) =>
      el("span", null, el("b", null, `${STREETS[street - 3]}${suffix}:`), ` ${text}. `),
    );
    fill(this.#story, told);
    scrollTo(0, 0);
    this.#ask(drill);
  }

  /** @param {Drill} drill */
  #ask(drill) {
    const { result, question, tip } = drill;
    const { verdict, text } = result ? headline(result) : { verdict: "", text: question };
    note(drill);
    fill(this.#score, score());
    fill(this.#tip, !result && [el("b", null, "Tip:"), ` ${tip}`]);
    fill(this.#question, text).dataset.verdict = verdict;
    fill(
      this.#choices,
      choiceButtons(drill, (choice) => this.#answer(drill, { choice })),
    );
    fill(this.#feedback, result && explanation(drill, result));
    fill(this.#onward, result && this.#next);
    (result ? this.#next : this.#question).focus({ preventScroll: true });
    if (!result) return;
    this.#queue.remove(drill.id);
    reveal(this.#feedback);
  }

  /**
   * @param {Drill} drill
   * @param {DrillAnswer} answer
   */
  async #answer({ id }, answer) {
    if (this.#isAnswering) return;
    this.#isAnswering = true;
    try {
      this.#ask(await api(`/api/practice/drills/${id}`, answer));
    } catch (error) {
      toast(sentence(error));
      this.#queue.clear();
      await this.#deal();
    } finally {
      this.#isAnswering = false;
    }
  }

  #sayNoneAreDue() {
    const how =
      "Mistakes come from your drills, from hands that you play here and from those that you " +
      "import. One that you miss is back in ten minutes, and one that you get right in some days.";
    const mixed = el("a", { class: "button primary", href: "?pack=mixed" }, "A bit of everything");
    this.#say("No mistakes are due", el("p", { class: "muted" }, how), mixed);
    this.#question.focus();
  }

  /**
   * Clear the table, and put a message in the question's place.
   * @param {string} heading
   * @param {Child[]} parts
   */
  #say(heading, ...parts) {
    this.#felt.draw(NO_HAND, { seats: 2 });
    this.#tracker.draw(NO_HAND);
    for (const part of [this.#story, this.#tip, this.#feedback, this.#onward]) fill(part);
    fill(this.#question, heading).dataset.verdict = "";
    fill(this.#choices, el("div", { class: "message" }, parts));
  }
}
