/** The Solver page. The address holds the spot, its locks and the line, so links and Back work. */

import { api } from "../../api.js";
import { el, fill, percent, toast } from "../../ui/dom.js";
import { sentence } from "../../ui/forms/fields.js";
import "../../ui/nav.js";
import { withoutWeights } from "../../ui/range-codes.js";
import "../../preferences.js";
import { fromSearch, toSearch } from "./address.js";
import { askExact, askLimits, confirmPanel, exactButton } from "./exact.js";
import { SpotForm } from "./form.js";
import { pointPanel } from "./point.js";
import { megabytes, progressPanel, summaryPanel } from "./summary.js";

/** @import { LockRequest, NextCards, SolveEstimate, SolveRequest, SolveStatus, WalkedPoint } from "../../protocol/solver.js" */

const POLL_MS = 1000;
const COMPILING = "Compiling the solver for this computer. This happens only the first time…";

const part = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const keys = () => new URLSearchParams(location.search);
const [progress, results] = [part("progress"), part("answer")];
const voice = el("p", { class: "visually-hidden", role: "status" });
const summary = el("div", { id: "summary" });
/** Each new task takes the next number, and an older one then gives up. */
let [task, step] = [0, 0];
const nothingHeld = () => ({
  id: "",
  search: "",
  street: 0,
  exact: true,
  /** @type {Map<string, Promise<NextCards>>} by line, as they take seconds to work out */
  nextCards: new Map(),
});
/** The solve that the server holds for this page, and its spot once it is on show. */
let held = nothingHeld();

const form = new SpotForm(
  () => go(form.read(), keys().get("line") ?? ""),
  (file) => attempt((mine) => open(file, mine)),
);
part("question").append(form.element, summary, voice);
form.element.addEventListener("input", () => results.classList.add("stale"));
addEventListener("popstate", load);
resume().catch(load);

/** After a reload, pick up the solve that the server still has, as it may have taken minutes. */
async function resume() {
  const [request, id] = [fromSearch(location.search), history.state?.solve];
  if (!id) return load();
  /** @type {SolveStatus} */
  const status = await api(`/api/solver/solves/${id}`);
  write(request);
  attempt((mine) => follow(status, request, mine));
}

/** @param {SolveRequest} request */
function write(request) {
  form.write(request);
  const ranges = request.ranges.map(withoutWeights);
  document.title = ranges.length ? `${ranges.join(" v ")} · Razz solver` : "Razz solver";
}

/**
 * @param {SolveRequest} request
 * @param {string} line
 */
function go(request, line) {
  held.search = "";
  visit(toSearch(request, line));
}

/** @param {string} search */
function visit(search) {
  if (search !== location.search) history.pushState(null, "", search);
  load();
}

function load() {
  const request = fromSearch(location.search);
  if (toSearch(request) === held.search) return showPoint(true);
  write(request);
  attempt(async (mine) => request.ranges.length && (await consider(request, mine)));
}

/**
 * Clear the page for a task, and show any refusal of it on the form.
 * @param {(mine: number) => Promise<unknown>} job
 */
async function attempt(job) {
  const [mine, { id }] = [++task, held];
  held = nothingHeld();
  form.refuse(null);
  fill(summary);
  fill(results).classList.remove("stale");
  fill(progress);
  if (id) await tell(id, "forget");
  try {
    await job(mine);
  } catch (error) {
    if (mine !== task) return;
    fill(progress);
    form.refuse(refusalOf(error));
  }
}

/** @param {unknown} error */
function refusalOf(error) {
  return { error: sentence(error), .../** @type {{cause?: object}} */ (error).cause };
}

/** @type {(id: string, what: "stop" | "forget") => Promise<unknown>} */
const tell = (id, what) => api(`/api/solver/solves/${id}/${what}`, {}).catch(() => {});

/**
 * Send something, and meanwhile say what the wait is for.
 * @type {(words: string, path: string, body: unknown) => Promise<any>}
 */
async function waitFor(words, path, body) {
  const working = el("p", { class: "working", role: "status" }, words);
  fill(progress, working).scrollIntoView({ block: "nearest" });
  const poll = setInterval(async () => {
    if ((await askLimits().catch(() => null))?.compiling) working.textContent = COMPILING;
  }, POLL_MS);
  return api(path, body).finally(() => clearInterval(poll));
}

/**
 * Solve at once if it will be quick, and otherwise say what it takes and ask first.
 * @type {(request: SolveRequest, mine: number) => Promise<void>}
 */
async function consider(request, mine) {
  try {
    /** @type {SolveEstimate} */
    const { memory, street, exact } = await waitFor("Setting up…", "/api/solver/estimate", request);
    if (exact && street === 5) return askFirst(request, memory, mine);
  } catch (error) {
    const { memory, is_only_way } = await askExact(request).catch(() => Promise.reject(error));
    if (!(request.quick && is_only_way && memory) || mine !== task) throw error;
    form.refuse(refusalOf(error));
    return askFirst(request, memory, mine);
  }
  if (mine === task) await solve(request, mine);
}

