/** The Stats page. Its address holds the library and the filters. */

import "../../ui/nav.js";
import { api, download } from "../../api.js";
import { chips, el, fill } from "../../ui/dom.js";
import { button, field, sentence } from "../../ui/forms/fields.js";
import { selectWith } from "../../ui/forms/menus.js";
import {
  chosenIn,
  chosenInAddress,
  dayFields,
  menu,
  SPLITS,
  tableFields,
  withZone,
} from "../../ui/histories/filters.js";
import { createImporter } from "../../ui/histories/importer.js";
import { isLibrary, libraries, sourceInAddress } from "../../ui/histories/sources.js";
import { habitsBox } from "./habits.js";
import { linksTo } from "./links.js";
import { report } from "./report.js";

/** @import { Stats, StatsChoices } from "../../protocol/stats.js" */

const source = el("div", { class: "source" });
const form = el("form", { class: "filters", "aria-label": "Filters" });
const status = el("p", { class: "muted", role: "status" });
const figures = el("div", { class: "report" });
const csv = button("Download CSV", () => download(`/api/${library}/stats.csv?${question()}`), {
  class: "small",
  hidden: true,
});
const importer = createImporter(
  () => library,
  () => {
    setAddress(chosenIn(form));
    inTurn(open)();
  },
);
const header = el("header", null, el("h1", null, "Stats"), source, csv);
const page = el("div", { class: "histories stats" }, header, form, status, figures, importer);
document.querySelector("main")?.replaceChildren(page);

let library = "";
/** @type {StatsChoices} */
let choices;
let latest = 0;
let waiting = Promise.resolve();

form.addEventListener("change", () => {
  setAddress(chosenIn(form));
  inTurn(count)();
});
form.addEventListener("submit", (event) => event.preventDefault());
inTurn(start)();

/**
 * Put the library and the filters in the address, which forgets any habits found before.
 * @param {URLSearchParams} chosen
 */
function setAddress(chosen) {
  history.replaceState(null, "", `?${[`from=${library}`, `${chosen}`].filter(Boolean).join("&")}`);
}

function question() {
  return withZone(chosenInAddress());
}

/**
 * The server is asked one thing at a time, and of those that wait only the last.
 * @param {(isWanted: () => boolean) => Promise<void>} job
 */
function inTurn(job) {
  return () => {
    const mine = ++latest;
    const isWanted = () => mine === latest;
    waiting = waiting
      .then(() => (isWanted() ? job(isWanted) : undefined))
      .catch((error) => {
        fill(figures);
        fill(status, el("span", { class: "refusal" }, sentence(error)));
      });
  };
}

/** @param {() => boolean} isWanted */
async function start(isWanted) {
  const all = await libraries();
  const options = all.map(({ path, title }) => [path, title]);
  const named = sourceInAddress();
  const list = selectWith(options, named && isLibrary(named) ? named : (all[0]?.path ?? ""));
  library = list.value;
  list.addEventListener("change", () => {
    library = list.value;
    setAddress(new URLSearchParams());
    inTurn(open)();
  });
  fill(source, list.length > 1 && field("Library", list));
  await open(isWanted);
}

/** @param {() => boolean} isWanted */
async function open(isWanted) {
  choices = await api(`/api/${library}/choices`);
  const chosen = chosenInAddress();
  const split = menu(chosen, "Split by", "by", "Nothing", Object.entries(SPLITS));
  fill(form, tableFields(choices, chosen, "Most hands"), split, dayFields(chosen));
  csv.hidden = form.hidden = !choices.players.length;
  if (choices.players.length) return count(isWanted);
  fill(figures);
  fill(status, "No hands yet. Add some here, or from a table's Hands panel.");
}

/**
 * The figures come at once, and again as the all-ins are worked out.
 * @param {() => boolean} isWanted
 */
async function count(isWanted) {
  const chosen = question();
  fill(status, "Counting…");
  const habits = habitsBox(library, chosen);
  for (let quick = true, left = 1; left && isWanted(); quick = false) {
    /** @type {Stats} */
    const stats = await api(`/api/${library}/stats?quick=${quick}&${chosen}`);
    left = stats.all_ins.remaining;
    fill(figures, report(stats, choices, habits, linksTo(library, chosen, stats)));
    fill(
      status,
      left > 0 && `All-ins still to work out: ${chips(left)}. They count as paid so far.`,
    );
  }
}
