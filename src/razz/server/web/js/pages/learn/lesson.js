/** One lesson being played: the table, and under it one question at a time. */

import { el, fill } from "../../ui/dom.js";
import { button } from "../../ui/forms/fields.js";
import { easyTableButton } from "./course.js";
import { nextStep, passStep } from "./progress.js";
import { LessonTable } from "./table.js";

/** @import { Answer, Lesson, Step } from "../../protocol/lessons.js" */

/**
 * Keep each hand, such as 7-5-4-2-A, from breaking across lines.
 * @param {string} text
 */
const withWholeHands = (text) =>
  text
    .split(/\b(\w(?:-\w){2,})\b/)
    .map((part, index) => (index % 2 ? el("span", { class: "ranks" }, part) : part));

export class LessonView {
  #words = el("p", { "data-terms": true });
  #reply = el("p", { class: "reply", "data-terms": true });
  #buttons = el("div", { class: "answers" });
  #steps = el("progress", { "aria-label": "Questions answered" });
  #panel = el(
    "section",
    { class: "lesson-panel", "aria-label": "Question", tabindex: -1 },
    el("div", { "aria-live": "polite" }, this.#words, this.#reply),
    this.#buttons,
  );
  #lesson;
  #following;
  #table;

  /**
   * @param {Lesson} lesson
   * @param {number} number its place in the course, from 1
   * @param {Lesson} [following]
   */
  constructor(lesson, number, following) {
    this.#lesson = lesson;
    this.#following = following;
    const past = lesson.steps.slice(0, nextStep(lesson));
    const events = past.flatMap((step) => [...step.events, ...step.outcome]);
    this.#table = new LessonTable(lesson.counts_cards, events);
    this.#steps.max = lesson.steps.length;
    const bar = el(
      "div",
      { class: "lesson-bar" },
      el("a", { class: "button quiet", href: "#", "aria-label": "All lessons" }, "‹"),
      el("h1", null, `${number}. ${lesson.title}`),
      this.#steps,
    );
    this.element = el("div", { class: "lesson" }, bar, this.#table.element, this.#panel);
  }

  start() {
    this.#ask(nextStep(this.#lesson));
  }

  /** @param {number} index */
  async #ask(index) {
    const step = /** @type {Step} */ (this.#lesson.steps[index]);
    this.#steps.value = index;
    this.#show("Watch the table…", []);
    this.#say("");
    const isYourTurn = step.answers.some(({ action }) => action);
    await this.#table.play(step.events, isYourTurn);
    const buttons = step.answers.map((answer) => {
      const choose = () => (answer.is_right ? this.#pass(index, step, answer) : refuse());
      const refuse = () => {
        node.setAttribute("aria-disabled", "true");
        this.#say(answer.reply, false);
      };
      const node = button(answer.label, choose, { "data-answer": answer.action });
      return node;
    });
    this.#show(step.text, buttons);
  }

  /** @type {(index: number, step: Step, answer: Answer) => Promise<void>} */
  async #pass(index, step, answer) {
    passStep(this.#lesson, index);
    this.#steps.value = index + 1;
    this.#show("", []);
    this.#say(answer.reply, true);
    await this.#table.play(step.outcome);
    const isLast = index + 1 === this.#lesson.steps.length;
    const next = button("Next", () => this.#ask(index + 1), { class: "primary" });
    if (isLast) this.#show(`Remember: ${this.#lesson.gist}`, this.#waysOn());
    else this.#show("", [next]);
  }

  #waysOn() {
    if (!this.#following) return [easyTableButton("primary")];
    const { name } = this.#following;
    return [el("a", { class: "button primary", href: `#${name}` }, "Next lesson")];
  }

  /**
   * The focus goes to the panel and not to a button, so that a held Enter answers nothing.
   * @type {(text: string, buttons: HTMLElement[]) => void}
   */
  #show(text, buttons) {
    fill(this.#words, withWholeHands(text));
    fill(this.#buttons, buttons);
    this.#panel.focus({ preventScroll: true });
  }

  /** @type {(reply: string, isRight?: boolean) => void} */
  #say(reply, isRight) {
    this.#panel.classList.toggle("passed", !!isRight);
    const verdict = el("b", null, isRight ? "Right." : "Try again.");
    fill(this.#reply, reply && [verdict, " ", ...withWholeHands(reply)]);
  }
}
