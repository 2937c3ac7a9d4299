/** The actions so far, by street. Pressing one goes back to that decision. */

import { el } from "../../ui/dom.js";

/** @import { BuiltHand } from "../../protocol/builder.js" */

const STREETS = ["Third", "Fourth", "Fifth", "Sixth", "Seventh"];

/**
 * @param {BuiltHand} hand
 * @param {(at: number) => void} look
 */
export function drawStory({ actions, at, hero }, look) {
  const buttons = actions.map(({ street, seat, text }, place) => {
    const props = {
      type: "button",
      class: seat === hero ? "small own" : "small",
      "aria-current": place === at ? "step" : null,
      "data-focus": `action-${place}`,
      onclick: () => look(place),
    };
    return { street, button: el("button", props, text) };
  });
  return STREETS.map((title, index) => {
    const own = buttons.filter(({ street }) => street === index + 3).map(({ button }) => button);
    return own.length > 0 && el("div", null, el("h2", null, title), own);
  });
}
