/** The hand builder. Its address holds the hand, and the server says what may come next. */

import "../../ui/nav.js";
import "../../preferences.js";
import { el, fill, toast } from "../../ui/dom.js";
import { button, select, sentence } from "../../ui/forms/fields.js";
import { Coach } from "./coach.js";
import { drawOnward, saveHand } from "./onward.js";
import { createPad } from "./pad.js";
import { drawSeats } from "./seats.js";
import { Session } from "./session.js";
import { openSetup } from "./setup.js";
import { drawStory } from "./story.js";

/** @import { BuiltHand, Step } from "../../protocol/builder.js" */

const SIZES = [..."2345678"].map((seats) => [seats, `${seats} players`]);

/** @type {BuiltHand | null} */
let shown = null;
const [session, coach] = [new Session(draw), new Coach()];
const complain = (/** @type {unknown} */ error) => toast(sentence(error));
const take = (/** @type {Step} */ step) => session.take(step).catch(complain);
const look = (/** @type {number} */ place) => take({ type: "look", place });
const undo = () => session.undo().catch(complain);
const setUp = (/** @type {Record<string, string>} */ setup) =>
  session.take({ type: "setup", setup });
const now = () => shown?.at ?? shown?.actions.length ?? 0;

const players = Object.assign(select(SIZES), { ariaLabel: "Players" });
players.addEventListener("change", () => setUp({ seats: players.value }).catch(complain));
const tools = el(
  "div",
  { class: "builder-tools" },
  players,
  button("Stakes", () => shown && openSetup(shown, setUp)),
  button("New", () => session.clear()),
  el("button", { type: "button", onclick: undo, "aria-keyshortcuts": "Backspace" }, "Undo"),
);
const saved = el("p", { role: "status" });
const ending = el(
  "div",
  { class: "ending" },
  button("Ask the coach", askFromTheStart, { class: "primary" }),
  button("Save to library", () => shown && saveHand(shown, saved)),
  saved,
);
const pad = createPad(take, ending);
const [back, on] = [arrow("‹", "Earlier decision", -1), arrow("›", "Later decision", 1)];
const seats = el("div", { class: "built-seats" });
const story = el("section", { class: "built-story", "aria-label": "Actions so far" });
const onward = el("div", { class: "onward" });
const refusal = el("p", { class: "refusal", role: "alert", hidden: true });
const main = /** @type {HTMLElement} */ (document.querySelector("main"));

addEventListener("keydown", (event) => {
  const isTyping =
    event.target instanceof Element && event.target.closest("input, textarea, select, dialog");
  if (isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === "Backspace") undo();
  else if (!pad.press(event.key)) return;
  event.preventDefault();
});

main.append(refusal);
await session.open(location.search.slice(1)).catch(async (error) => {
  await session.open("seats=6").catch(() => {});
  fill(refusal, `That hand can't be opened. ${sentence(error)}`).hidden = false;
});
main.append(
  el("div", { class: "entry" }, tools, seats, pad.element),
  el(
    "div",
    { class: "study" },
    el("div", { class: "asking" }, back, on, coach.tabs),
    coach.element,
    story,
    onward,
  ),
);

/** @param {BuiltHand} hand */
function draw(hand) {
  const focused = document.activeElement;
  shown = hand;
  history.replaceState(null, "", `?${hand.link}${location.hash}`);
  players.value = String(hand.seats.length);
  refusal.hidden = true;
  fill(saved);
  fill(seats, drawSeats(hand, take));
  fill(story, drawStory(hand, look));
  fill(onward, drawOnward(hand));
  pad.draw(hand);
  [back.disabled, on.disabled] = [!now(), hand.at === null];
  coach.follow(hand);
  if (hand.notice) toast(hand.notice);
  if (focused instanceof HTMLElement && focused !== document.body) keepFocus(focused);
}

/**
 * If the control in use has gone, move to its replacement, or else to what comes next.
 * @param {HTMLElement} was
 */
function keepFocus(was) {
  if (was.offsetParent && !was.matches(":disabled")) return;
  const twin = main.querySelector(`[data-focus="${was.dataset.focus}"]`);
  const next = twin ?? pad.element.querySelector(":scope > :not([hidden]) button:enabled");
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
}

/** Go to the hero's first real choice, which the bring-in seldom is. */
async function askFromTheStart() {
  const own = shown?.actions.findIndex(({ seat }, place) => place > 0 && seat === shown?.hero);
  await look(Math.max(own ?? 0, 0));
  coach.show("#hand");
}

/**
 * A button that goes to the next decision in one direction.
 * @param {string} face
 * @param {string} name
 * @param {1 | -1} by
 */
function arrow(face, name, by) {
  return el(
    "button",
    { type: "button", "aria-label": name, onclick: () => look(now() + by) },
    face,
  );
}
