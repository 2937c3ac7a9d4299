/** The form for a table's settings, used to open a table and to change one. */

import { el, fill } from "../dom.js";
import { field, row, select } from "../forms/fields.js";
import { cashFields } from "./cash.js";
import { pills } from "./choices.js";
import { houseFields, moneyFields, seatFields, startFields } from "./house-rules.js";
import { tournamentFields } from "./tournament.js";

/** @import { Server } from "../../protocol/card-room.js" */
/** @import { Settings, Table } from "../../protocol/table.js" */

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
  starts_at: null,
  tournament: null,
};

/** A new tournament takes whoever comes, and pays as many places as suits their number. */
const ANY_FIELD = { most_entrants: 200, payouts: null };

const KINDS = Object.entries({ cash: "Cash game", tournament: "Tournament" });
const STRUCTURES = Object.entries({ limit: "Limit", "pot-limit": "Pot-limit" });

/**
 * A cash game's fields start from `start` if it has the same betting, and otherwise from a preset.
 * @param {Server} server
 * @param {Settings} start
 * @param {string} betting
 */
function cashFieldsFor(server, start, betting) {
  const presets = server.stakes.filter((preset) => preset.betting === betting);
  const nearest = presets.find((preset) => preset.bring_in >= start.rules.bring_in);
  const isKept = betting === start.rules.betting;
  return cashFields(presets, betting, (!isKept && nearest) || { ...start, ...start.rules });
}

/**
 * Each set of fields is made once, so that what was typed in it outlasts a change of mind.
 * @param {Server} server
 * @param {Table} [table] an open one, which stays a cash game or a tournament
 * @param {Settings} [saved] what a new table's fields start from
 */
export function settingsFields(server, table, saved) {
  const start = table?.settings ?? saved ?? NEW_TABLE;
  let kind = start.tournament ? "tournament" : "cash";
  const [seats, money, house] = [seatFields(start), moneyFields(start), houseFields(start)];
  const when = startFields(start, !table || table.status === "waiting");
  const [main, folds] = [el("div", { class: "stack" }), el("div", { class: "folds" })];
  const title = el("input", { value: start.title, "data-field": "title" });
  const games = server.games.map((each) => [each.name, each.title]);
  const game = select(games, start.rules.game);
  const betting = select(STRUCTURES, start.rules.betting);
  /** @type {Record<string, ReturnType<typeof cashFields>>} by betting */
  const cash = {};
  /** @type {ReturnType<typeof tournamentFields> | undefined} */
  let tournament;

  function stakeFields() {
    const pace = server.tournaments.find((preset) => preset.betting === betting.value);
    const terms = start.tournament ?? (pace && { ...pace.tournament, ...ANY_FIELD });
    if (kind === "tournament" && terms) {
      tournament ??= tournamentFields(server.tournaments, betting.value, terms, table?.status);
      tournament.setBetting(betting.value);
      return tournament;
    }
    const fields = cash[betting.value] ?? cashFieldsFor(server, start, betting.value);
    cash[betting.value] = fields;
    return fields;
  }

  let stakes = stakeFields();

  /** @param {string} chosen */
  function switchTo(chosen) {
    kind = chosen;
    stakes = stakeFields();
    house.limitOnly.hidden = betting.value !== "limit";
    fill(main, stakes.main);
    fill(folds, stakes.folds, when.node, seats.node, money.node, house.node);
  }

  betting.onchange = () => switchTo(kind);
  game.onchange = () => {
    const usual = server.games[game.selectedIndex]?.betting;
    if (!usual || usual === betting.value) return;
    betting.value = usual;
    switchTo(kind);
  };
  switchTo(kind);

  const read = () => ({
    title: title.value,
    rules: { game: game.value, betting: betting.value, ...stakes.stakes(), ...house.rules() },
    ...stakes.read(),
    ...when.read(),
    ...seats.read(),
    ...money.read(),
    ...house.read(),
  });
  const nodes = [
    !table && pills("Format", KINDS, kind, switchTo),
    row(field("Game", game), field("Betting", betting)),
    main,
    folds,
  ];
  /** The usual buy-in, or null in a tournament, where everyone gets the same chips. */
  const usualBuyIn = () => ("usualBuyIn" in stakes ? stakes.usualBuyIn() : null);
  return { title: field("Table name", title), nodes, read, usualBuyIn };
}
