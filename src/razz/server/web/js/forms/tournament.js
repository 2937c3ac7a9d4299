/** The settings of a tournament: entry, prizes and levels. */

import { chips, el, fill } from "../dom.js";
import { fold, number, pills, stakeNames } from "./choices.js";
import { button, field, numberInput, REPEATS, row } from "./fields.js";

/**
 * @import { Level, TournamentSettings } from "../protocol.js"
 * @import { Server } from "./server.js"
 */

/**
 * @param {Server["tournaments"]} presets
 * @param {string} betting
 * @param {TournamentSettings} start
 */
export function tournamentFields(presets, betting, start) {
  let [entry, levels] = [entryFields(start), levelFields(start.levels, betting)];
  const folds = el("div", null, entry.node, levels.node);

  /** @param {string} title */
  function choose(title) {
    const preset = presets.find((each) => each.title === title)?.tournament ?? start;
    // What the host typed for entry and prizes outlives a change of pace.
    entry = entryFields({ ...preset, ...entry.read(), stack: preset.stack });
    levels = levelFields(preset.levels, betting);
    fill(folds, entry.node, levels.node);
  }

  const same = JSON.stringify(start.levels);
  const match = presets.find((preset) => JSON.stringify(preset.tournament.levels) === same);
  const options = presets.map(({ title }) => [title, title]);
  if (!match) options.push(["", "Custom"]);
  return {
    main: [pills("Pace", options, match?.title ?? "", choose)],
    folds: [folds],
    stakes: () => ({}),
    read: () => ({ tournament: { ...entry.read(), levels: levels.read() } }),
  };
}

/** @param {TournamentSettings} start */
function entryFields(start) {
  const [buyIn, stack] = [numberInput(start.buy_in), numberInput(start.stack)];
  const [rebuys, late] = [numberInput(start.rebuy_levels), numberInput(start.late_levels)];
  const payouts = el("input", { value: start.payouts.join(", ") });
  const shares = () => payouts.value.match(/[^\s,/%]+/g)?.map(Number) ?? [];
  const { node } = fold(
    "Entry and prizes",
    () => `${chips(number(buyIn))} for ${chips(number(stack))} chips`,
    row(field("Buy-in", buyIn), field("Starting chips", stack)),
    field("Payouts", payouts, "Percentages from first place down, such as 50, 30, 20."),
    row(
      field("Levels of rebuys", rebuys, "0 for none."),
      field("Levels of late entry", late, "0 for none."),
    ),
  );
  const read = () => ({
    buy_in: number(buyIn),
    stack: number(stack),
    payouts: shares(),
    rebuy_levels: number(rebuys),
    late_levels: number(late),
  });
  return { node, read };
}

/**
 * @param {Level[]} start
 * @param {string} betting
 */
function levelFields(start, betting) {
  const levels = structuredClone(start);
  /** @type {[keyof Level, string][]} */
  const columns = [...stakeNames(betting), ["minutes", "Minutes"]];

  /** @type {(level: Level, index: number) => HTMLElement} */
  const levelRow = (level, index) => {
    const cells = columns.map(([key, label]) => {
      const input = numberInput(level[key]);
      input.ariaLabel = `${label}, level ${index + 1}`;
      input.oninput = () => Object.assign(level, { [key]: number(input) });
      return el("td", null, input);
    });
    return el("tr", null, el("th", { scope: "row" }, index + 1), cells);
  };

  /** @param {Level[]} next */
  function resize(next) {
    if (!next.length) return;
    levels.splice(0, levels.length, ...next);
    fill(body, levels.map(levelRow));
    refresh();
  }

  function summarize() {
    const lengths = new Set(levels.map((level) => level.minutes));
    return lengths.size > 1 ? `${levels.length}` : `${levels.length} of ${[...lengths]} min`;
  }

  const head = ["Level", ...columns.map(([, label]) => label)].map((each) => el("th", null, each));
  const body = el("tbody", null, levels.map(levelRow));
  const { node, refresh } = fold(
    "Levels",
    summarize,
    el("table", { class: "level-editor" }, el("thead", null, el("tr", null, head)), body),
    row(
      button(
        "Add a level",
        () => resize([...levels, ...structuredClone(levels.slice(-1))]),
        REPEATS,
      ),
      button("Drop the last", () => resize(levels.slice(0, -1)), REPEATS),
    ),
  );
  return { node, read: () => levels };
}
