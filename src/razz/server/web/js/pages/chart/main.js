/** The third-street chart, which follows its form. */

import "../../ui/nav.js";
import { api } from "../../api.js";
import { progress } from "../../ui/coach/waiting.js";
import { el, fill } from "../../ui/dom.js";
import { sentence } from "../../ui/forms/fields.js";
import { askOffered } from "../../ui/settings/stakes.js";
import { fromSearch, toSearch, USUAL } from "./address.js";
import { createForm } from "./form.js";
import { drawChart } from "./panel.js";

/** @import { ThirdStreetChart } from "../../protocol/charts.js" */

const status = el("div", { class: "chart-status", role: "status" });
const answer = /** @type {HTMLElement} */ (document.getElementById("chart"));
const refuse = (/** @type {unknown} */ error) =>
  fill(status, el("p", { class: "problem" }, sentence(error)));

document.getElementById("spot")?.append(status);
const offered = await askOffered().catch((error) => {
  refuse(error);
  throw error;
});
const linked = readLink();
const form = createForm(offered, linked ?? USUAL);
let [isAsking, isChanged] = [false, false];

status.before(form.element);
form.element.addEventListener("change", follow);
form.element.addEventListener("submit", (event) => event.preventDefault());
if (linked) follow();
else form.tidy();

/** The spot in the address. If there is a fault in it, say so and chart nothing. */
function readLink() {
  try {
    return fromSearch(location.search);
  } catch (error) {
    refuse(error);
    return null;
  }
}

/** One question at a time: a change that is made meanwhile is asked about next. */
async function follow() {
  form.tidy();
  isChanged = true;
  if (isAsking) return;
  isAsking = true;
  while (isChanged) {
    isChanged = false;
    await ask().catch(refuse);
  }
  isAsking = false;
}

async function ask() {
  answer.classList.add("stale");
  const spot = form.read();
  history.replaceState(null, "", toSearch(spot));
  /** @type {Promise<ThirdStreetChart>} */
  const reply = api("/api/coach/chart", spot);
  fill(status, progress("Charting", "", reply));
  const chart = await reply;
  form.follow(chart);
  fill(answer, drawChart(chart)).classList.remove("stale");
  fill(status);
}
