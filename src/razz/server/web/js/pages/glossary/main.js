/** The Glossary page: every term, with its meaning. */

import "../../preferences.js";
import "../../ui/nav.js";
import { el } from "../../ui/dom.js";
import { TERMS } from "../../ui/glossary/terms.js";

const entries = TERMS.flatMap(({ name, meaning }) => [
  el("dt", null, name),
  el("dd", null, meaning),
]);
document.querySelector(".glossary")?.append(...entries);
