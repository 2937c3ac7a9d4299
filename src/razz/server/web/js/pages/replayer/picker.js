/** The hands in one library or table, newest first, with what can be done to them all. */

import { api } from "../../api.js";
import { cardElement, rankFace } from "../../ui/card.js";
import { chips, el, fill } from "../../ui/dom.js";
import { button, field, note, select, sentence } from "../../ui/forms/fields.js";
import { signedText } from "../../ui/histories/money.js";
import { addToLibrary, downloads, isLibrary, replayerLink } from "../../ui/histories/sources.js";
import { confirm } from "../../ui/panels/parts.js";

/** @import { HandSummary } from "../../protocol/card-room.js" */
/** @import { HandRow, LibrarySize } from "../../protocol/libraries.js" */

const PAGE = 50;

export class Picker {
  source = "";
  /** @type {number[]} the hands listed */
  #numbers = [];
  #choice;
  #list = el("ol", { class: "hand-rows" });
  #status = el("p", { class: "muted", role: "status" });
  #tools = el("div", { class: "actions" });
  #older = button("Older hands", async () => (await this.#addPage())?.querySelector("a")?.focus());
  element = el("section", { class: "box", "aria-label": "Past hands" });

  /**
   * @param {import("../../ui/histories/sources.js").Source[]} sources
   * @param {(address: string) => void} go
   */
  constructor(sources, go) {
    this.#choice = select(sources.map(({ path, title }) => [path, title]));
    this.#choice.addEventListener("change", () => go(replayerLink(this.#choice.value)));
    const from = field("Hands from", this.#choice);
    fill(this.element, from, this.#tools, this.#status, this.#list, this.#older);
  }

  /** @param {string} source */
  async show(source) {
    this.source = source;
    this.#choice.value = source;
    this.#numbers = [];
    for (const part of [this.#list, this.#tools, this.#status]) fill(part);
    this.#older.hidden = true;
    try {
      await this.#addPage();
      const tools = this.#numbers.length
        ? await this.#toolsFor(source)
        : [note("No hands here yet.")];
      if (source === this.source) fill(this.#tools, tools);
    } catch (error) {
      fill(this.#status, sentence(error));
    }
  }

  /** @param {string} source */
  async #toolsFor(source) {
    if (!isLibrary(source)) return [...downloads(source), addToLibrary(source, this.#status)];
    /** @type {LibrarySize} */
    const { hands, most_hands } = await api(`/api/${source}`);
    const count = `${chips(hands)} ${hands === 1 ? "hand" : "hands"}`;
    const empty = async () => {
      await api(`/api/${source}/empty`, {});
      await this.show(source);
    };
    const ask = () => confirm(`Delete ${count}?`, "Your files are not touched.", "Delete", empty);
    return [
      note(count, most_hands && `, of at most ${chips(most_hands)}`),
      el("a", { class: "button small", href: `/stats?from=${source}` }, "Stats"),
      button("Delete all", ask, { class: "small quiet" }),
    ];
  }

  async #addPage() {
    const [source, numbers] = [this.source, this.#numbers];
    const before = numbers.length ? `?before=${numbers.at(-1)}` : "";
    /** @type {(HandSummary | HandRow)[]} */
    const page = await api(`/api/${source}/hands${before}`);
    if (numbers !== this.#numbers) return null;
    const items = page.map((row) => {
      const [number, parts] = "id" in row ? [row.id, imported(row)] : [row.number, played(row)];
      numbers.push(number);
      return el("li", null, el("a", { href: replayerLink(source, number) }, parts));
    });
    this.#list.append(...items);
    this.#older.hidden = page.length < PAGE;
    return items[0];
  }
}

/** @type {(title: string, ...details: (string | null | undefined)[]) => HTMLElement} */
const words = (title, ...details) =>
  el("span", null, el("b", null, title), el("small", null, details.filter(Boolean).join(" · ")));

/** @param {HandSummary} row */
function played({ number, time, summary }) {
  return [el("span"), words(`Hand ${number}`, when(new Date(time * 1000).toISOString()), summary)];
}

/**
 * A hand's time by this browser's clock, as in the stats. With no zone or hour, as written.
 * @param {string} time in ISO form
 */
function when(time) {
  const hasZone = /T.*[Z+-]/.test(time);
  // Swedish writes dates as ISO does.
  const local = hasZone ? new Date(time).toLocaleString("sv") : time.replace("T", " ");
  return local.slice(0, "2024-03-01 12:00".length);
}

/** @param {HandRow} row */
function imported(row) {
  const { site, time, stakes, names, player, cards, net, currency } = row;
  if (player === null) return withoutHero(row);
  return [
    el("span", { class: "read" }, cards.slice(0, 3).map(cardElement)),
    words(stakes, site, time && when(time), `${names.length} players`, player),
    net !== null && signedText(net, currency),
  ];
}

/**
 * A row for a hand with no cards or result of one's own, which leads with the door cards.
 * @param {HandRow} row
 */
function withoutHero({ hand, site, event, time, stakes, names, doors }) {
  const seats = names.map((name, seat) => `${name} (${rankFace(doors[seat]?.[0] ?? "?")})`);
  const details = [hand && `#${hand}`, stakes, time && when(time), site, event];
  return [el("span"), words(seats.join(", "), ...details)];
}
