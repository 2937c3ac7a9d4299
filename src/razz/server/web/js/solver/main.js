/** The Solver page. The address holds the spot, its locks and the line, so links and Back work. */

import { api } from "../api.js";
import { el, fill, percent, toast } from "../dom.js";
import { sentence } from "../forms/fields.js";
import "../nav.js";
import "../prefs.js";
import { SpotForm } from "./form.js";
import { pointPanel } from "./point.js";
import { confirmPanel, megabytes, progressPanel, summaryPanel } from "./summary.js";
import { fromSearch, toSearch, USUAL } from "./wish.js";

/** @import { Status } from "./summary.js" */
/** @import { Lock, Wish } from "./wish.js" */

const POLL_MS = 1000;
const COMPILING = "Compiling the solver for this computer. This happens only the first time…";

const part = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const keys = () => new URLSearchParams(location.search);
const [progress, results] = [part("progress"), part("answer")];
const voice = el("p", { class: "visually-hidden", role: "status" });
const summary = el("div", { id: "summary" });
/** Each new task takes the next number, and an older one then gives up. */
let [task, step] = [0, 0];
/** The solve that the server holds for this page, and its spot once it is on show. */
let held = { id: "", search: "" };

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
  const [wish, id] = [fromSearch(location.search), history.state?.solve];
  if (!id) return load();
  const status = await api(`/api/solver/solves/${id}`);
  write(wish);
  attempt((mine) => follow(status, wish, mine));
}

/** @param {Wish} wish */
function write(wish) {
  form.write(wish);
  document.title = wish.ranges.length ? `${wish.ranges.join(" v ")} · Razz solver` : "Razz solver";
}

/**
 * @param {Wish} wish
 * @param {string} line
 */
function go(wish, line) {
  held.search = "";
  visit(toSearch(wish, line));
}

/** @param {string} search */
function visit(search) {
  if (search !== location.search) history.pushState(null, "", search);
  load();
}

function load() {
  const wish = fromSearch(location.search);
  if (toSearch(wish) === held.search) return showPoint(true);
  write(wish);
  attempt(async (mine) => wish.ranges.length && (await consider(wish, mine)));
}

/**
 * Clear the page for a task, and show any refusal of it on the form.
 * @param {(mine: number) => Promise<unknown>} job
 */
async function attempt(job) {
  const [mine, { id }] = [++task, held];
  held = { id: "", search: "" };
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
    form.refuse({ error: sentence(error), .../** @type {{cause?: object}} */ (error).cause });
  }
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
    if ((await api("/api/solver").catch(() => ({}))).compiling) working.textContent = COMPILING;
  }, POLL_MS);
  return api(path, body).finally(() => clearInterval(poll));
}

/**
 * Solve at once if it will be quick, and otherwise say what it takes and ask first.
 * @type {(wish: Wish, mine: number) => Promise<void>}
 */
async function consider(wish, mine) {
  const { memory, street } = await waitFor("Setting up…", "/api/solver/estimate", wish);
  if (street > 5) return mine === task ? solve(wish, mine) : undefined;
  const { seconds } = await api("/api/solver");
  if (mine !== task) return;
  const question = confirmPanel(memory, seconds, () => attempt((next) => solve(wish, next)));
  fill(progress, question).querySelector("button")?.focus();
}

/** @type {(wish: Wish, mine: number) => Promise<void>} */
async function solve(wish, mine) {
  await follow(await waitFor("Setting up…", "/api/solver/solves", wish), wish, mine);
}

/** @type {(status: Status, wish: Wish, mine: number) => Promise<void>} */
async function follow(status, wish, mine) {
  const { id } = status;
  const { element, draw } = progressPanel(wish.target, () => tell(id, "stop"));
  if (mine === task) {
    history.replaceState({ solve: id }, "");
    fill(progress, element);
  }
  while (status.busy && mine === task) {
    draw(status);
    status = await api(`/api/solver/solves/${id}`);
  }
  await (mine === task ? show(status, wish) : tell(id, "forget"));
}

/** @type {(file: File, mine: number) => Promise<void>} */
async function open(file, mine) {
  const { most_bytes } = await api("/api/solver");
  if (file.size > most_bytes) throw new Error(`The limit for a file is ${megabytes(most_bytes)}.`);
  /** @type {Status} */
  const status = await waitFor("Opening…", "/api/solver/files", file);
  if (mine !== task || !status.solution) return;
  const { spot, locks, labels, target } = status.solution;
  const wish = { ...spot, locks, labels, target: target ?? USUAL.target };
  history.pushState(null, "", toSearch(wish));
  write(wish);
  await show(status, wish);
}

/** @type {(status: Status, wish: Wish) => Promise<void>} */
async function show(status, wish) {
  if (!status.solution) return;
  // A link's locks may name no player. From here on they do, whatever is edited.
  const { locks } = status.solution;
  const line = keys().get("line") ?? "";
  history.replaceState(history.state, "", toSearch({ ...wish, locks }, line));
  form.setLocks(locks);
  held = { id: status.id, search: toSearch(fromSearch(location.search)) };
  fill(progress);
  fill(summary, summaryPanel(status, status.solution));
  voice.textContent = `Solved: ${percent(status.solution.exploitability, 2)} exploitable.`;
  await showPoint(false);
  summary.scrollIntoView({ block: "nearest" });
  results.querySelector("header")?.scrollIntoView({ block: "nearest" });
}

/** @param {boolean} isWalking */
async function showPoint(isWalking) {
  const [mine, { id }, line] = [++step, held, keys().get("line") ?? ""];
  const wish = fromSearch(location.search);
  const at = (/** @type {string} */ line) => toSearch(wish, line);
  /** @param {Lock} lock */
  const onLock = async (lock) => {
    const locked = { ...wish, locks: [...wish.locks, lock] };
    await api("/api/solver/estimate", locked);
    go(locked, line);
  };
  try {
    const point = await api(`/api/solver/solves/${id}/point?line=${encodeURIComponent(line)}`);
    if (mine !== step || id !== held.id) return;
    const walk = (/** @type {string[]} */ steps) => visit(at(steps.join(" ")));
    history.replaceState({ solve: id }, "");
    fill(results, pointPanel(point, walk, onLock));
    if (isWalking) results.querySelector("h2")?.focus();
  } catch (error) {
    if (isWalking || !line) return toast(sentence(error));
    history.replaceState(null, "", at("")); // The line was for another spot.
    await showPoint(false);
  }
}
