/** A library hand's star and note, which are saved as they change. */

import { api } from "../../api.js";
import { el, fill, toast } from "../../ui/dom.js";
import { field, sentence } from "../../ui/forms/fields.js";

/** @import { Remark, RemarkChange } from "../../protocol/libraries.js" */

const PAUSE_MS = 600;

/** @type {Promise<unknown>} */
let saving = Promise.resolve();

/**
 * Read a hand's star and note, or change them. Requests go in turn, so that the last change stands.
 * @param {string} source
 * @param {number} hand
 * @param {RemarkChange} [change]
 * @returns {Promise<Remark>}
 */
export function remarkOn(source, hand, change) {
  /** @type {Promise<Remark>} */
  const reply = saving.then(() => api(`/api/${source}/hands/${hand}/remark`, change));
  saving = reply.catch(() => {});
  return reply;
}

/**
 * A star that changes at once, and changes back if it can't be saved.
 * @param {string} name
 * @param {(starred: boolean) => Promise<Remark | void>} save
 */
export function starButton(name, save) {
  const element = el("button", { type: "button", class: "star quiet", "aria-label": name });
  /** @param {boolean} starred */
  const show = (starred) => element.setAttribute("aria-pressed", String(starred));
  element.addEventListener("click", async () => {
    const starred = element.getAttribute("aria-pressed") !== "true";
    show(starred);
    if (!(await save(starred))) show(!starred);
  });
  return { element, show };
}

/**
 * @param {string} source
 * @param {number} hand
 * @param {(remark: Remark) => void} onSaved
 */
export async function remarksBox(source, hand, onSaved) {
  const { starred, note } = await remarkOn(source, hand);
  const text = el("textarea", { rows: 2, placeholder: "What to remember about this hand" }, note);
  const status = el("small", { role: "status" });
  let timer = 0;

  /** @param {RemarkChange} change */
  async function save(change) {
    try {
      const remark = await remarkOn(source, hand, change);
      onSaved(remark);
      return remark;
    } catch (error) {
      fill(status, el("span", { class: "refusal" }, sentence(error)));
      if (!text.offsetParent) toast(sentence(error));
      return undefined;
    }
  }

  async function saveNote() {
    clearTimeout(timer);
    const typed = text.value;
    if ((await save({ note: typed })) && typed === text.value) fill(status, "Saved");
  }

  text.addEventListener("change", saveNote);
  text.addEventListener("input", () => {
    fill(status);
    clearTimeout(timer);
    timer = setTimeout(saveNote, PAUSE_MS);
  });
  const star = starButton("Star this hand", (starred) => save({ starred }));
  star.show(starred);
  return el("div", { class: "remarks" }, field("Note", text), star.element, status);
}
