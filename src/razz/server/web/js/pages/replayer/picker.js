/** The hands in one library or table, with what can be done to them all. A library's are searched. */

import { api } from "../../api.js";
import { chips, el, fill } from "../../ui/dom.js";
import { button, field, note, select, sentence } from "../../ui/forms/fields.js";
import { readMoney } from "../../ui/forms/numbers.js";
import { counted, withZone } from "../../ui/histories/filters.js";
import { addToLibrary, downloads, isLibrary, replayerLink } from "../../ui/histories/sources.js";
import { confirm } from "../../ui/panels/parts.js";
import { remarkOn } from "./remarks.js";
import { importedRow, playedRow } from "./rows.js";
import { searchForm } from "./search.js";

/** @import { HandSummary } from "../../protocol/card-room.js" */
/** @import { LibrarySize, Matches, Remark } from "../../protocol/libraries.js" */
/** @import { StatsChoices } from "../../protocol/stats.js" */

/** @typedef {Map<number, {element: HTMLElement, show: (remark: Remark) => void}>} Rows by hand */

const PAGE = 50;

/**
 * A search as the server takes it.
 * @param {URLSearchParams} chosen
 */
export function question(chosen) {
  const keys = withZone(chosen);
  for (const [key, typed] of chosen) {
    if (key.endsWith("_pot")) keys.set(key, readMoney(typed, "BB big bets"));
  }
  return keys;
}

export class Picker {
  source = "";
  chosen = new URLSearchParams();
  /** @type {Rows} */
  #rows = new Map();
  #choice;
  #list = el("ol", { class: "hand-rows" });
  #status = el("p", { class: "muted", role: "status" });
  #tools = el("div", { class: "actions" });
  #search = el("div");
  #more = button("More hands", async () => (await this.#addPage())?.querySelector("a")?.focus());
  element = el("section", { class: "box", "aria-label": "Past hands" });

  /**
   * @param {import("../../ui/histories/sources.js").Source[]} sources
   * @param {(address: string) => void} go
   */
  constructor(sources, go) {
    this.#choice = select(sources.map(({ path, title }) => [path, title]));
    this.#choice.addEventListener("change", () => go(replayerLink(this.#choice.value)));
    const from = field("Hands from", this.#choice);
    fill(this.element, from, this.#tools, this.#search, this.#status, this.#list, this.#more);
  }

  /**
   * @param {string} source
   * @param {URLSearchParams} chosen
   */
  async show(source, chosen) {
    [this.source, this.#choice.value] = [source, source];
    for (const part of [this.#list, this.#tools, this.#search, this.#status]) fill(part);
    const listed = this.#listAfresh(chosen);
    if (isLibrary(source)) await this.#offerSearch(source, chosen).catch((e) => this.#refuse(e));
    await listed;
    if (isLibrary(source) || source !== this.source) return;
    const tools = [...downloads(source), addToLibrary(source, this.#status)];
    fill(this.#tools, this.#rows.size ? tools : note("No hands here yet."));
  }

  /** Scroll to the hands, or their search, if they start out of sight, as they do on a phone. */
  bringIntoView() {
    const start = isLibrary(this.source) ? this.#search : this.element;
    if (this.#list.getBoundingClientRect().top > 0.8 * innerHeight) start.scrollIntoView();
  }

  /** @param {number} hand */
  rowOf(hand) {
    return this.#rows.get(hand);
  }

  /**
   * @param {string} source
   * @param {URLSearchParams} chosen
   */
  async #offerSearch(source, chosen) {
    /** @type {[Promise<LibrarySize>, Promise<StatsChoices>]} */
    const asked = [api(`/api/${source}`), api(`/api/${source}/choices`)];
    const [size, choices] = await Promise.all(asked);
    if (chosen !== this.chosen) return;
    fill(this.#tools, size.hands ? this.#toolsFor(source, size) : note("No hands here yet."));
    /** @param {URLSearchParams} now */
    const onChange = (now) => {
      if (`${now}` === `${this.chosen}` || !form.offsetParent) return;
      history.replaceState(null, "", replayerLink(source, undefined, now));
      this.#listAfresh(now);
    };
    const form = searchForm(choices, chosen, onChange);
    fill(this.#search, size.hands > 0 && form);
  }

  /**
   * @param {string} source
   * @param {LibrarySize} size
   */
  #toolsFor(source, { hands, most_hands }) {
    const count = counted(hands, "hand");
    const empty = async () => {
      await api(`/api/${source}/empty`, {});
      history.replaceState(null, "", replayerLink(source));
      await this.show(source, new URLSearchParams());
    };
    const warning = "Their stars and notes go too. Your files are not touched.";
    const ask = () => confirm(`Delete ${count}?`, warning, "Delete", empty);
    return [
      note(count, most_hands && `, of at most ${chips(most_hands)}`),
      el("a", { class: "button small", href: `/stats?from=${source}` }, "Stats"),
      button("Delete all", ask, { class: "small quiet" }),
    ];
  }

  /** @param {URLSearchParams} chosen */
  async #listAfresh(chosen) {
    [this.chosen, this.#rows, this.#more.hidden] = [chosen, new Map(), true];
    await this.#addPage().catch((error) => {
      if (chosen !== this.chosen) return;
      fill(this.#list);
      this.#refuse(error);
    });
  }

  /** @param {unknown} error */
  #refuse(error) {
    fill(this.#status, el("span", { class: "refusal" }, sentence(error)));
  }

  async #addPage() {
    const [rows, last] = [this.#rows, [...this.#rows.keys()].at(-1)];
    const ask = isLibrary(this.source) ? libraryPage : tablePage;
    const { page, total, said } = await ask(this.source, this.chosen, last);
    if (rows !== this.#rows) return null;
    if (!last) fill(this.#list);
    for (const [hand, row] of page) {
      rows.set(hand, row);
      this.#list.append(row.element);
    }
    fill(this.#status, said);
    this.#more.hidden = page.size < PAGE || rows.size === total;
    return [...page.values()][0]?.element;
  }
}

/** @typedef {(source: string, chosen: URLSearchParams, last?: number) => Promise<Page>} AskPage */
/** @typedef {{page: Rows, total?: number, said?: string}} Page */

/** @type {AskPage} */
async function tablePage(source, _, last) {
  /** @type {HandSummary[]} */
  const hands = await api(`/api/${source}/hands${last ? `?before=${last}` : ""}`);
  const link = (/** @type {number} */ hand) => replayerLink(source, hand);
  return { page: new Map(hands.map((row) => [row.number, playedRow(row, link(row.number))])) };
}

/** @type {AskPage} */
async function libraryPage(source, chosen, last) {
  const after = last ? `&after=${last}` : "";
  /** @type {Matches} */
  const { hands, rows, notes } = await api(`/api/${source}/search?${question(chosen)}${after}`);
  /** @type {Rows} */
  const page = new Map();
  for (const row of rows) {
    const save = (/** @type {boolean} */ starred) => remarkOn(source, row.id, { starred });
    page.set(row.id, importedRow(row, replayerLink(source, row.id, chosen), save));
  }
  const found = hands ? `Found ${counted(hands, "hand")}.` : "No hands match.";
  const isNarrowed = [...chosen.keys()].some((key) => key !== "sort");
  const unit = chosen.get("sort")?.endsWith("result") && "Results are compared in big bets.";
  return {
    page,
    total: hands,
    said: [isNarrowed && found, ...notes, unit].filter(Boolean).join(" "),
  };
}
