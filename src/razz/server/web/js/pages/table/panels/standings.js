/** A tournament's places, prizes and levels. */

import { chips, el } from "../../../ui/dom.js";
import { openDialog } from "../../../ui/forms/dialog.js";
import { note } from "../../../ui/forms/fields.js";
import { figures, live } from "../../../ui/panels/parts.js";

/** @import { Room } from "../room.js" */

const SUFFIXES = { one: "st", two: "nd", few: "rd", zero: "th", many: "th", other: "th" };
const ordinals = new Intl.PluralRules("en", { type: "ordinal" });

/** @param {number} place */
const ordinal = (place) => place + SUFFIXES[ordinals.select(place)];

/** @param {Room} room */
function places({ table, me }) {
  const entrants = table.players.filter((player) => player.seat !== null || player.out);
  entrants.sort((a, b) => (a.place ?? 0) - (b.place ?? 0) || b.stack - a.stack);
  const rows = entrants.map(({ name, stack, place, prize }) => [
    name,
    stack ? chips(stack) : "Out",
    place ? ordinal(place) : "–",
    prize ? chips(prize) : "–",
  ]);
  const mine = entrants.findIndex((player) => player.id === me?.id);
  const node = figures(["Player", "Chips", "Place", "Prize"], rows, mine);
  node.classList.add("players");
  return node;
}

/** @param {Room} room */
function structure({ table: { settings, tournament } }) {
  if (!tournament || !settings.tournament) return [];
  const { levels, rebuy_levels, late_levels } = settings.tournament;
  const limit = settings.rules.betting === "limit";
  const rows = levels.map((level, index) => [
    index + 1,
    chips(level.ante),
    chips(level.bring_in),
    limit && `${chips(level.small_bet)} / ${chips(level.big_bet)}`,
    index + 1 < levels.length ? level.minutes : "–",
  ]);
  const prizes = tournament.prizes.map((prize, n) => `${ordinal(n + 1)} ${chips(prize)}`);
  return [
    el("h3", null, `Prize pool${tournament.open ? " so far" : ""}: ${chips(tournament.pool)}`),
    el("p", null, prizes.join(" · ")),
    tournament.open && note("Places and prizes are settled once nobody else can enter or rebuy."),
    el("h3", null, "Levels"),
    rebuy_levels > 0 && note(`Rebuys last through level ${rebuy_levels}.`),
    late_levels > 0 && note(`Late entry lasts through level ${late_levels}.`),
    figures(["Level", "Ante", "Bring-in", limit && "Bets", "Min"], rows, tournament.level - 1),
  ];
}

/** @param {Room} room */
export function openStandings(room) {
  const content = live(() => [places(room), structure(room)]);
  openDialog("Standings", content);
}
