/** The parts of a tournament's lobby, which its own page and a table's Standings both show. */

import { chips, el } from "../dom.js";
import { note } from "../forms/fields.js";
import { figures } from "../panels/parts.js";
import { ordinal } from "./words.js";

/** @import { Lobby } from "../../protocol/tournaments.js" */

/** How often an open lobby asks again, for the stacks at tables that it is not watching. */
export const REFRESH_MS = 5000;

/**
 * @param {Lobby} lobby
 * @param {number | null} myId
 */
export function standings({ standings, tables, settings, status }, myId) {
  if (!standings.length) return note("Nobody has entered yet.");
  const hasTables = tables.length > 1 && status !== "ended";
  const hasPlaces = standings.some(({ place }) => place);
  const hasPrizes = standings.some(({ prize }) => prize);
  const hasBounties = Boolean(settings.tournament?.bounty);
  const rows = standings.map(({ name, stack, table, place, prize, bounties }) => [
    name,
    hasTables && (table ?? "–"),
    stack ? chips(stack) : "Out",
    hasPlaces && (place ? ordinal(place) : "–"),
    hasPrizes && (prize ? chips(prize) : "–"),
    hasBounties && (bounties ? chips(bounties) : "–"),
  ]);
  const more = ["Chips", hasPlaces && "Place", hasPrizes && "Prize", hasBounties && "Bounties"];
  const mine = standings.findIndex((player) => player.id === myId);
  return figures(["Player", hasTables && "Table", ...more], rows, mine);
}

/**
 * How a player who is still in stands, which a long list would hide.
 * @param {Lobby} lobby
 * @param {number | null} myId
 */
export function ownRank({ standings, status }, myId) {
  const mine = standings.find(({ id }) => id === myId)?.stack;
  if (!mine || status === "waiting" || status === "ended") return null;
  const rank = 1 + standings.filter(({ stack }) => stack > mine).length;
  return note(`You are ${ordinal(rank)} by chips.`);
}

/** @param {Lobby} lobby */
export function prizes({ tournament, settings }) {
  if (!tournament || !settings.tournament) return [];
  const { buy_in, stack, bounty, payouts } = settings.tournament;
  const each = tournament.prizes.map((prize, n) => `${ordinal(n + 1)}\u00a0${chips(prize)}`);
  return [
    el("p", null, each.join(" · ")),
    note(`An entry costs ${chips(buy_in)}, for ${chips(stack)} chips.`),
    bounty > 0 && note(`Of that, ${chips(bounty)} is a bounty, which a knockout wins.`),
    tournament.open && !payouts && note("More places are paid as the field grows."),
    tournament.open && note("Places and prizes are settled once nobody else can enter or rebuy."),
  ];
}

/** @param {Lobby} lobby */
export const poolTitle = ({ tournament }) =>
  `Prize pool${tournament?.open ? " so far" : ""}: ${chips(tournament?.pool ?? 0)}`;

/** @param {Lobby} lobby */
export function levels({ settings, tournament }) {
  if (!tournament || !settings.tournament) return [];
  const { rebuy_levels, late_levels, add_on, break_every, break_minutes } = settings.tournament;
  const limit = settings.rules.betting === "limit";
  const rows = settings.tournament.levels.map((level, index, all) => [
    index + 1,
    chips(level.ante),
    chips(level.bring_in),
    limit && `${chips(level.small_bet)} / ${chips(level.big_bet)}`,
    index + 1 < all.length ? level.minutes : "–",
  ]);
  const every = break_every > 1 ? `${break_every} levels` : "level";
  return [
    rebuy_levels > 0 && note(`Rebuys last through level ${rebuy_levels}.`),
    add_on && note(`Then an add-on gives ${chips(add_on.chips)} chips for ${chips(add_on.price)}.`),
    late_levels > 0 && note(`Late entry lasts through level ${late_levels}.`),
    break_every > 0 && note(`There is a break of ${break_minutes} min after every ${every}.`),
    figures(["Level", "Ante", "Bring-in", limit && "Bets", "Min"], rows, tournament.level - 1),
  ];
}

/**
 * A link to watch a table. It opens a new tab for a player, whose own must go on calling them.
 * @param {Lobby} lobby
 * @param {Lobby["tables"][0]} table
 * @param {number | null} myId
 */
export function watchLink(lobby, { id, number }, myId) {
  const own = lobby.standings.find((player) => player.id === myId)?.table;
  const target = own && own !== number ? "_blank" : null;
  const label = own === number ? `Table ${number} (yours)` : `Table ${number}`;
  return el("a", { class: "button small", href: `/t/${id}`, target }, label);
}
