/** The front page. */

import { api } from "../../api.js";
import { askDoor } from "../../ui/club.js";
import { el, fill, toast } from "../../ui/dom.js";
import "../../ui/example-cards.js";
import { button, sentence } from "../../ui/forms/fields.js";
import { openHostForm } from "../../ui/host-form.js";
import { playNow } from "../../ui/open-table.js";
import { pills } from "../../ui/settings/choices.js";
import { askServer, levels, rememberLevel, usualLevel } from "../../ui/settings/server.js";
import "../../ui/nav.js";
import { showRecentTables } from "./recent.js";

const ways = /** @type {HTMLElement} */ (document.getElementById("ways-in"));

/** The owner's link carries a key, which must not stay in the address bar or the history. */
async function claimServer() {
  const key = new URLSearchParams(location.hash.slice(1)).get("owner");
  if (!key) return;
  history.replaceState(null, "", location.pathname);
  await api("/api/owner", { key }).catch((error) => toast(sentence(error)));
  dispatchEvent(new Event("became-owner"));
}

async function load() {
  await claimServer();
  const [server, { member }] = await Promise.all([askServer(), askDoor()]);
  if (server.may_host) {
    const play = button("Play now", playNow, { class: "primary" });
    const host = button("Host a table", () =>
      openHostForm(server, member ? { club: "offered" } : {}),
    );
    fill(ways, play, host, pills("Play now against", levels(server), usualLevel(), rememberLevel));
  } else {
    fill(
      ways,
      el(
        "p",
        null,
        "You can't open a table on this server. To play, ask your host for a table's invite link.",
      ),
    );
  }
  await showRecentTables(server);
}

const start = () => load().catch((error) => toast(sentence(error)));

// "pageshow" also fires on coming Back to a cached page, whose list of tables is stale.
addEventListener("pageshow", start);
addEventListener("hashchange", start);
