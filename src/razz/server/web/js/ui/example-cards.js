/** Draws the example cards of a written page: <span data-cards="As 2d ??">. */

import { cardElement } from "./card.js";
import { fill } from "./dom.js";
import "../preferences.js";

for (const hand of document.querySelectorAll("[data-cards]")) {
  fill(hand, hand.getAttribute("data-cards")?.split(" ").map(cardElement));
}
