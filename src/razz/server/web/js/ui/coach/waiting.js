/** Asking the coach something that may be slow, and showing how far it has got. */

import { api } from "../../api.js";
import { chips, el, fill } from "../dom.js";

/** @import { CoachStatus } from "../../protocol/coach.js" */

const POLL_MS = 500;

/**
 * @param {string} doing such as "Reviewing"
 * @param {string} things what the job counts, such as "decisions"
 * @param {Promise<unknown>} answer
 * @returns {HTMLElement} which keeps itself up to date until the answer comes
 */
export function progress(doing, things, answer) {
  const words = el("span", null, `${doing}…`);
  const bar = el("progress", { "aria-label": doing });
  let isOver = false;

  async function poll() {
    if (isOver) return;
    /** @type {Promise<CoachStatus>} */
    const status = api("/api/coach");
    /** @type {Partial<CoachStatus>} */
    const { compiling, progress } = await status.catch(() => ({}));
    if (compiling) {
      fill(words, "The coach is warming up. The very first time, that can take a minute.");
    } else if (things && progress?.total) {
      fill(words, `${doing}: ${chips(progress.done)} of ${chips(progress.total)} ${things}`);
      bar.value = progress.done / progress.total;
    }
    setTimeout(poll, POLL_MS);
  }

  const stop = () => {
    isOver = true;
  };
  answer.then(stop, stop);
  setTimeout(poll, POLL_MS);
  return el("p", { class: "coach-progress muted" }, words, bar);
}
