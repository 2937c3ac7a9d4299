/** The form for a table's settings, used to open a table and to change one. */

import { el, fill } from "../dom.js";
import { cashFields } from "./cash.js";
import { pills } from "./choices.js";
import { field, row, select } from "./fields.js";
import { houseFields, moneyFields, seatFields } from "./house.js";
import { tournamentFields } from "./tournament.js";

/**
 * @import { Settings } from "../protocol.js"
 * @import { Server } from "./server.js"
 */

/** @type {Settings} */
const NEW_TABLE = {
  title: "Razz table",
  rules: {
    game: "razz",
    betting: "limit",
    ante: 1,
    bring_in: 3,
    small_bet: 10,
    big_bet: 20,
    cap: 4,
    uncap_heads_up: false,
    odd_chip: "roberts",
  },
  seats: 8,
  min_buy_in: 200,
  max_buy_in: 1000,
  clock: 30,
  time_bank: 60,
  approve_buy_ins: false,
  tracker: true,
  chip_value: null,
  currency: "$",
  tournament: null,
};

const KINDS = Object.entries({ cash: "Cash game", tournament: "Tournament" });
const STRUCTURES = Object.entries({ limit: "Limit", "pot-limit": "Pot-limit" });

/**
 * The fields that depend on the kind of table. They start from `start` if it has the same betting,
 * and otherwise from a preset.
 * @param {Server} server
 * @param {Settings} start
 * @param {string} kind
 * @param {string} betting
 */
function stakeFields(server, start, kind, betting) {
  const kept = betting === start.rules.betting;
  const paces = server.tournaments.filter((preset) => preset.betting === betting);
  const tournament = (kept && start.tournament) || paces[0]?.tournament;
  if (kind === "tournament" && tournament) return tournamentFields(paces, betting, tournament);
  const presets = server.stakes.filter((preset) => preset.betting === betting);
  const nearest = presets.find((preset) => preset.bring_in >= start.rules.bring_in);
  return cashFields(presets, betting, (!kept && nearest) || { ...start, ...start.rules });
}

/**
 * @param {Server} server
 * @param {Settings} [current] an open table's, which stays a cash game or a tournament
 */
export function settingsFields(server, current) {
  const start = current ?? NEW_TABLE;
  let kind = start.tournament ? "tournament" : "cash";
  let stakes = stakeFields(server, start, kind, start.rules.betting);
  const [seats, money, house] = [seatFields(start), moneyFields(start), houseFields(start)];
  const [main, folds] = [el("div", { class: "stack" }), el("div", { class: "folds" })];
  const title = el("input", { value: start.title });
  const games = server.games.map((each) => [each.name, each.title]);
  const game = select(games, start.rules.game);
  const betting = select(STRUCTURES, start.rules.betting);

  function show() {
    house.limitOnly.hidden = betting.value !== "limit";
    fill(main, stakes.main);
    fill(folds, stakes.folds, seats.node, money.node, house.node);
  }

  /** @param {string} chosen */
  function switchTo(chosen) {
    kind = chosen;
    stakes = stakeFields(server, start, kind, betting.value);
    show();
  }

  betting.onchange = () => switchTo(kind);
  game.onchange = () => {
    const usual = server.games[game.selectedIndex]?.betting;
    if (!usual || usual === betting.value) return;
    betting.value = usual;
    switchTo(kind);
  };
  show();

  const read = () => ({
    title: title.value,
    rules: { game: game.value, betting: betting.value, ...stakes.stakes(), ...house.rules() },
    ...stakes.read(),
    ...seats.read(),
    ...money.read(),
    ...house.read(),
  });
  const nodes = [
    !current && pills("Format", KINDS, kind, switchTo),
    row(field("Game", game), field("Betting", betting)),
    main,
    folds,
  ];
  return { title: field("Table name", title), nodes, read };
}
