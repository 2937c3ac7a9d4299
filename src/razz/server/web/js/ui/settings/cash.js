/** The settings of a cash game: its stakes and buy-ins. */

import { el } from "../dom.js";
import { field, numberInput, row, wholeNumber } from "../forms/fields.js";
import { fold, pills, stakeNames } from "./choices.js";

/** @import { Server } from "../../protocol/card-room.js" */

/**
 * @import { Stakes } from "./server.js"
 * @param {Server["stakes"]} presets
 * @param {string} betting
 * @param {Stakes} start
 */
export function cashFields(presets, betting, start) {
  const names = stakeNames(betting);
  const stakes = names.map(([key, label]) => ({ key, label, input: numberInput(start[key]) }));
  const least = numberInput(start.min_buy_in, "min_buy_in");
  const most = numberInput(start.max_buy_in, "max_buy_in");
  const custom = row(...stakes.map(({ label, input }) => field(label, input)));
  custom.dataset.field = "rules";
  const gist = el("p", { class: "muted hint" });
  const buyIns = fold(
    "Buy-in",
    () => `${least.value} to ${most.value} chips`,
    row(field("Least buy-in", least), field("Most buy-in", most)),
  );

  /** @param {Server["stakes"][0] | undefined} preset */
  function describe(preset) {
    custom.hidden = Boolean(preset);
    gist.hidden = !preset;
    gist.textContent = stakes.map(({ label, input }) => `${label} ${input.value}`).join(" · ");
  }

  /** @param {string} title */
  function choose(title) {
    const preset = presets.find((each) => each.title === title);
    if (preset) {
      for (const { key, input } of stakes) input.value = `${preset[key]}`;
      least.value = `${preset.min_buy_in}`;
      most.value = `${preset.max_buy_in}`;
      buyIns.refresh();
    }
    usual = preset?.usual_buy_in ?? usual;
    describe(preset);
  }

  const match = presets.find((preset) => names.every(([key]) => preset[key] === start[key]));
  const options = [...presets.map(({ title }) => [title, title]), ["", "Custom"]];
  let usual = match?.usual_buy_in ?? start.min_buy_in;
  describe(match);
  return {
    main: [pills("Stakes", options, match?.title ?? "", choose), gist, custom],
    folds: [buyIns.node],
    stakes: () => Object.fromEntries(stakes.map(({ key, input }) => [key, wholeNumber(input)])),
    /** The last preset's usual buy-in, as far as the limits that were typed allow. */
    usualBuyIn: () => Math.min(Math.max(usual, wholeNumber(least)), wholeNumber(most)),
    read: () => ({
      min_buy_in: wholeNumber(least),
      max_buy_in: wholeNumber(most),
      tournament: null,
    }),
  };
}
