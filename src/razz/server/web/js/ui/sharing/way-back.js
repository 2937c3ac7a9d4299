/** A new address is a new site to a browser. This brings its secret over from an old one. */

import { api } from "../../api.js";
import { save } from "../../store.js";
import { el, fill, toast } from "../dom.js";
import { openDialog } from "../forms/dialog.js";
import { button, note, sentence } from "../forms/fields.js";
import { HANDOVER, WANTS_PASS } from "./pass.js";

/** @import { Returned, ReturnRequest } from "../../protocol/sharing.js" */
/** @typedef {Omit<ReturnRequest, "sender">} Pass */

/** How long an old address has to answer. One that this browser never used shows an error page. */
const PATIENCE_MS = 3000;

/** Take the pass of the old tab that opened this one. */
export function takePassFromOpener() {
  history.replaceState(null, "", location.pathname);
  answerFrom(window.opener)
    .then((answer) => answer && comeBack(answer))
    .catch((error) => toast(sentence(error)));
  window.opener.postMessage(WANTS_PASS, "*");
}

/**
 * @param {string[]} oldUrls
 * @param {string} game its id, or "" on a page that has none
 */
export function offerWayBack(oldUrls, game) {
  const others = el("div", { class: "stack", role: "status" });
  const search = async () => {
    fill(others, note("Looking…"));
    if (!(await findPass(oldUrls))) fill(others, otherWays(game));
  };
  const choices = [
    button("Take me back to my seat", search, { class: "primary" }),
    button("I am new here", () => dialog.close()),
  ];
  /** @type {HTMLDialogElement} */
  const dialog = openDialog(
    "Were you playing?",
    note("This card room has a new link. If you had a seat, it is still yours, with your cards."),
    others,
    ...choices,
  );
}

/** @param {string} game */
function otherWays(game) {
  const signIn = el("a", { href: game ? `/club?table=${game}` : "/club" }, "sign in");
  const ways = [
    ["Open this link in the browser where you played, or paste it into your old tab."],
    ["If you are a member of the club, ", signIn, "."],
    ["Or choose “I lost my seat” in the table's menu, and the host lets you back in."],
  ];
  const items = ways.map((words) => el("li", null, words));
  return [el("p", null, "This browser has no seat here."), el("ul", { class: "ways-back" }, items)];
}

/**
 * Ask each old address in turn, in a tab that is open for a moment, and say if one had a seat.
 * @param {string[]} oldUrls
 */
async function findPass(oldUrls) {
  const tab = window.open();
  if (!tab) return false;
  const isLost = (/** @type {Error} */ error) => (error.cause ? false : Promise.reject(error));
  try {
    for (const url of oldUrls) {
      tab.location.href = `${url}${HANDOVER}index.html#${location.origin}`;
      const answer = await answerFrom(tab);
      if (answer && (await comeBack(answer).catch(isLost))) return true;
    }
    return false;
  } finally {
    tab.close();
  }
}

/**
 * @param {Window} page
 * @returns {Promise<ReturnRequest | null>} null if it has no pass, or says nothing
 */
function answerFrom(page) {
  return new Promise((resolve) => {
    /** @param {MessageEvent<{pass?: Pass | null}>} event */
    const hear = ({ source, origin, data }) => {
      if (source === page) finish(data.pass ? { ...data.pass, sender: origin } : null);
    };
    const timer = setTimeout(() => finish(null), PATIENCE_MS);
    /** @param {ReturnRequest | null} answer */
    function finish(answer) {
      clearTimeout(timer);
      removeEventListener("message", hear);
      resolve(answer);
    }
    addEventListener("message", hear);
  });
}

/** @param {ReturnRequest} answer */
async function comeBack(answer) {
  /** @type {Returned} */
  const { secret } = await api("/api/sharing/return", answer);
  save("secret", secret);
  location.reload();
  return true;
}