/** @type {(request: SolveRequest, memory: number, mine: number) => Promise<void>} */
async function askFirst(request, memory, mine) {
  const question = await confirmPanel(memory, () => solveExactly(request));
  if (mine === task) fill(progress, question).querySelector("button")?.focus();
}

/** @param {SolveRequest} request */
function solveExactly(request) {
  const exact = { ...request, quick: false };
  if (request.quick) history.pushState(null, "", toSearch(exact, keys().get("line") ?? ""));
  write(exact);
  attempt((mine) => solve(exact, mine));
}

/** @type {(request: SolveRequest, mine: number) => Promise<void>} */
async function solve(request, mine) {
  await follow(await waitFor("Setting up…", "/api/solver/solves", request), request, mine);
}

/** @type {(status: SolveStatus, request: SolveRequest, mine: number) => Promise<void>} */
async function follow(status, request, mine) {
  const { id } = status;
  const { element, draw } = progressPanel(request.target, () => tell(id, "stop"));
  if (mine === task) {
    history.replaceState({ solve: id }, "");
    fill(progress, element);
  }
  while (status.busy && mine === task) {
    draw(status);
    status = await api(`/api/solver/solves/${id}`);
  }
  await (mine === task ? show(status, request) : tell(id, "forget"));
}

/** @type {(file: File, mine: number) => Promise<void>} */
async function open(file, mine) {
  const { most_bytes } = await askLimits();
  if (file.size > most_bytes) throw new Error(`The limit for a file is ${megabytes(most_bytes)}.`);
  /** @type {SolveStatus} */
  const status = await waitFor("Opening…", "/api/solver/files", file);
  if (mine !== task || !status.solution || !status.spot) return;
  const { locks, labels, target, exact } = status.solution;
  const request = { ...status.spot, quick: !exact || status.street !== 5, target, locks, labels };
  history.pushState(null, "", toSearch(request));
  write(request);
  await show(status, request);
}

/** @type {(status: SolveStatus, request: SolveRequest) => Promise<void>} */
async function show(status, request) {
  if (!status.solution) return;
  // A link's locks may name no player. From here on they do, whatever is edited.
  const { locks, exact } = status.solution;
  const line = keys().get("line") ?? "";
  history.replaceState(history.state, "", toSearch({ ...request, locks }, line));
  form.setLocks(locks);
  form.describe(status.words);
  const [search, street] = [toSearch(fromSearch(location.search)), status.street ?? 0];
  held = { ...nothingHeld(), id: status.id, search, street, exact };
  const offer = el("div", { class: "offer" });
  fill(progress);
  fill(summary, summaryPanel(status, status.solution, offer));
  const gap = percent(status.solution.exploitability, 2);
  voice.textContent = exact ? `Solved: ${gap} exploitable.` : "Solved, with a network's estimate.";
  await showPoint(false);
  summary.scrollIntoView({ block: "nearest" });
  results.querySelector("header")?.scrollIntoView({ block: "nearest" });
  if (exact || street !== 5) return;
  const { memory } = await askExact(request);
  if (memory) fill(offer, await exactButton(memory, () => solveExactly({ ...request, locks })));
}

/** @param {boolean} isWalking */
async function showPoint(isWalking) {
  const [mine, { id, street, exact }, line] = [++step, held, keys().get("line") ?? ""];
  const request = fromSearch(location.search);
  const walk = (/** @type {string[]} */ steps) => visit(toSearch(request, steps.join(" ")));
  /** @param {LockRequest} added */
  const lock = async (added) => {
    const locked = { ...request, locks: [...request.locks, added] };
    await api("/api/solver/estimate", locked);
    go(locked, line);
  };
  // Going on to another street solves it first.
  if (isWalking) results.setAttribute("aria-busy", "true");
  else if (line) fill(progress, el("p", { class: "working" }, "Following the line…"));
  try {
    /** @type {WalkedPoint} */
    const point = await api(`/api/solver/solves/${id}/point?line=${encodeURIComponent(line)}`);
    if (mine !== step || id !== held.id) return;
    history.replaceState({ solve: id }, "");
    fill(progress);
    fill(
      results,
      pointPanel(point, { street, exact, walk, lock, nextCards: () => nextCards(line) }),
    );
    if (isWalking) results.querySelector("h2")?.focus();
  } catch (error) {
    if (mine !== step || id !== held.id) return;
    fill(progress);
    if (isWalking || !line) return toast(sentence(error));
    history.replaceState(null, "", toSearch(request)); // The line was for another spot.
    await showPoint(false);
  } finally {
    if (mine === step) results.removeAttribute("aria-busy");
  }
}

/** @param {string} line */
function nextCards(line) {
  const { id, nextCards: known } = held;
  const path = `/api/solver/solves/${id}/next-cards?line=${encodeURIComponent(line)}`;
  const coming = known.get(line) ?? api(path);
  known.set(line, coming);
  coming.catch(() => known.delete(line));
  return coming;
}
