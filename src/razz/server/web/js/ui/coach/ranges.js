/** What the coach puts each opponent on, in words and on the grid, and the ways to change that. */

import { rankFace } from "../card.js";
import { el, fill, percent } from "../dom.js";
import { field, row, select, sentence } from "../forms/fields.js";
import { RANKS, selectable } from "../strategy/grid.js";

/** @import { Hint, Opponent, Reading } from "../../protocol/coach.js" */

/**
 * @typedef {object} RangeOptions
 * @property {string[]} [names] by seat
 * @property {(reading: Reading) => Promise<unknown>} [onReading] asks again, and redraws the advice
 */

const STYLES = /** @type {const} */ (["tight", "ordinary", "loose"]);

/** Advice is redrawn for each decision and each reading, and these carry over. */
const kept = { isOpen: false, seat: -1 };

document.head.prepend(el("link", { rel: "stylesheet", href: "/static/css/ui/ranges.css" }));

/**
 * @param {Hint} hint
 * @param {RangeOptions} options
 */
export function ranges({ opponents, reading }, { names, onReading }) {
  const body = el("div");
  const changes = [reading.style !== "ordinary" && reading.style, reading.limps && "may limp"];
  const note = [...changes, opponents.some(({ written }) => written) && "your range"];
  const summary = el(
    "summary",
    null,
    "Their likely hands",
    el("span", { class: "muted" }, note.filter(Boolean).join(", ")),
  );
  const props = { class: "put-on", open: kept.isOpen, "aria-live": "off" };
  const details = el("details", props, summary, body);
  details.ontoggle = () => {
    kept.isOpen = details.open;
  };

  const titles = opponents.map((each) => [each.seat, titleOf(each, names)]);
  const who = select(titles, kept.seat);
  const one = el("div");
  const change = onReading && changer(reading, onReading, body);
  const draw = () => {
    const opponent = opponents[who.selectedIndex];
    if (!opponent) return;
    const words = el("p", { "data-terms": true }, opponent.words);
    fill(one, words, change && rangeForm(opponent, reading, change), weightGrid(opponent));
  };
  who.onchange = () => {
    kept.seat = Number(who.value);
    draw();
  };
  draw();
  const chosen = opponents.length > 1 ? field("Opponent", who) : el("b", null, titles[0]?.[1]);
  fill(body, change && row(...styleFields(reading, change)), chosen, one);
  return details;
}

/** @type {(opponent: Opponent, names?: string[]) => string} */
function titleOf({ seat, board }, names) {
  const cards = [...board].map(rankFace).join("-");
  return names?.[seat] ? `${names[seat]}, showing ${cards}` : `Showing ${cards}`;
}

/** @typedef {(changes: Partial<Reading>, control: HTMLElement) => Promise<void>} Change */

/**
 * Ask again with a changed reading. The focus returns to the same control of the new advice.
 * @param {Reading} reading
 * @param {NonNullable<RangeOptions["onReading"]>} onReading
 * @param {HTMLElement} body
 * @returns {Change}
 */
const changer = (reading, onReading, body) => async (changes, control) => {
  const status = el("p", { class: "muted", role: "status" }, "Thinking…");
  body.querySelector("[role=status], [role=alert]")?.remove();
  control.closest(".row, form")?.after(status);
  try {
    await onReading({ ...reading, ...changes });
    const twin = document.querySelector(`.put-on [name=${control.getAttribute("name")}]`);
    if (twin instanceof HTMLElement) twin.focus({ preventScroll: true });
    status.remove();
  } catch (error) {
    status.replaceWith(el("p", { class: "refusal", role: "alert" }, sentence(error)));
  }
};

/** @type {(reading: Reading, change: Change) => HTMLElement[]} */
function styleFields(reading, change) {
  const labels = STYLES.map((each) => [each, each.charAt(0).toUpperCase() + each.slice(1)]);
  const style = select(labels, reading.style);
  style.name = "style";
  style.onchange = () => change({ style: STYLES[style.selectedIndex] ?? "ordinary" }, style);
  const firstIn = [
    ["no", "No limps"],
    ["yes", "May limp"],
  ];
  const limps = select(firstIn, reading.limps ? "yes" : "no");
  limps.name = "limps";
  limps.onchange = () => change({ limps: limps.value === "yes" }, limps);
  return [field("Read them as", style), field("When first in", limps)];
}

/** @type {(opponent: Opponent, reading: Reading, change: Change) => HTMLElement} */
function rangeForm({ seat }, { ranges: written }, change) {
  const box = el("input", {
    name: "range",
    value: written.find((range) => range.seat === seat)?.text,
    placeholder: "A2, A3, [8-][8-]",
    maxlength: 500,
    autocomplete: "off",
    spellcheck: "false",
  });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    kept.seat = seat;
    const [text, others] = [box.value.trim(), written.filter((range) => range.seat !== seat)];
    void change({ ranges: text ? [...others, { seat, text }] : others }, box);
  };
  return el("form", { onsubmit }, field("Or write the down cards", box), el("button", null, "Use"));
}

/** @param {Opponent} opponent */
function weightGrid({ grid, board }) {
  const cells = RANKS.map((first, down) =>
    RANKS.map((second, across) => {
      const pair = down > across ? first + second : second + first;
      const weight = grid[pair];
      if (weight === undefined) return el("td", { "aria-label": `${pair}: can't be dealt` });
      const props = { "data-down": pair, "aria-label": `${pair}: weight ${percent(weight, 0)}` };
      const cell = el("td", { ...props, class: weight > 0.55 && "heavy" }, pair);
      cell.style.setProperty("--weight", String(weight));
      return cell;
    }),
  );
  const seventh = board.length === 4 ? " Of three down cards, the best two count." : "";
  const caption = el("small", null, `The brighter, the likelier.${seventh}`);
  const tell = (/** @type {string} */ pair) =>
    fill(caption, `${pair} has ${percent(grid[pair] ?? 0, 0)} of the likeliest hand's weight.`);
  const table = selectable(cells, Object.keys(grid)[0], tell);
  return el("div", { class: "range-grid" }, table, caption);
}
