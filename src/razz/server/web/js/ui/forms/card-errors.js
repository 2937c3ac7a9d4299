/** A refusal of written cards, shown under the text at fault. */

import { newId } from "../../api.js";
import { el, fill } from "../dom.js";

/** @import { NotationRefusal } from "../../protocol/odds.js" */

export const VERBATIM = { autocomplete: "off", autocapitalize: "off", spellcheck: "false" };

export class Problem {
  #element = el("div", { class: "problem", role: "alert", id: newId() });
  /** @type {HTMLInputElement | undefined} */
  #input;

  clear() {
    this.#input?.removeAttribute("aria-invalid");
    this.#input?.removeAttribute("aria-describedby");
    this.#element.remove();
  }

  /**
   * @param {NotationRefusal} refusal
   * @param {{hands: HTMLInputElement[], dead: HTMLInputElement}} inputs
   * @param {HTMLElement} elsewhere where it goes if no text is at fault
   */
  show({ error, field, start = 0, end = 0 }, { hands, dead }, elsewhere) {
    const input = field === "dead" ? dead : hands[field ?? -1];
    this.#input = input;
    // The server counts characters, and JavaScript's strings count some of them twice.
    const cut = (from = 0, to = Infinity) => [...(input?.value ?? "")].slice(from, to).join("");
    const [before, fault] = [cut(0, start), cut(start, end)];
    const quote = fault && el("code", null, before, el("mark", null, fault), cut(end));
    fill(this.#element, quote, el("p", null, error));
    (input?.parentElement ?? elsewhere).append(this.#element);
    input?.setAttribute("aria-invalid", "true");
    input?.setAttribute("aria-describedby", this.#element.id);
    input?.focus();
    input?.setSelectionRange(before.length, before.length + fault.length);
    this.#element.scrollIntoView({ block: "nearest" });
  }
}
