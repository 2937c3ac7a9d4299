/** A season's leaderboards. The page's address says which season. */

import { api, download } from "../../api.js";
import { el } from "../../ui/dom.js";
import { button, note } from "../../ui/forms/fields.js";
import { confirm, figures } from "../../ui/panels/parts.js";
import { action, askName, change, inUnit, net, SMALL, section, tools } from "./parts.js";

/** @import { Child } from "../../ui/dom.js" */
/** @import { Club, Door, Leaderboard, Rank, Season } from "../../protocol/club.js" */

const chosen = () => new URLSearchParams(location.search).get("season") ?? "latest";
const query = () => `?season=${encodeURIComponent(chosen())}`;
const showLatest = () => history.replaceState(null, "", "?tab=leaderboard");

/**
 * @param {string} title
 * @param {Rank[]} ranks
 * @param {string} heading
 * @param {(score: string) => Child} spell
 * @param {Door} door
 */
function board(title, ranks, heading, spell, door) {
  const rows = ranks.map(({ rank, name, games, wins, score }) => [
    el("span", null, el("span", { class: "rank" }, rank), " ", name),
    games,
    wins,
    spell(score),
  ]);
  const mine = ranks.findIndex(({ id }) => id === door.member?.id);
  const table = figures(["Player", "Games", "Won", heading], rows, mine);
  return el("li", null, el("h3", null, title), table);
}

/** @param {Leaderboard} report */
function seasonLinks({ seasons, season }) {
  const all = [...[...seasons].reverse(), { id: null, name: "All time" }];
  const links = all.map(({ id, name }) => {
    const href = `?tab=leaderboard&season=${id ?? "all"}`;
    return el("a", { href, "aria-current": id === season ? "true" : null }, name);
  });
  return el("nav", { class: "seasons", "aria-label": "Seasons" }, links);
}

/**
 * @param {Season | undefined} season
 * @param {boolean} isFirst
 */
function ownersTools(season, isFirst) {
  const start = (/** @type {string} */ name) => {
    showLatest();
    return change("seasons", { name });
  };
  const ends = () => note("The present season ends now. The balance carries on.");
  const next = button(
    "New season",
    () => askName("New season", "Start it", "", start, ends()),
    SMALL,
  );
  if (!season) return [next];
  const { id, name } = season;
  const rename = () =>
    askName("Rename the season", "Rename", name, (name) => change(`seasons/${id}/name`, { name }));
  const remove = () =>
    confirm(`Delete ${name}?`, "Its games go to the season before.", "Delete", () => {
      showLatest();
      return change(`seasons/${id}/delete`);
    });
  return [next, action("Rename", name, rename, id), !isFirst && action("Delete", name, remove, id)];
}

/**
 * @param {Club} _
 * @param {Door} door
 */
export async function leaderboardTab(_, door) {
  /** @type {Leaderboard} */
  const report = await api(`/api/club/leaderboard${query()}`);
  const { seasons, results, points } = report;
  const season = seasons.find(({ id }) => id === report.season);
  const boards = results.map(({ currency, ranks }) =>
    board(`Results ${inUnit(currency)}`, ranks, "Net", (score) => net(score, currency), door),
  );
  if (points.length) boards.push(board("Tournament points", points, "Points", String, door));
  const csv = () => download(`/api/club/leaderboard.csv${query()}`);
  return [
    seasons.length > 1 && seasonLinks(report),
    section(
      season?.name ?? "All time",
      false,
      boards.length ? el("ul", { class: "cards" }, boards) : note("No game of it has ended yet."),
      points.length > 0 &&
        note("A tournament gives a point for entering, and one for each person who placed lower."),
      tools(
        boards.length > 0 && button("Download CSV", csv, SMALL),
        door.owner && ownersTools(season, season === seasons[0]),
      ),
    ),
  ];
}
