/** A player's most expensive habits, worked out on request, with hands that show each one. */

import { api } from "../../api.js";
import { bar, track } from "../../ui/charts/bars.js";
import { source } from "../../ui/coach/advice.js";
import { progress } from "../../ui/coach/waiting.js";
import { chips, el, fill } from "../../ui/dom.js";
import { button, note, sentence } from "../../ui/forms/fields.js";
import { replayerLink } from "../../ui/histories/sources.js";

/** @import { LibraryHabits } from "../../protocol/coach.js" */

const SHOWN = 8;

/**
 * What is found is kept with this entry in the browser's history, for Back from an example.
 * @param {string} library its path
 * @param {URLSearchParams} filters
 */
export function habitsBox(library, filters) {
  const body = el("div", { role: "status" }, note("Have the coach go through these hands."));
  const start = button("Find habits", find, { class: "small primary" });
  const header = el("header", null, el("h2", null, "Expensive habits"), source(false), start);

  const address = location.href;
  if (history.state?.habits) fill(body, list(history.state.habits, library));

  async function find() {
    /** @type {Promise<LibraryHabits>} */
    const answer = api(`/api/${library}/habits?${filters}`);
    fill(body, progress("Reviewing", "hands", answer));
    try {
      const habits = await answer;
      if (body.isConnected && address === location.href) history.replaceState({ habits }, "");
      fill(body, list(habits, library));
      start.hidden = true;
    } catch (error) {
      fill(body, el("p", { class: "refusal" }, sentence(error)));
    }
  }

  return el(
    "section",
    { class: "box wide habits", "aria-label": "Expensive habits" },
    header,
    body,
  );
}

/**
 * @param {LibraryHabits} found
 * @param {string} library
 */
function list(
  { players, hands, decisions, unit, habits, most_hands, suspects, reviewed },
  library,
) {
  if (!hands) return [note("None of these hands gives this player's down cards.")];
  const rows = habits.slice(0, SHOWN).map(({ name, times, chances, per_100, examples }) => {
    const links = examples.map(({ hand, seat, event, big_bets }, i) => {
      const href = `${replayerLink(library, hand)}&review=${seat}&event=${event}`;
      return el("a", { href }, `Example ${i + 1} (−${big_bets.toFixed(1)})`);
    });
    return el(
      "li",
      null,
      el("h3", null, name),
      el("b", { class: "lost" }, `−${per_100.toFixed(1)}`),
      track(bar(per_100 / (habits[0]?.per_100 ?? 1), "worse")),
      el("p", null, el("small", null, `Costly in ${chips(times)} of ${chips(chances)}`), links),
    );
  });
  const read = `${players.join(", ")}: ${chips(decisions)} decisions in ${chips(hands)} hands`;
  const judged =
    reviewed === suspects
      ? "Each has the cost that its review gives."
      : `The ${reviewed} dearest, the examples among them, have the costs that their reviews give. To save time the rest keep the quick look's, so a review may differ.`;
  const how = `A quick look at up to the last ${chips(most_hands)} hands added picks out the suspect decisions, here ${chips(suspects)}. ${judged} Reviews find more, above all from fifth street on.`;
  return [
    note(`${read}. ${rows.length ? `Costs are in ${unit} per 100 hands.` : "None was costly."}`),
    el("ol", { class: "shares" }, rows),
    el("p", { class: "method" }, how),
  ];
}
