/** The game and the stakes of a spot to study. Amounts stay as typed, for the server to read. */

import { api } from "../../api.js";
import { el } from "../dom.js";
import { field, select } from "../forms/fields.js";
import { selectWith } from "../forms/menus.js";
import { stakeNames } from "./choices.js";
import { askServer } from "./server.js";

/** @import { StakesPreset } from "../../protocol/charts.js" */

/** @typedef {{games: string[][], presets: StakesPreset[]}} Offered */

const BETTING = [
  ["limit", "Limit"],
  ["pot-limit", "Pot-limit"],
];
const OWN = "own";

/** @returns {Promise<Offered>} */
export async function askOffered() {
  /** @type {Promise<StakesPreset[]>} */
  const asked = api("/api/coach/presets");
  const [{ games }, presets] = await Promise.all([askServer(), asked]);
  return { games: games.map(({ name, title }) => [name, title]), presets };
}

/** @param {string} value */
export const amountInput = (value, placeholder = "") =>
  el("input", { inputmode: "decimal", autocomplete: "off", value, placeholder });

/**
 * @param {Offered} offered
 * @param {Record<string, string>} given the game, the betting and the amounts
 */
export function stakesFields({ games, presets }, given) {
  const game = selectWith(games, given.game ?? "");
  const betting = selectWith(BETTING, given.betting ?? "");
  const titles = presets.map(({ title }, place) => [place, title]);
  const preset = select([...titles, [OWN, "Your own"]]);
  const stakes = stakeNames("limit").map(([name, label]) => {
    const input = amountInput(given[name] ?? "");
    return { name, input, node: field(label, input) };
  });
  const inUse = () => stakes.slice(0, stakeNames(betting.value).length);

  function tidy() {
    for (const stake of stakes) stake.node.hidden = !inUse().includes(stake);
    const place = presets.findIndex(({ amounts }) =>
      inUse().every(({ name, input }) => Number(amounts[name]) === Number(input.value)),
    );
    preset.value = place < 0 ? OWN : String(place);
  }

  preset.addEventListener("change", () => {
    const amounts = presets[Number(preset.value)]?.amounts;
    for (const { name, input } of stakes) input.value = amounts?.[name] ?? input.value;
  });
  for (const control of [betting, ...stakes.map(({ input }) => input)]) {
    control.addEventListener("change", tidy);
  }
  tidy();

  return {
    game: field("Game", game),
    betting: field("Betting", betting),
    preset: field("Stakes", preset),
    amounts: stakes.map(({ node }) => node),
    rules: () => ({ game: game.value, betting: betting.value }),
    /** @returns {Record<string, string>} */
    read: () => Object.fromEntries(inUse().map(({ name, input }) => [name, input.value.trim()])),
  };
}
