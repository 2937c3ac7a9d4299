/** Showing why a form was refused, beside the field at fault. */

import { newId } from "../../api.js";
import { el } from "../dom.js";

/**
 * Read a box. If its text is refused, the error's cause names the box.
 * @template Value
 * @param {HTMLInputElement} input
 * @param {(text: string) => Value} read
 */
export function readFrom(input, read) {
  try {
    return read(input.value);
  } catch (error) {
    throw new Error(/** @type {Error} */ (error).message, { cause: { input } });
  }
}

/**
 * The box that `readFrom` named, or whatever has the server's `field` as its `data-field`.
 * @param {HTMLFormElement} form
 * @param {unknown} error
 * @returns {HTMLElement | null}
 */
function culprit(form, error) {
  const { input, field = "" } = Object(error instanceof Error && error.cause);
  const found = input ?? form.querySelector(`[data-field="${CSS.escape(field)}"]`);
  return found?.closest("[hidden]") ? null : found;
}

/**
 * Put a sentence under the field at fault, and take the person there, or else in the footer.
 * @param {HTMLFormElement} form
 * @param {unknown} error
 * @param {string} text
 * @returns {() => void} what takes it away
 */
export function showRefusal(form, error, text) {
  const fault = culprit(form, error);
  const words = el("p", { class: "refusal", role: "alert", id: newId() }, text);
  if (!fault) {
    form.querySelector("footer")?.prepend(words);
    return () => words.remove();
  }
  const cells = fault.closest("tr")?.cells.length;
  const line = cells ? el("tr", null, el("td", { colspan: cells }, words)) : words;
  (fault.closest("tr, .row") ?? fault.closest(".field") ?? fault).after(line);
  fault.closest("details")?.setAttribute("open", "");

  const boxes = fault.matches("input, select") ? [fault] : [...fault.querySelectorAll("input")];
  for (const box of boxes) {
    box.setAttribute("aria-invalid", "true");
    box.setAttribute("aria-errormessage", words.id);
  }
  boxes[0]?.focus({ preventScroll: true });
  line.scrollIntoView({ block: "center" });
  return () => {
    line.remove();
    for (const box of boxes) {
      box.removeAttribute("aria-invalid");
      box.removeAttribute("aria-errormessage");
    }
  };
}
