/** The list of packs, each with how a person has done in it, and what to work on next. */

import { cardElement } from "../../ui/card.js";
import { chips, el } from "../../ui/dom.js";
import { progressBox } from "./progress.js";

/** @import { PackProgress, Progress } from "../../protocol/practice.js" */

const GROUPS = { personal: "For you", decisions: "Decisions", reading: "Reading the cards" };

/** @type {Record<string, string>} */
const PICTURES = {
  mixed: "?? 4h ?? 7c",
  mistakes: "?? ?? 9d Qs",
  starting: "As 3d 6h",
  stealing: "?? ?? 2c",
  defending: "Ah 4s Kd",
  fourth: "2s 5h 7c Kh",
  fifth: "3c 4d 8s Jh 2d",
  last: "6d 2s Th 5c ??",
  low: "5s 4h 3c 2d As",
  opens: "Kc Ks",
  outs: "7h 4c 2h Ad ??",
};

/**
 * @param {Progress} progress
 * @param {() => void} reload
 */
export function packsPage(progress, reload) {
  const groups = Object.entries(GROUPS).map(([kind, title]) => {
    const packs = progress.packs.filter((pack) => pack.kind === kind);
    const links = packs.map((pack) => el("li", null, packLink(pack, progress)));
    return el("section", null, el("h2", null, title), el("ul", { class: "packs" }, links));
  });
  return el(
    "div",
    { class: "histories practice" },
    el("h1", null, "Practice"),
    el("div", { class: "practice-side" }, suggestion(progress), progressBox(progress, reload)),
    el("div", { class: "pack-groups" }, groups),
  );
}

/** @param {Progress} progress */
function suggestion({ suggestion: { pack, title, why }, answered }) {
  const how = "You are dealt a spot, you act, and you see what it cost and why.";
  return el(
    "section",
    { class: "suggestion", "aria-label": "What to work on" },
    el("p", { class: "eyebrow" }, answered ? "Work on this next" : "Start here"),
    el("h2", null, title),
    el("p", null, answered ? why : `${how} ${why}`),
    el("a", { class: "button primary", href: `?pack=${pack}` }, "Deal"),
    !answered && el("p", null, "New to Razz? ", el("a", { href: "/learn" }, "Take the lessons")),
  );
}

/**
 * @param {PackProgress} pack
 * @param {Progress} progress
 */
function packLink(pack, { due }) {
  const { title, about, answered, right, big_bets_per_100 } = pack;
  const badge = pack.pack === "mistakes" && due > 0 && el("mark", null, `${chips(due)} due`);
  const figures = [
    `${chips(right)} of ${chips(answered)} right`,
    pack.graph.length > 0 && `${big_bets_per_100.toFixed(1)} lost per 100`,
  ];
  const picture = PICTURES[pack.pack]?.split(" ") ?? [];
  const meter = el("span", { class: "meter", "aria-hidden": true });
  meter.style.setProperty("--share", String(right / answered));
  return el(
    "a",
    { href: `?pack=${pack.pack}` },
    el("span", { class: "pack-cards", "aria-hidden": true }, picture.map(cardElement)),
    el("b", null, title, " ", badge),
    el("span", { class: "muted" }, about),
    answered > 0 && [el("small", null, figures.filter(Boolean).join(" · ")), meter],
  );
}
