/** The third-street chart, which follows its form. */

import "../nav.js";
import { api } from "../api.js";
import { progress } from "../coach/waiting.js";
import { el, fill } from "../dom.js";
import { sentence } from "../forms/fields.js";
import { askServer } from "../forms/server.js";
import { addressOf, createForm } from "./form.js";
import { drawChart } from "./triangle.js";

const status = el("div", { class: "chart-status", role: "status" });
const answer = /** @type {HTMLElement} */ (document.getElementById("chart"));
const refuse = (/** @type {unknown} */ error) =>
  fill(status, el("p", { class: "problem" }, sentence(error)));

document.getElementById("spot")?.append(status);
const server = await askServer().catch((error) => {
  refuse(error);
  throw error;
});
const form = createForm(server, new URLSearchParams(location.search));
let isAsking = false;

status.before(form.element);
form.element.addEventListener("change", ask);
form.element.addEventListener("submit", (event) => event.preventDefault());
ask();

/** One question at a time: a change that is made meanwhile is asked about next. */
async function ask() {
  const spot = form.read();
  if (isAsking) return;
  isAsking = true;
  history.replaceState(null, "", addressOf(spot));
  const reply = api("/api/coach/chart", spot);
  answer.classList.add("stale");
  fill(status, progress("Charting", "", reply));
  try {
    const chart = await reply;
    form.follow(chart);
    fill(answer, drawChart(chart)).classList.remove("stale");
    fill(status);
  } catch (error) {
    refuse(error);
  }
  isAsking = false;
  if (addressOf(form.read()) !== addressOf(spot)) await ask();
}
