/** The Practice page: the packs with a person's progress or, given `?pack=`, that pack's drills. */

import "../../preferences.js";
import "../../ui/nav.js";
import { api } from "../../api.js";
import { el, fill } from "../../ui/dom.js";
import { button, sentence } from "../../ui/forms/fields.js";
import { packsPage } from "./packs.js";
import { Queue } from "./queue.js";
import { Trainer } from "./trainer.js";

/** @import { Progress } from "../../protocol/practice.js" */

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const asked = new URLSearchParams(location.search).get("pack");

/** @returns {Promise<Progress | null>} null if the search has to wait for another visit */
function findMistakes() {
  /** @type {Promise<Progress>} */
  const search = api("/api/practice/search", {});
  return search.catch(() => null);
}

async function start() {
  /** @type {Progress} */
  const progress = await api("/api/practice");
  const pack = progress.packs.find((each) => each.pack === asked);
  if (!pack) return showPacks(progress);
  const search = pack.kind === "personal" ? findMistakes() : null;
  const trainer = new Trainer(pack.title, new Queue(pack.pack));
  fill(main, trainer.element);
  await trainer.start(pack.pack === "mistakes" ? search : null);
}

/** @param {Progress} progress */
async function showPacks(progress) {
  fill(main, packsPage(progress, open));
  const found = await findMistakes();
  if (found && found.due !== progress.due) fill(main, packsPage(found, open));
  new Queue((found ?? progress).suggestion.pack).topUp();
}

function open() {
  start().catch((error) => {
    const problem = el("p", { role: "alert" }, sentence(error));
    const box = el("div", { class: "box" }, problem, button("Try again", open));
    fill(main, el("div", { class: "histories" }, el("h1", null, "Practice"), box));
  });
}

// Back may bring the page out of the browser's memory, with the figures that it had.
addEventListener("pageshow", ({ persisted }) => persisted && !asked && open());
open();
