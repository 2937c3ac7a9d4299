/** What a page also does while the server is shared, through a tunnel whose address can change. */

import { api } from "../../api.js";
import { explainOutages } from "./old-tab.js";
import { leavePass } from "./pass.js";

/** @import { SharingReport } from "../../protocol/sharing.js" */

const RETRY_MS = 3000;

const game = location.pathname.match(/^\/(?:t|tournaments)\/(\w+)/)?.[1] ?? "";
/** Such a link has its own way in: from an old tab, for the owner, or to the owner's tables. */
const isSpecialLink = /^#(back$|owner=|invite=)/.test(location.hash);
const inviteKey = new URLSearchParams(location.hash.slice(1)).get("invite");
let isFollowing = false;

/** @param {boolean} mayOffer whether to ask a stranger if they had a seat */
async function start(mayOffer) {
  /** @type {SharingReport} */
  const { owner, sealed, old_urls } = await api(`/api/sharing?game=${game}`);
  if (sealed) leavePass(sealed);
  if (mayOffer && old_urls.length) (await import("./way-back.js")).offerWayBack(old_urls, game);
  if (owner && !isFollowing) {
    isFollowing = true;
    (await import("./tunnel.js")).followTunnel(game);
  }
}

/** @param {boolean} mayOffer */
function keepStarting(mayOffer) {
  start(mayOffer).catch(() => setTimeout(keepStarting, RETRY_MS, mayOffer));
}

if (window.opener && location.hash === "#back") {
  void import("./way-back.js").then((way) => way.takePassFromOpener());
}
if (location.protocol === "https:") explainOutages();
if (game) {
  // The server knows who is missing from a game only once someone has connected to it.
  await new Promise((resolve) => {
    for (const type of ["table-online", "table-refused"]) addEventListener(type, resolve);
  });
}
addEventListener("became-owner", () => keepStarting(false));
keepStarting(!isSpecialLink && location.pathname !== "/club");
if (inviteKey) await (await import("./invite.js")).followInvite(inviteKey);
