/** The bar under the table: one sentence, and the buttons that answer it. */

import { prefs } from "../../preferences.js";
import { el, fill, toast } from "../../ui/dom.js";

/** @typedef {ReturnType<typeof import("./panels/index.js").createPanels>} Panels */

/**
 * @typedef {object} Control
 * @property {string | HTMLElement} label
 * @property {() => unknown} run
 * @property {string} [look] a class
 * @property {string} [key] its shortcut
 */

/**
 * @typedef {object} Prompt
 * @property {string} text
 * @property {Control[]} [controls]
 * @property {HTMLElement} [extra] more controls, above the buttons or in their place
 * @property {string} [id] what tells it from another prompt with the same words
 * @property {boolean} [urgent] whether it is the viewer's turn
 * @property {string} [call] for anything else that can't wait, the words that call the viewer to it
 */

/** New controls ignore clicks this long, so none meant for the old ones can land on them. */
const GUARD_MS = 450;

export class Dock {
  #text = el("span", { role: "status" });
  #clock = el("span", { class: "dock-clock", role: "timer" });
  #body = el("div", { class: "dock-body", role: "group" });
  #shown = "";
  #guard = 0;
  /** What the viewer is being called to, or "". */
  call = "";
  element = el(
    "section",
    { class: "dock", "aria-label": "Your actions", tabindex: -1 },
    el("p", { class: "dock-text" }, this.#text, this.#clock),
    this.#body,
  );

  constructor() {
    const ignoreIfLocked = (/** @type {Event} */ event) => {
      if (!this.#isLocked) return;
      event.preventDefault();
      event.stopPropagation();
    };
    this.#body.addEventListener("click", ignoreIfLocked, { capture: true });
    addEventListener("prefs", () => this.#bindKeys());
  }

  get isUrgent() {
    return this.element.classList.contains("urgent");
  }

  get #isLocked() {
    return this.#body.getAttribute("aria-disabled") === "true";
  }

  /** @param {boolean} locked */
  #lock(locked) {
    clearTimeout(this.#guard);
    this.#body.setAttribute("aria-disabled", String(locked));
  }

  /**
   * Controls are rebuilt only when they differ, which keeps focus and a half-typed bet.
   * @param {Prompt} prompt
   */
  show({ text, controls = [], extra, id, urgent = false, call = "" }) {
    this.call = urgent ? "Your turn" : call;
    if (this.#text.textContent !== text) this.#text.textContent = text;
    const signature = JSON.stringify([id, controls.map(({ label, look }) => [label, look])]);
    if (signature === this.#shown) return;
    this.#shown = signature;
    const focused = document.activeElement;
    const takesFocus = this.#body.contains(focused) || (urgent && focused === document.body);
    const buttons = controls.map((control) => this.#button(control));
    fill(this.#body, extra, buttons.length > 0 && el("div", { class: "dock-buttons" }, buttons));
    this.#bindKeys();
    this.element.classList.toggle("urgent", urgent);
    // Focus goes to the bar and not to a button, so that a stray Enter never acts.
    if (takesFocus) this.element.focus({ preventScroll: true });
    this.#lock(true);
    this.#guard = setTimeout(() => this.#lock(false), GUARD_MS);
  }

  /** @param {string} text */
  showClock(text) {
    if (this.#clock.textContent !== text) this.#clock.textContent = text;
  }

  /** @param {Control} control */
  #button({ label, run, look, key }) {
    const onclick = async () => {
      const shown = this.#shown;
      this.#lock(true);
      try {
        await run();
      } catch (error) {
        toast(/** @type {Error} */ (error).message);
      }
      if (shown === this.#shown) this.#lock(false);
    };
    const hint = key && el("kbd", { "aria-hidden": true, "data-key": key });
    return el("button", { class: look, onclick }, label, hint);
  }

  /** Letters can be turned off, as screen readers and speech input use them too. */
  #bindKeys() {
    for (const button of this.#body.querySelectorAll("button")) {
      const key = button.querySelector("kbd")?.dataset.key;
      if (key === "escape" || (key && prefs.get("shortcuts"))) {
        button.setAttribute("aria-keyshortcuts", key);
      } else {
        button.removeAttribute("aria-keyshortcuts");
      }
    }
  }

  /** @param {string} key presses the button that has it as its shortcut, if any */
  press(key) {
    for (const button of this.#body.querySelectorAll("button")) {
      if (button.getAttribute("aria-keyshortcuts") === key) button.click();
    }
  }
}
