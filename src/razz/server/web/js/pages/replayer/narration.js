/** The hand in words: what has happened so far, the last step aloud, and the result. */

import { cardName, HIDDEN } from "../../ui/card.js";
import { el } from "../../ui/dom.js";
import { signed } from "../../ui/histories/money.js";
import { markOf } from "./review.js";

/** @import { Replay } from "../../protocol/replayer.js" */

/** @import { Step } from "./steps.js" */

/**
 * @param {Step[]} steps
 * @param {import("./review.js").Review["decisions"]} decisions
 */
export function story(steps, decisions) {
  return steps.flatMap(({ events }, i) =>
    events
      .filter(({ text }) => text)
      .map(({ type, text }) =>
        el(
          type === "street_started" ? "h3" : "p",
          { class: i === steps.length - 1 && "now" },
          text,
          type === "acted" && markOf(decisions.get(i)),
        ),
      ),
  );
}

/**
 * A dealer says nothing of the cards in view, but a screen reader must.
 * @param {Step} step
 */
export function aloud({ events, scene }) {
  const words = events.map((event) =>
    event.type === "dealt" && event.card !== HIDDEN
      ? `${scene.hands[event.seat]?.name}: ${cardName(event.card)}${event.up ? "" : ", down"}`
      : event.text,
  );
  return words.filter(Boolean).join(". ");
}

/**
 * @param {Replay} replay
 * @param {(amount: number) => string} money
 */
export function results({ results, rake }, money) {
  if (!results) return el("p", { class: "muted" }, "The history stops here, in mid-hand.");
  const rows = results.map(({ name, net }) =>
    el("li", null, el("bdi", null, name), " ", signed(net, money)),
  );
  const house = rake > 0 && el("li", { class: "muted" }, "Rake ", el("span", null, money(rake)));
  return el("ul", { class: "results", "aria-label": "Results" }, rows, house);
}
