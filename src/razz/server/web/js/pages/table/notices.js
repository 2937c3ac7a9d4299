/** What a player must see without opening anything, or with a dialog open. */

import { chips, el, fill } from "../../ui/dom.js";

/** @import { Scene } from "../../ui/felt/scene.js" */

const MOST_NOTICES = 3;
/** How long a notice stays after the next touch or key, since the person may be away. */
const READING_MS = 8000;
/** Such a notice makes the one before it untrue. */
const STAKES = "New stakes:";

/** The server's notices, and in a dialog the turn or lost connection that it covers. */
export class Notices {
  #words = el("b");
  #clock = el("span", { role: "timer" });
  #turn = el(
    "p",
    { class: "notice-line turn" },
    el("span", null, this.#words, this.#clock),
    el("button", { class: "small primary", onclick: closeDialogs }, "To the table"),
  );
  #list = el("div");
  #bar = el("div", { class: "notices", "aria-live": "polite" }, this.#list);
  element = el("div", null, this.#bar);

  constructor() {
    for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => this.#expire());
    // A late bar would move the dialog's buttons.
    new MutationObserver(() => this.#place()).observe(document.body, { childList: true });
  }

  /** @param {string} text */
  add(text) {
    if (text.startsWith(STAKES)) {
      const lines = [...this.#list.children];
      lines.find((line) => line.textContent?.startsWith(STAKES))?.remove();
    }
    const props = { class: "quiet", "aria-label": "Dismiss", onclick: () => line.remove() };
    /** @type {HTMLElement} */
    const line = el(
      "p",
      { class: "notice-line" },
      el("span", null, text),
      el("button", props, "×"),
    );
    this.#list.append(line);
    if (this.#list.childElementCount > MOST_NOTICES) this.#list.firstChild?.remove();
  }

  /**
   * @param {string} covered what the dock says that can't wait, or ""
   * @param {string} clock
   */
  draw(covered, clock) {
    if (this.#words.textContent !== covered) this.#words.textContent = covered;
    if (this.#clock.textContent !== clock) this.#clock.textContent = clock;
    this.#place();
  }

  /** A dialog hides the page, so the bar moves into the top one. */
  #place() {
    const header = [...document.querySelectorAll("dialog[open] > header")].at(-1);
    const place = header ?? this.element;
    if (this.#bar.parentElement !== place) place.append(this.#bar);
    if (!this.#words.textContent || !header) this.#turn.remove();
    else if (!this.#turn.parentElement) this.#bar.prepend(this.#turn);
  }

  #expire() {
    const inView = [...this.#list.children].filter((line) => line.clientHeight);
    for (const line of inView) setTimeout(() => line.remove(), READING_MS);
  }
}

function closeDialogs() {
  for (const dialog of [...document.querySelectorAll("dialog")].reverse()) dialog.close();
}

/** @param {number} amount */
const signed = (amount) => (amount > 0 ? "+" : "−") + chips(Math.abs(amount));

/** One line for the last hand's result, and for chips that are yet to reach the viewer's stack. */
export class Recap {
  #result = el("span");
  #pending = el("b");
  element = el("p", { class: "recap", hidden: true }, this.#pending, " ", this.#result);

  /**
   * @param {Scene} scene of a hand that has just ended
   * @param {number | undefined} payoff the viewer's, if dealt in
   * @param {string | undefined} myName
   */
  showResult(scene, payoff, myName) {
    const winners = Object.values(scene.hands).filter((hand) => hand.won > 0);
    const wins = winners.map(({ name, won, shown, low }) => {
      const how = shown && low ? ` with ${low.name}` : "";
      return `${name === myName ? "you" : name} won ${chips(won)}${how}`;
    });
    const net = payoff ? ` Your net: ${signed(payoff)}.` : "";
    fill(this.#result, `Hand ${scene.number}: ${wins.join(", ")}.${net}`);
  }

  /** @param {number} pending */
  draw(pending) {
    this.#pending.textContent = pending ? `${signed(pending)} chips after this hand.` : "";
    this.element.hidden = !pending && !this.#result.textContent;
  }
}
