/** Takes files that are chosen, or dropped anywhere on the page, and says what each one held. */

import { api } from "../../api.js";
import { chips, el, fill } from "../dom.js";
import { button, sentence } from "../forms/fields.js";

/** @import { ImportTally, LibrarySize } from "../../protocol/libraries.js" */
/** @typedef {Omit<ImportTally, "summary">} Tally one file's counts, which the page adds up */

const COUNTS = /** @type {const} */ ([
  ["hands", "Hands read"],
  ["other_games", "Other games"],
  ["duplicates", "Duplicates"],
  ["corrected", "Corrected"],
  ["damaged", "Damaged"],
]);
const NOTHING = { hands: 0, other_games: 0, duplicates: 0, corrected: 0, damaged: 0, unlisted: 0 };

/**
 * @param {string} library its path
 * @param {File} file
 * @returns {Promise<Tally>}
 */
async function upload(library, file) {
  try {
    // Asked first, as a browser may report an upload that is refused early as a lost connection.
    /** @type {LibrarySize} */
    const { most_bytes } = await api(`/api/${library}`);
    if (file.size > most_bytes) {
      throw new Error(`A file may hold at most ${most_bytes / 1e6} MB. Try zipping it.`);
    }
    const name = encodeURIComponent(file.name.slice(-200));
    return await api(`/api/${library}/files?name=${name}`, file);
  } catch (error) {
    return { ...NOTHING, problems: [`${file.name}: ${sentence(error)}`] };
  }
}

/** @param {Tally[]} tallies */
function report(tallies) {
  /** @param {keyof typeof NOTHING} key */
  const total = (key) => tallies.reduce((sum, tally) => sum + tally[key], 0);
  const counts = COUNTS.map(([key, title]) =>
    el("div", null, el("dt", null, title), el("dd", null, chips(total(key)))),
  );
  const problems = tallies.flatMap((tally) => tally.problems);
  if (total("unlisted")) problems.push(`And ${chips(total("unlisted"))} more.`);
  const items = problems.map((problem) => el("li", null, problem));
  const list = el("ul", { class: "problems", "aria-label": "Problems", tabindex: 0 }, items);
  return [el("dl", { class: "counts" }, counts), items.length > 0 && list];
}

/**
 * @param {() => string} library the path of the one to add to
 * @param {(library: string) => unknown} onAdded
 */
export function createImporter(library, onAdded) {
  const outcome = el("div", { class: "import-outcome", role: "status" });
  const input = el("input", { type: "file", multiple: true, hidden: true });
  const zone = el(
    "div",
    { class: "drop-zone" },
    el("p", null, el("b", null, "Drop hand histories here")),
    el("p", { class: "muted" }, "PokerStars, Full Tilt, Winamax or PHH files, or a zip of them."),
    button("Choose files", () => input.click(), { class: "primary" }),
    input,
    el("small", null, "Kept on this server, for you alone."),
  );
  let queue = Promise.resolve();

  /** @param {File[]} files */
  async function read(files) {
    const [path, tallies] = [library(), /** @type {Tally[]} */ ([])];
    for (const [i, file] of files.entries()) {
      fill(outcome, el("p", null, `Reading ${file.name} (${i + 1} of ${files.length})…`));
      tallies.push(await upload(path, file));
    }
    fill(outcome, report(tallies));
    await onAdded(path);
  }

  /** @param {FileList | null | undefined} list */
  function take(list) {
    const files = [...(list ?? [])];
    const next = () => read(files);
    if (files.length) queue = queue.then(next, next);
    input.value = "";
  }

  input.addEventListener("change", () => take(input.files));
  for (const type of ["dragover", "dragleave", "drop"]) {
    addEventListener(type, (event) => {
      event.preventDefault();
      zone.classList.toggle("over", type === "dragover");
    });
  }
  addEventListener("drop", (event) => take(event.dataTransfer?.files));
  return el("section", { class: "importer", "aria-label": "Add hands" }, zone, outcome);
}
