/** The Learn page. The end of its address names the lesson that is open, as in /learn#price. */

import "../../preferences.js";
import "../../ui/nav.js";
import { api } from "../../api.js";
import { el, fill } from "../../ui/dom.js";
import { failure } from "../../ui/panels/live.js";
import { course } from "./course.js";
import { LessonView } from "./lesson.js";

/** @import { Lesson } from "../../protocol/lessons.js" */

const main = /** @type {HTMLElement} */ (document.querySelector("main"));

/** @param {Lesson[]} lessons */
function follow(lessons) {
  const index = lessons.findIndex(({ name }) => `#${name}` === location.hash);
  const lesson = lessons[index];
  document.title = lesson ? `${lesson.title} · Learn Razz` : "Learn Razz";
  if (lesson) {
    const view = new LessonView(lesson, index + 1, lessons[index + 1]);
    fill(main, view.element);
    view.start();
  } else {
    const wasInLesson = main.querySelector(".lesson");
    fill(main, course(lessons));
    if (wasInLesson) main.querySelector("h1")?.focus();
  }
  scrollTo(0, 0);
}

/** @type {Promise<Lesson[]>} */
const asked = api("/api/lessons");
asked.then(
  (lessons) => {
    addEventListener("hashchange", () => follow(lessons));
    follow(lessons);
  },
  (error) => fill(main, el("div", { class: "course" }, failure(error))),
);
