/** The settings of a cash game: its stakes and buy-ins. */

import { chips, el } from "../dom.js";
import { fold, number, pills, stakeNames } from "./choices.js";
import { field, numberInput, row } from "./fields.js";

/**
 * @import { Preset, Stakes } from "./server.js"
 * @param {(Preset & Stakes)[]} presets
 * @param {string} betting
 * @param {Stakes} start
 */
export function cashFields(presets, betting, start) {
  const names = stakeNames(betting);
  const stakes = names.map(([key, label]) => ({ key, label, input: numberInput(start[key]) }));
  const [least, most] = [numberInput(start.min_buy_in), numberInput(start.max_buy_in)];
  const custom = row(...stakes.map(({ label, input }) => field(label, input)));
  const gist = el("p", { class: "muted hint" });
  const buyIns = fold(
    "Buy-in",
    () => `${chips(number(least))} to ${chips(number(most))} chips`,
    row(field("Least buy-in", least), field("Most buy-in", most)),
  );

  /** @param {(Preset & Stakes) | undefined} preset */
  function describe(preset) {
    custom.hidden = Boolean(preset);
    gist.hidden = !preset;
    gist.textContent = stakes.map(({ label, input }) => `${label} ${input.value}`).join(" · ");
  }

  /** @param {string} title */
  function choose(title) {
    const preset = presets.find((each) => each.title === title);
    if (preset) {
      for (const { key, input } of stakes) input.valueAsNumber = preset[key];
      least.valueAsNumber = preset.min_buy_in;
      most.valueAsNumber = preset.max_buy_in;
      buyIns.refresh();
    }
    describe(preset);
  }

  const match = presets.find((preset) => names.every(([key]) => preset[key] === start[key]));
  const options = [...presets.map(({ title }) => [title, title]), ["", "Custom"]];
  describe(match);
  return {
    main: [pills("Stakes", options, match?.title ?? "", choose), gist, custom],
    folds: [buyIns.node],
    stakes: () => Object.fromEntries(stakes.map(({ key, input }) => [key, number(input)])),
    read: () => ({ min_buy_in: number(least), max_buy_in: number(most), tournament: null }),
  };
}
