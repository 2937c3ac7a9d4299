/** Where a hand can go from the builder: the other study pages, a link and the library. */

import { api } from "../../api.js";
import { el, fill } from "../../ui/dom.js";
import { copyLink } from "../../ui/forms/copy.js";
import { button } from "../../ui/forms/fields.js";
import { libraries, replayerLink } from "../../ui/histories/sources.js";
import { wayLinks } from "../../ui/ways.js";
import { offerSpot } from "../solver/offer.js";

/** @import { BuiltHand, SavedHand } from "../../protocol/builder.js" */

const SMALL = { class: "small" };

/** @param {BuiltHand} hand */
export function drawOnward(hand) {
  const { link, ways, street, may_solve } = hand;
  const address = el("input", { readonly: true, hidden: true, "aria-label": "Link to this hand" });
  const copy = () => {
    Object.assign(address, { hidden: false, value: location.href });
    copyLink(address);
  };
  const saved = el("p", { role: "status" });
  const isUnderWay = hand.actions.length > 0 && !hand.is_over;
  const spot = `/api/builder/spots/${street}?${new URLSearchParams({ link })}`;
  return [
    ...wayLinks({ chart: ways.chart, odds: ways.odds }),
    may_solve && button("Open in Solver", () => offerSpot(spot), SMALL),
    button("Copy link", copy, SMALL),
    isUnderWay && button("Save to library", () => saveHand(hand, saved), SMALL),
    address,
    saved,
  ];
}

/**
 * Put a hand in this person's usual library, as far as it has been entered.
 * @param {BuiltHand} hand
 * @param {HTMLElement} status where to say how it went
 */
export async function saveHand({ link }, status) {
  const [library] = await libraries();
  /** @type {SavedHand} */
  const { summary, hand } = await api(`/api/${library?.path}/built`, { link });
  const href = hand && replayerLink(library?.path ?? "", hand);
  fill(status, href ? ["In your library. ", el("a", { href }, "Replay it")] : summary);
}
