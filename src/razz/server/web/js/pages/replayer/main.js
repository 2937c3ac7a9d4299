/** The Replayer page. Its address says which library or table is searched, for what, and which hand is on the felt. */

import "../../ui/nav.js";
import { api } from "../../api.js";
import { el, fill, toast } from "../../ui/dom.js";
import { sentence } from "../../ui/forms/fields.js";
import { chosenInAddress } from "../../ui/histories/filters.js";
import { createImporter } from "../../ui/histories/importer.js";
import { isLibrary, libraries, replayerLink, sourceInAddress } from "../../ui/histories/sources.js";
import { Picker, question } from "./picker.js";
import { remarksBox } from "./remarks.js";
import { Viewer } from "./viewer.js";

/** @import { Neighbours } from "../../protocol/replayer.js" */
/** @import { TableSummary } from "../../protocol/card-room.js" */

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const sources = await findSources().catch((error) => {
  fill(main, el("p", { class: "histories refusal", role: "alert" }, sentence(error)));
  throw error;
});
const usual = sources[0]?.path ?? "";
const [viewer, picker] = [new Viewer(), new Picker(sources, go)];
const importer = createImporter(
  () => (isLibrary(picker.source) ? picker.source : usual),
  (library) => {
    picker.source = ""; // So that it is listed afresh.
    go(replayerLink(library));
  },
);
const title = el("h1", { tabindex: -1 }, "Replayer");
const lobby = el(
  "div",
  { class: "histories hand-picker", hidden: true },
  title,
  importer,
  picker.element,
);
fill(main, lobby, viewer.element);
let lastHand = 0;

addEventListener("popstate", follow);
main.addEventListener("click", (event) => {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  if (link?.pathname !== "/replayer" || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  go(link.href);
});
follow();

async function findSources() {
  /** @type {Promise<TableSummary[]>} */
  const asked = api("/api/tables");
  const [own, tables] = await Promise.all([libraries(), asked]);
  const all = [...own, ...tables.map(({ id, title }) => ({ path: `tables/${id}`, title }))];
  const named = sourceInAddress();
  const isWatched = named && !isLibrary(named) && all.every(({ path }) => path !== named);
  return isWatched ? [...all, { path: named, title: "The table in your link" }] : all;
}

/** @param {string} address */
function go(address) {
  if (new URL(address, location.href).href !== location.href) history.pushState(null, "", address);
  follow();
}

async function follow() {
  const [address, source] = [location.href, sourceInAddress() ?? usual];
  const asked = new URLSearchParams(location.search);
  const hand = Number(asked.get("hand"));
  const chosen = isLibrary(source) ? chosenInAddress() : new URLSearchParams();
  const isListed = source === picker.source && `${chosen}` === `${picker.chosen}`;
  if (!isListed) await picker.show(source, chosen);
  const ways = hand
    ? await open(source, hand, chosen).catch((error) => toast(sentence(error)))
    : null;
  if (address !== location.href) return;
  const wasViewing = !viewer.element.hidden;
  [lobby.hidden, viewer.element.hidden] = [!!ways, !ways];
  if (ways) {
    lastHand = hand;
    fill(viewer.links, ways.links);
    fill(viewer.remarks, ways.remarks).hidden = !ways.remarks;
    scrollTo(0, 0);
    viewer.focus();
    if (asked.has("review")) {
      const [seat, event] = [Number(asked.get("review")), Number(asked.get("event"))];
      await viewer.review(seat, event).catch((error) => toast(sentence(error)));
    }
  } else if (wasViewing) {
    (picker.rowOf(lastHand)?.element.querySelector("a") ?? title).focus();
  } else if (`${chosen}` || !isLibrary(picker.source)) {
    picker.bringIntoView();
  }
}

/**
 * Put a hand on the felt, and return its star and note and the links that lead on from it.
 * @param {string} source
 * @param {number} hand
 * @param {URLSearchParams} chosen the search that it was found by
 */
async function open(source, hand, chosen) {
  /** @type {Promise<Neighbours>} */
  const beside = api(`/api/${source}/hands/${hand}/neighbours?${question(chosen)}`);
  const box = isLibrary(source) && remarksBox(source, hand, (now) => picker.rowOf(hand)?.show(now));
  const [{ older, newer }, remarks] = await Promise.all([beside, box, viewer.open(source, hand)]);
  // The next hand is the one below, unless the list runs back in time.
  const runsBack = ["-added", "-date", "-number"].includes(chosen.get("sort") ?? "-added");
  const [previous, next] = runsBack ? [older, newer] : [newer, older];
  /** @type {(text: string, name: string, to?: number) => HTMLElement} */
  const link = (text, name, to) => {
    const href = replayerLink(source, to, chosen);
    return el("a", { class: "button small", href, "aria-label": name }, text);
  };
  const links = [
    previous && link("‹", "Previous hand", previous),
    link("All", "All hands"),
    next && link("›", "Next hand", next),
  ];
  return { links, remarks };
}
