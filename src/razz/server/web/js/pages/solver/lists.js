/** Hands in rows: by group, by the low made, or one alone. */

import { el, percent } from "../../ui/dom.js";
import { aloud, handTitle, mix, swatch, titled } from "../../ui/strategy/play.js";
import { worthIn } from "./amounts.js";

/** @import { LockableHand, Play, WalkedPoint } from "../../protocol/solver.js" */

/**
 * The groups, each of which unfolds into its hands, best low first.
 * @param {WalkedPoint} point
 * @param {(hand: LockableHand) => void} onChoose
 */
export function groupList({ actions, groups, hands }, onChoose) {
  const worth = worthIn({ brief: true });
  /** @type {(play: Play, ...name: import("../../ui/dom.js").Child[]) => HTMLElement[]} */
  const figures = (play, ...name) => [
    el("span", { class: "name" }, name),
    el("span", { class: "muted" }, percent(play.weight)),
    ...play.frequencies.map((share) => el("span", null, percent(share, 0))),
    el("span", { class: "muted" }, worth(play.value)),
    mix(actions, play.frequencies),
  ];
  /** @param {LockableHand} hand */
  const handRow = (hand) => {
    const props = { type: "button", class: "play", "aria-label": aloud(actions, hand) };
    const low = el("small", { class: hand.locked ? "locked" : null }, hand.low);
    const cells = figures(hand, el("b", null, handTitle(hand)), " ", low);
    return el("button", { ...props, onclick: () => onChoose(hand) }, cells);
  };
  const folds = groups.map((group) => {
    const summary = el("summary", { class: "play" }, figures(group, titled(group.name)));
    const own = hands.filter((hand) => hand.group === group.name);
    return el("details", null, summary, own.map(handRow));
  });
  const titles = ["Hand", "Range", ...actions.map(titled), "Value"];
  const head = el(
    "div",
    { class: "play titles" },
    titles.map((title) => el("span", null, title)),
  );
  const list = el("div", { class: "plays", role: "group", "aria-label": "Groups" }, head, folds);
  const widths = actions.map((action) => `${Math.max(3.7, 0.66 * action.length)}em`);
  list.style.setProperty("--action-widths", widths.join(" "));
  const longest = Math.max(0, ...[...groups, ...hands].map(({ value }) => worth(value).length));
  list.style.setProperty("--value-length", String(longest));
  return list;
}

/**
 * @param {string[]} actions
 * @param {LockableHand} hand
 */
export function handDetails(actions, hand) {
  const worth = worthIn();
  const rows = actions.map((action, index) =>
    el(
      "tr",
      null,
      el("th", { scope: "row" }, swatch(action), titled(action)),
      el("td", null, percent(hand.frequencies[index] ?? 0)),
      el("td", null, worth(hand.values[index] ?? 0)),
    ),
  );
  const titles = ["Action", "How often", "Value"].map((title) => el("th", { scope: "col" }, title));
  const share = hand.weight ? `${percent(hand.weight)} of the range` : "never gets here";
  return [
    el("h3", null, handTitle(hand), " ", el("small", null, `makes ${hand.low}`)),
    el("small", null, `${titled(hand.group)} · ${share}`, hand.locked && " · locked"),
    el("table", null, el("thead", null, el("tr", null, titles)), el("tbody", null, rows)),
  ];
}
