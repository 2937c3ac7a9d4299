/** The settings of a tournament: entry, prizes and levels. */

import { el, fill } from "../dom.js";
import { readFrom } from "../forms/field-errors.js";
import { button, field, note, numberInput, row, wholeNumber } from "../forms/fields.js";
import { readPercentages, readWholeMoney } from "../forms/numbers.js";
import { ask } from "../panels/parts.js";
import { fold, pills } from "./choices.js";
import { levelFields } from "./levels.js";

/** @import { Server } from "../../protocol/card-room.js" */
/** @import { Table, TournamentSettings } from "../../protocol/table.js" */

/**
 * @typedef {Server["tournaments"][0]} Pace
 */

/**
 * The pace and the betting change only the levels, and the host is asked before edited ones go.
 * @param {Pace[]} presets
 * @param {string} betting
 * @param {TournamentSettings} start
 * @param {Table["status"]} [status] an open table's
 */
export function tournamentFields(presets, betting, start, status) {
  const entry = entryFields(start, status);
  const extras = extraFields(start, status);
  const levels = levelFields(start.levels, drawPaces);
  const main = el("div");
  const paces = () => presets.filter((preset) => preset.betting === betting);
  const paceInUse = () => presets.find((preset) => levels.holds(preset.tournament.levels));

  function drawPaces() {
    const current = paces().find((pace) => pace === paceInUse());
    const options = paces().map(({ title }) => [title, title]);
    if (!current) options.push(["", "Custom"]);
    const hadFocus = main.contains(document.activeElement);
    const choose = (/** @type {string} */ title) => offer(paces().find((p) => p.title === title));
    fill(main, pills("Pace", options, current?.title ?? "", choose));
    if (hadFocus) /** @type {HTMLElement} */ (main.querySelector(":checked")).focus();
  }

  /** @param {Pace | undefined} pace */
  function offer(pace) {
    if (!pace) return;
    const adopt = () => {
      levels.replace(pace.tournament.levels);
      entry.suggestStack(pace.tournament.stack);
    };
    if (paceInUse()) {
      adopt();
      drawPaces();
    } else {
      askToReplace(pace, adopt).addEventListener("close", drawPaces);
    }
  }

  /** @param {string} chosen */
  function setBetting(chosen) {
    if (chosen === betting) return;
    betting = chosen;
    levels.setBetting(betting);
    offer(paces().find((pace) => pace.title === paceInUse()?.title) ?? paces()[0]);
  }

  levels.setBetting(betting);
  drawPaces();
  return {
    main: [main],
    folds: [entry.node, extras.node, levels.node],
    setBetting,
    stakes: () => ({}),
    read: () => ({ tournament: { ...entry.read(), ...extras.read(), levels: levels.read() } }),
  };
}

/**
 * @param {Pace} pace
 * @param {() => void} replace
 */
function askToReplace({ title, betting }, replace) {
  const beside = button("Keep my levels", () => dialog.close());
  /** @type {HTMLDialogElement} */
  const dialog = ask(
    "Replace your levels?",
    { label: "Replace levels", tone: "danger", submit: replace, beside },
    note(`You have edited the levels. The ${title} ones for ${betting} can take their place.`),
    note("The buy-in, prizes and rebuys stay as they are."),
  );
  return dialog;
}

/**
 * @param {TournamentSettings} start
 * @param {Table["status"]} [status]
 */
function entryFields(start, status) {
  const buyIn = numberInput(start.buy_in, "buy_in");
  const stack = numberInput(start.stack, "stack");
  const rebuys = numberInput(start.rebuy_levels, "rebuy_levels");
  const late = numberInput(start.late_levels, "late_levels");
  const payouts = el("input", { value: start.payouts?.join(", "), "data-field": "payouts" });
  const most = numberInput(start.most_entrants ?? "", "most_entrants");
  payouts.placeholder = "By the size of the field";
  most.placeholder = "One table";
  const hasStarted = Boolean(status) && status !== "waiting";
  buyIn.disabled = stack.disabled = hasStarted;
  const { node, refresh } = fold(
    "Entry and prizes",
    () => `${buyIn.value} for ${stack.value} chips`,
    row(field("Buy-in", buyIn), field("Starting chips", stack)),
    hasStarted && el("small", null, "These two are fixed, now that play has started."),
    field("Most entrants", most, "Up to 200, on as many tables as they need. Empty for one table."),
    field("Payouts", payouts, "Percentages from first place down, such as 50, 30, 20, or empty."),
    row(
      field("Levels of rebuys", rebuys, "0 for none."),
      field("Levels of late entry", late, "0 for none."),
    ),
  );

  let isStackChosen = Boolean(status);
  stack.addEventListener("input", () => {
    isStackChosen = true;
  });
  return {
    node,
    /** @param {number} chips a pace's stack, for a new table whose host has typed none */
    suggestStack(chips) {
      if (isStackChosen) return;
      stack.value = `${chips}`;
      refresh();
    },
    read: () => ({
      buy_in: readFrom(buyIn, readWholeMoney),
      stack: wholeNumber(stack),
      most_entrants: most.value.trim() ? wholeNumber(most) : null,
      payouts: payouts.value.trim() ? readFrom(payouts, readPercentages) : null,
      rebuy_levels: wholeNumber(rebuys),
      late_levels: wholeNumber(late),
    }),
  };
}

/**
 * @param {TournamentSettings} start
 * @param {Table["status"]} [status]
 */
function extraFields(start, status) {
  const bounty = numberInput(start.bounty, "bounty");
  const addOn = numberInput(start.add_on?.chips ?? 0, "add_on.chips");
  const price = numberInput(start.add_on?.price ?? start.buy_in, "add_on.price");
  const every = numberInput(start.break_every, "break_every");
  const minutes = numberInput(start.break_minutes, "break_minutes");
  bounty.disabled = Boolean(status) && status !== "waiting";
  const boxes = Object.entries({ Bounty: bounty, "Add-on": addOn, Breaks: every });
  const inUse = () => boxes.filter(([, box]) => /[1-9]/.test(box.value)).map(([name]) => name);
  const { node } = fold(
    "Extras",
    () => inUse().join(", ") || "No bounty, add-on or breaks",
    field("Bounty", bounty, "The part of each buy-in that a knockout wins. 0 for none."),
    row(field("Add-on chips", addOn, "0 for none."), field("Add-on price", price)),
    el("small", null, "The add-on is offered once, when rebuys close."),
    row(field("Levels to a break", every, "0 for none."), field("Break (min)", minutes)),
  );

  function read() {
    const chips = wholeNumber(addOn);
    return {
      bounty: readFrom(bounty, readWholeMoney),
      add_on: chips ? { chips, price: readFrom(price, readWholeMoney) } : null,
      break_every: wholeNumber(every),
      break_minutes: wholeNumber(minutes),
    };
  }

  return { node, read };
}
