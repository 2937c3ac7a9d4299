/** A range on the grid, where each hand's weight can be seen and changed. */

import { api } from "../../api.js";
import { rankFace } from "../../ui/card.js";
import { el, fill, percent } from "../../ui/dom.js";
import { openDialog } from "../../ui/forms/dialog.js";
import { button, field, form, note, row, select } from "../../ui/forms/fields.js";
import { RANKS, selectable } from "../../ui/strategy/grid.js";

/** @import { RangeRequest, RangeWeights } from "../../protocol/solver.js" */

/** @type {(request: RangeRequest) => Promise<RangeWeights>} */
const askWeights = (request) => api("/api/solver/range", request);

/** @param {string[]} ranks */
const highestFirst = (ranks) => ranks.sort((a, b) => RANKS.indexOf(b) - RANKS.indexOf(a)).join("");

/**
 * It throws if the range can't be read.
 * @param {string} name the player's
 * @param {string} text a written range or a code
 * @param {(code: string) => void} onChange
 */
export async function openRangeEditor(name, text, onChange) {
  const range = await askWeights({ text });
  const weights = new Map(range.downs.map((down, index) => [down, range.weights[index] ?? 0]));
  const brush = select([100, 75, 50, 25, 10].map((points) => [points / 100, `${points}%`]));
  const third = range.downs[0]?.length === 3 && select(RANKS.map((rank) => [rank, rankFace(rank)]));
  const holder = el("div", { class: "range-grid" });
  const draw = () => fill(holder, weightGrid(weights, third ? third.value : "", brush));
  /** @param {number} weight */
  const setAll = (weight) => {
    for (const down of range.downs) weights.set(down, weight);
    draw();
  };
  const submit = async () => {
    const edited = [...weights.values()];
    const isChanged = edited.some((weight, index) => weight !== range.weights[index]);
    if (isChanged) onChange((await askWeights({ text, weights: edited })).code);
    dialog.close();
  };
  if (third) third.onchange = draw;
  draw();
  const tools = el(
    "div",
    { class: "tools" },
    button("All", () => setAll(Number(brush.value))),
    button("None", () => setAll(0)),
  );
  const board = [...range.board].map(rankFace).join("-");
  const dialog = openDialog(
    `${name}'s range`,
    form(
      { label: "Use this range", submit, beside: tools },
      note(
        `Down cards, with ${board} showing. Press a hand to give it the weight, or take it out.`,
      ),
      row(field("Weight", brush), third && field("Other down card", third)),
      holder,
    ),
  );
}

/**
 * @param {Map<string, number>} weights by down ranks, which pressing a cell changes
 * @param {string} third on seventh street, the down card that is not on the grid
 * @param {HTMLSelectElement} brush
 */
function weightGrid(weights, third, brush) {
  /** @param {HTMLElement} cell */
  const draw = (cell) => {
    const down = cell.dataset.down ?? "";
    const weight = weights.get(down) ?? 0;
    cell.ariaLabel = `${down}: weight ${percent(weight, 0)}`;
    cell.classList.toggle("heavy", weight > 0.55);
    cell.style.setProperty("--weight", String(weight));
    cell.title = cell.ariaLabel;
  };
  /** @param {string} down */
  const press = (down) => {
    const weight = Number(brush.value);
    weights.set(down, Math.abs((weights.get(down) ?? 0) - weight) < 0.005 ? 0 : weight);
    for (const cell of cells.flat()) if (cell.dataset.down === down) draw(cell);
  };
  /** @type {HTMLElement[][]} */
  const cells = RANKS.map((first) =>
    RANKS.map((second) => {
      const down = highestFirst([first, second, ...third]);
      const onkeydown = (/** @type {KeyboardEvent} */ event) => {
        if (event.key !== " " && event.key !== "Enter") return;
        event.preventDefault();
        press(down);
      };
      const props = { "data-down": down, onclick: () => press(down), onkeydown };
      const cell = el("td", props, highestFirst([first, second]));
      draw(cell);
      return cell;
    }),
  );
  return selectable(cells, cells[0]?.[0]?.dataset.down, () => {});
}
