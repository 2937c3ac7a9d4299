/** The club's page: a way in for those outside, and for its members four tabs that keep up. */

import "../../ui/nav.js";
import { api } from "../../api.js";
import { askDoor } from "../../ui/club.js";
import { el, fill } from "../../ui/dom.js";
import { button } from "../../ui/forms/fields.js";
import { failure, fetched, updateAll } from "../../ui/panels/live.js";
import { balanceTab } from "./balance.js";
import { card, founding, joining, noClub, signingIn } from "./door.js";
import { gamesTab } from "./games.js";
import { leaderboardTab } from "./leaderboard.js";
import { membersTab } from "./members.js";
import { openOwnMenu, openSignIn } from "./you.js";

/** @import { Club, Door, Invitation } from "../../protocol/club.js" */

const REFRESH_MS = 10_000;
const TABS = {
  games: { title: "Games", load: gamesTab },
  balance: { title: "Balance", load: balanceTab },
  leaderboard: { title: "Leaderboard", load: leaderboardTab },
  members: { title: "Members", load: membersTab },
};

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const inQuery = (/** @type {string} */ key) => new URLSearchParams(location.search).get(key);
const inHash = (/** @type {string} */ key) => new URLSearchParams(location.hash.slice(1)).get(key);
const tableToReturnTo = () => inQuery("table")?.match(/^[a-z0-9]+/)?.[0] ?? null;

async function start() {
  try {
    const [door, code] = [await askDoor(), inHash("join")];
    /** @type {Invitation | null} */
    const invitation = code ? await api("/api/club/invitation", { code }) : door.invitation;
    if (invitation) fill(main, joining(door, invitation, code, enter));
    else show(door);
  } catch (error) {
    const onward = el("a", { href: "/club" }, "Go to the club's page");
    fill(main, card("Club", failure(error), onward));
  }
}

/** @param {Door} door */
function enter(door) {
  history.replaceState(null, "", location.pathname + location.search); // Its link is spent.
  show(door);
}

/** @param {Door} door */
function show(door) {
  const [table, key] = [tableToReturnTo(), inHash("key")];
  document.title = "Club · Razz";
  if (!door.exists) fill(main, door.owner ? founding(enter) : noClub());
  else if (door.member && table) location.replace(`/t/${table}`);
  else if (door.member || (door.owner && !table && !key)) showClub(door);
  else fill(main, signingIn(door, { key, table }, enter));
}

/** @param {Door} door */
function showClub(door) {
  const tabs = Object.entries(TABS);
  const [chosen, tab] = tabs.find(([name]) => name === inQuery("tab")) ?? ["games", TABS.games];
  const title = el("h1", null, "Club");
  const you = door.member
    ? button(door.member.name, () => openOwnMenu(door, start), { "aria-haspopup": "dialog" })
    : button("Sign in", () => openSignIn(door, enter));
  const links = tabs.map(([name, each]) =>
    el("a", { href: `?tab=${name}`, "aria-current": name === chosen ? "page" : null }, each.title),
  );
  const content = fetched(async () => {
    const club = await askClub();
    title.textContent = club.name;
    document.title = `${club.name} · Razz`;
    return tab.load(club, door);
  });
  const tabBar = el("nav", { class: "tabs", "aria-label": "Club" }, links);
  fill(main, el("header", null, title, you), tabBar, content);
}

/** @returns {Promise<Club>} */
async function askClub() {
  try {
    return await api("/api/club");
  } catch (error) {
    const door = await askDoor();
    if (!door.member && !door.owner) show(door); // This browser has been signed out elsewhere.
    throw error;
  }
}

const refresh = () => document.hidden || updateAll();
setInterval(refresh, REFRESH_MS);
document.addEventListener("visibilitychange", refresh);
// "pageshow" also fires on coming Back to a cached page.
addEventListener("pageshow", start);
addEventListener("hashchange", start);
