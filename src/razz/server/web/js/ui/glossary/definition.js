/** The note that opens beside a term. There is one at a time, and the focus stays on the term. */

import { el, fill } from "../dom.js";

/** @import { Term } from "./terms.js" */

const GAP_PX = 8;

const note = el("div", { class: "definition", role: "status", "data-terms": "off" });
/** @type {HTMLElement | null} */
let opener = null;

/**
 * Open a term's definition, or close it if it is open.
 * @param {HTMLElement} word
 * @param {Term} term
 */
export function toggleDefinition(word, { name, meaning }) {
  const wasOpen = opener === word;
  closeDefinition();
  if (wasOpen) return;
  opener = word;
  word.setAttribute("aria-expanded", "true");
  // An open dialog covers the rest of the page.
  (word.closest("dialog, main") ?? document.body).append(note);
  // A screen reader says only what changes in a status that is already on the page.
  requestAnimationFrame(() => {
    if (opener !== word) return;
    fill(note, el("b", null, name), " ", meaning);
    place();
  });
}

/** @returns {boolean} whether one was open */
export function closeDefinition() {
  if (!opener) return false;
  opener.setAttribute("aria-expanded", "false");
  opener = null;
  fill(note).remove();
  return true;
}

export function closeIfWordIsGone() {
  if (opener && !opener.isConnected) closeDefinition();
}

/** Under the word if there is room, or else over it, and never off the screen's side. */
function place() {
  if (!opener) return;
  const [word, { width, height }] = [opener.getBoundingClientRect(), note.getBoundingClientRect()];
  const furthest = document.documentElement.clientWidth - width - GAP_PX;
  const fitsUnder = word.bottom + height + 2 * GAP_PX <= innerHeight;
  note.style.left = `${Math.max(GAP_PX, Math.min(word.left, furthest))}px`;
  note.style.top = `${fitsUnder ? word.bottom + GAP_PX : word.top - height - GAP_PX}px`;
}

addEventListener("scroll", place, { capture: true, passive: true });
addEventListener("resize", place);
addEventListener("click", closeDefinition);
addEventListener("focusout", ({ target }) => target === opener && closeDefinition());
addEventListener(
  "keydown",
  (event) => {
    if (event.key !== "Escape" || !closeDefinition()) return;
    event.preventDefault(); // A dialog under the note stays open.
    event.stopPropagation();
  },
  { capture: true },
);
