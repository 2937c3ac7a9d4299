/** The list of lessons, and the way on from it. */

import { el } from "../../ui/dom.js";
import { button } from "../../ui/forms/fields.js";
import { playNow } from "../../ui/open-table.js";
import { rememberLevel } from "../../ui/settings/server.js";
import { isFinished, nextStep } from "./progress.js";

/** @import { Lesson } from "../../protocol/lessons.js" */

/** @param {string} [look] */
export function easyTableButton(look) {
  const play = () => {
    rememberLevel("easy");
    return playNow();
  };
  return button("Play at an easy table", play, { class: look });
}

/** @param {Lesson[]} lessons */
export function course(lessons) {
  const next = lessons.find((lesson) => !isFinished(lesson));
  const hasBegun = lessons.some((lesson) => isFinished(lesson) || nextStep(lesson));
  const start = { class: "button primary", href: `#${next?.name}` };
  const ways = next
    ? [el("a", start, hasBegun ? "Carry on" : "Start"), easyTableButton()]
    : [easyTableButton("primary"), el("a", { class: "button", href: "/practice" }, "Practise")];
  const words = next
    ? "Five short lessons at the table. They take about ten minutes, and assume no poker. Press any word with a dotted line to see what it means."
    : "You have finished the lessons. At the table, Hint gives you the coach's advice.";
  return el(
    "div",
    { class: "course" },
    el("h1", { tabindex: -1 }, "Learn Razz"),
    el("p", { class: "muted" }, words),
    el("div", { class: "ways" }, ways),
    el("ol", null, lessons.map(row)),
  );
}

/** @type {(lesson: Lesson, index: number) => HTMLElement} */
function row(lesson, index) {
  const { name, title, gist, pack } = lesson;
  const isDone = isFinished(lesson);
  const drills = { href: `/practice?pack=${pack}`, "aria-label": `Practise: ${title}` };
  return el(
    "li",
    { class: isDone ? "done" : null },
    el("span", { class: "number", "aria-hidden": true }, isDone ? "✓" : index + 1),
    el(
      "a",
      { href: `#${name}` },
      title,
      isDone && el("span", { class: "visually-hidden" }, ", finished"),
    ),
    el(
      "p",
      { class: "muted", "data-terms": true },
      gist,
      " ",
      isDone && el("a", drills, "Practise"),
    ),
  );
}
