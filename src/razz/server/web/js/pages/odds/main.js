/** The Odds page. The address holds the question, so links, Back and Forward all work alike. */

import { api } from "../../api.js";
import { el, fill, percent } from "../../ui/dom.js";
import { note, sentence } from "../../ui/forms/fields.js";
import "../../ui/nav.js";
import { withoutWeights } from "../../ui/range-codes.js";
import "../../preferences.js";
import { equityPanel, lowsPanel, margin, nextCardPanel } from "./answer.js";
import { nextCardChart } from "./charts.js";
import { QuestionForm } from "./form.js";
import { fromSearch, handName, toSearch } from "./question.js";

/** @import { OddsAnswer, OddsQuestion, OddsStatus } from "../../protocol/odds.js" */

const POLL_MS = 1000;
const COMPILING = "Compiling the calculator for this computer. This happens only the first time…";

const part = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const [progress, results] = [part("progress"), part("answer")];
let latest = 0;
/** @type {Promise<unknown>} */
let waiting = Promise.resolve();

/** @returns {Promise<OddsStatus>} */
const askStatus = () => api("/api/odds");

const { games } = await askStatus().catch((error) => {
  progress.textContent = sentence(error);
  throw error;
});
const form = new QuestionForm(games, submit, dropAnswer);
part("question").append(form.element);
form.element.addEventListener("input", () => results.classList.add("stale"));
addEventListener("popstate", () => load());
for (const link of document.querySelectorAll(".samples a")) {
  link.addEventListener("click", (event) => {
    if (event instanceof MouseEvent && (event.ctrlKey || event.metaKey || event.shiftKey)) return;
    event.preventDefault();
    go(toSearch(fromSearch(link.getAttribute("href") ?? "")));
  });
}
load();

function submit() {
  const { next } = fromSearch(location.search);
  go(toSearch({ ...form.read(), next }));
}

/** Clear the answer or refusal that is on show, and give up on any that is on its way. */
function dropAnswer() {
  form.refuse(null);
  fill(results).classList.remove("stale");
  fill(progress);
  latest++;
}

/** @param {string} search */
function go(search) {
  if (search !== location.search) history.pushState(null, "", search);
  load();
}

async function load() {
  const question = fromSearch(location.search);
  const { hands, dead, game } = question;
  // Writing the same question again would lose the focus.
  const isShown = JSON.stringify(form.read()) === JSON.stringify({ hands, dead, game });
  if (!isShown || !hands.length) form.write(question);
  document.title = hands.length
    ? `${hands.map(withoutWeights).join(" v ")} · Razz odds`
    : "Razz odds";
  dropAnswer();
  if (!hands.length) return;
  progress.scrollIntoView({ block: "nearest" });
  try {
    const answer = await ask({ hands, dead, game }, progress);
    if (answer) show(question, answer);
  } catch (error) {
    form.refuse({ error: sentence(error), .../** @type {{cause?: object}} */ (error).cause });
  }
}

/**
 * @param {OddsQuestion} question
 * @param {OddsAnswer} answer
 */
function show(question, answer) {
  const drawing = answer.players.flatMap((player, i) => (player.has_next ? [i] : []));
  const chosen = drawing.includes(question.next) ? question.next : drawing[0];
  const slot = el("div");
  const choose = (/** @type {number} */ next) => {
    history.replaceState(null, "", toSearch({ ...question, next }));
    showNextCards({ ...question, next }, slot);
  };
  const next = chosen !== undefined && nextCardPanel(drawing, chosen, slot, choose);
  fill(results, equityPanel(answer), next, lowsPanel(answer));
  const shares = answer.players.map(({ equity }, i) => `${handName(i)} ${percent(equity)}`);
  fill(progress, el("span", { class: "visually-hidden" }, shares.join(", ")));
  results.firstElementChild?.scrollIntoView({ block: "nearest" });
  if (chosen !== undefined) showNextCards({ ...question, next: chosen }, slot);
}

/**
 * @param {OddsQuestion} question
 * @param {HTMLElement} slot
 */
async function showNextCards(question, slot) {
  const status = el("p", { role: "status" });
  fill(slot, status);
  try {
    const answer = await ask(question, status);
    if (!answer) return;
    const { players } = answer;
    const cards = answer.next_cards ?? [];
    const now = players[question.next]?.equity ?? 0;
    const method = cards.some((card) => card.margin) ? `Sampled, ${margin(cards)}.` : "Exact.";
    const key = `The line is the ${percent(now)} it has now. Nobody else's next card is known yet.`;
    fill(slot, nextCardChart(cards, now), el("small", null, `${method} ${key}`));
  } catch (error) {
    fill(slot, note(sentence(error)));
  }
}

/**
 * Ask one question at a time, and say what the wait is for. Null if a newer one has replaced it.
 * @param {object} question
 * @param {HTMLElement} status
 * @returns {Promise<OddsAnswer | null>}
 */
async function ask(question, status) {
  const mine = ++latest;
  const say = (/** @type {string} */ text) => {
    if (mine !== latest || status.textContent === text) return;
    fill(status, text && el("span", { class: "working" }, text));
  };
  say("Calculating…");
  let isWaiting = true;
  const poll = setInterval(async () => {
    const { compiling } = await askStatus().catch(() => ({ compiling: false }));
    if (isWaiting) say(compiling ? COMPILING : "Calculating…");
  }, POLL_MS);
  /** @type {Promise<OddsAnswer | null>} */
  const asked = waiting.then(() => (mine === latest ? api("/api/odds", question) : null));
  waiting = asked.catch(() => {});
  await waiting;
  isWaiting = false;
  clearInterval(poll);
  say("");
  return mine === latest ? asked : null;
}
