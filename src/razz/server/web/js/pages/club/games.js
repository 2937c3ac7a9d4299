/** Tonight's games and the next, saved settings, and past nights. */

import { api, download } from "../../api.js";
import { chips, el } from "../../ui/dom.js";
import { button, note } from "../../ui/forms/fields.js";
import { replayerLink } from "../../ui/histories/sources.js";
import { openHostForm } from "../../ui/host-form.js";
import { updateAll } from "../../ui/panels/live.js";
import { confirm, figures } from "../../ui/panels/parts.js";
import { askServer } from "../../ui/settings/server.js";
import { ordinal, startTime } from "../../ui/tournament/words.js";
import { action, change, net, Pages, section, tools } from "./parts.js";

/** @import { Club, Door, OpenGame, PastGame, PastGames } from "../../protocol/club.js" */
/** @import { Settings } from "../../protocol/table.js" */

/** A night lasts until this hour of the next morning, in the reader's own time. */
const DAWN = 6;
const NAMES_SHOWN = 12;
const STATUS = { waiting: "Not started", running: "In play", paused: "Paused", ended: "Ended" };
const pages = new Pages();
/** @type {Set<string>} the past games whose long results are shown in full */
const unfolded = new Set();

/**
 * The day on which the night that holds this time began.
 * @param {number} seconds
 */
function nightOf(seconds) {
  const day = new Date(seconds * 1000);
  if (day.getHours() < DAWN) day.setDate(day.getDate() - 1);
  return day.setHours(12, 0, 0, 0);
}

/** @param {Settings} [saved] */
async function host(saved) {
  const server = await askServer();
  if (!server.may_host) throw new Error("Only this server's owner opens tables.");
  openHostForm(server, { club: "always", saved });
}

/** @type {(href: string, label: string, subject: string, look?: string) => Node} */
const link = (href, label, subject, look = "") =>
  el("a", { href, class: `button small ${look}`, "aria-label": `${label}: ${subject}` }, label);

/** @param {OpenGame} game */
function endButton({ id, title, status }) {
  const isToCome = status === "waiting";
  const [question, consequence, label] = isToCome
    ? [
        `Cancel ${title}?`,
        "Its link stops working for play, and nothing counts.",
        "Cancel the game",
      ]
    : [
        `End ${title}?`,
        "Any hand is played out, and the results join the balance.",
        "End the game",
      ];
  const end = () => confirm(question, consequence, label, () => change(`games/${id}/end`));
  return action(isToCome ? "Cancel" : "End", title, end, id);
}

/** @param {OpenGame} game */
function openGame(game) {
  const { id, title, status, starts_at, seated, yours, ending } = game;
  const isScheduled = status === "waiting" && starts_at !== null;
  const more = seated.length - NAMES_SHOWN;
  const names = seated.slice(0, NAMES_SHOWN).join(", ") + (more > 0 ? ` and ${more} more` : "");
  const calendar = () => download(`/api/club/games/${id}/calendar.ics`);
  return el(
    "li",
    null,
    el(
      "header",
      null,
      el("h3", null, title),
      el("span", { class: `badge ${status}` }, STATUS[status]),
    ),
    isScheduled && el("p", { class: "starts" }, `Starts ${startTime(starts_at)}`),
    note(`${game.tournament ? "Tournament" : "Cash game"} · ${game.description}`),
    note(`Hosted by ${game.host}. ${names ? `Seated: ${names}.` : "Nobody is seated."}`),
    ending &&
      el("p", null, "It ends after this hand, which goes on while someone is at the table."),
    tools(
      link(`/t/${id}`, yours ? "Go to your seat" : "Go to the table", title, "primary"),
      game.tournament && link(`/tournaments/${id}`, "Lobby", title),
      isScheduled && action("Add to calendar", title, calendar, id),
      game.may_end && !ending && endButton(game),
    ),
  );
}

/** @param {Node[]} items */
const cards = (items) => el("ul", { class: "cards" }, items);

/** @param {Settings} settings */
function savedSettings(settings) {
  const { title } = settings;
  const consequence = "Games that were opened with them stay as they are.";
  const remove = () => change("settings/delete", { name: title });
  return el(
    "li",
    null,
    el("span", null, title, el("small", null, settings.tournament ? "Tournament" : "Cash game")),
    tools(
      action("Use", title, () => host(settings), JSON.stringify(settings)),
      action("Delete", title, () => confirm(`Delete ${title}?`, consequence, "Delete", remove)),
    ),
  );
}

/**
 * @param {PastGame} game
 * @param {Door} door
 */
function pastGame({ id, title, tournament, currency, hands, counts, results, ...game }, door) {
  const isMine = (/** @type {PastGame["results"][0]} */ each) => each.id === door.member?.id;
  const shown = results.filter((each, n) => n < NAMES_SHOWN || isMine(each) || unfolded.has(id));
  const rows = shown.map(({ name, place, amount }) => [
    el("span", null, name),
    tournament && (place ? ordinal(place) : "–"),
    net(amount, currency),
  ]);
  const mine = shown.findIndex(isMine);
  const unfold = () => {
    unfolded.add(id);
    updateAll();
  };
  const count = () => change(`games/${id}/count`, { counts: !counts });
  return el(
    "li",
    null,
    el(
      "header",
      null,
      el("h4", null, title),
      !counts && el("span", { class: "badge" }, "Left out"),
    ),
    note(`${game.description} · ${chips(hands)} hand${hands === 1 ? "" : "s"}`),
    figures(["Player", tournament && "Place", currency ? "Net" : "Net chips"], rows, mine),
    tools(
      shown.length < results.length && action(`All ${results.length}`, title, unfold, id),
      link(replayerLink(`tables/${id}`), "Hands", title),
      link(`/t/${id}`, "Table and log", title),
      door.owner && action(counts ? "Leave out" : "Count again", title, count, id),
    ),
  );
}

/**
 * @param {PastGame[]} games
 * @param {Door} door
 */
function nights(games, door) {
  return [...new Set(games.map(({ began }) => nightOf(began)))].flatMap((night) => [
    el("h3", null, new Date(night).toLocaleDateString([], { dateStyle: "full" })),
    cards(games.filter(({ began }) => nightOf(began) === night).map((g) => pastGame(g, door))),
  ]);
}

/**
 * @param {Club} club
 * @param {Door} door
 */
export async function gamesTab({ games, saved_settings }, door) {
  /** @type {PastGames} */
  const past = await api(`/api/club/games${pages.query}`);
  const isLater = (/** @type {OpenGame} */ { status, starts_at }) =>
    status === "waiting" && nightOf(starts_at ?? 0) > nightOf(Date.now() / 1000);
  games.sort((a, b) => (a.starts_at ?? 0) - (b.starts_at ?? 0));
  const [tonight, next] = [games.filter((game) => !isLater(game)), games.filter(isLater)];
  return [
    section(
      "Tonight",
      button("New game", () => host(), { class: "primary" }),
      tonight.length
        ? cards(tonight.map(openGame))
        : note("Nothing is on. Open a game now, or give one a start to schedule it."),
    ),
    next.length > 0 && section("Coming up", false, cards(next.map(openGame))),
    saved_settings.length > 0 &&
      section(
        "Saved settings",
        false,
        el("ul", { class: "lines" }, saved_settings.map(savedSettings)),
      ),
    section(
      "Past nights",
      false,
      past.games.length
        ? nights(past.games, door)
        : note("A game's results come here when it ends."),
      pages.buttons("nights", past.older),
    ),
  ];
}
