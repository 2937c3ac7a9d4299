/** One hand on the felt, a step at a time. Hidden cards are not even fetched until asked for. */

import { api } from "../../api.js";
import { el, fill, toast } from "../../ui/dom.js";
import { Felt } from "../../ui/felt/felt.js";
import { button, checkbox, note, sentence, toggle } from "../../ui/forms/fields.js";
import { moneyIn } from "../../ui/histories/money.js";
import { downloads, isLibrary } from "../../ui/histories/sources.js";
import { offerSpot } from "../solver/offer.js";
import { createControls } from "./controls.js";
import { equityChart } from "./equity.js";
import { aloud, results, story } from "./narration.js";
import { Review } from "./review.js";
import { cutIntoSteps, nextStreet, oddsSoFar } from "./steps.js";

/** @import { Ways } from "../../protocol/builder.js" */
/** @import { StreetEquities } from "../../protocol/odds.js" */
/** @import { Replay } from "../../protocol/replayer.js" */

/** @import { Step } from "./steps.js" */

/**
 * @typedef {object} Showing
 * @property {Replay} replay
 * @property {Step[]} steps
 * @property {boolean} isRevealed
 * @property {StreetEquities[] | string} equities or why they are not here
 */

/** The study pages that a step opens in, and why one may not. */
const WAYS = {
  builder: { label: "What if…", why: "" },
  odds: {
    label: "Open in Odds",
    why: "Odds needs two hands that are still in, and no common card.",
  },
  chart: {
    label: "Open in Chart",
    why: "Charts are for each player's first choices on third street.",
  },
};

export class Viewer {
  /** @type {Showing | null} */
  #showing = null;
  #address = "";
  #at = 0;
  #loads = 0;
  #felt = new Felt();
  #controls = createControls((move) => this.#move(move));
  #review = new Review((step) => this.#go(step));
  #reveal = checkbox(false);
  #revealing = toggle("Show opponents' down cards", this.#reveal);
  #title = el("h1", { tabindex: -1 });
  #details = el("p");
  #voice = el("p", { class: "visually-hidden", "aria-live": "polite" });
  #doubts = el("p", { class: "muted", role: "note" });
  #equity = el("div");
  #story = el("div", { class: "told" });
  #tools = el("div", { class: "actions" });
  #solve = button(
    "Solve this street",
    () => offerSpot(`${this.#address}/spots/${this.#showing?.steps[this.#at]?.scene.street ?? 0}`),
    { class: "small" },
  );
  #onward = Object.entries(WAYS).map(([way, { label, why }]) =>
    button(label, () => this.#leave(/** @type {keyof Ways} */ (way), why), { class: "small" }),
  );
  remarks = el("div");
  links = el("nav", { "aria-label": "Hands" });
  element = el(
    "div",
    { class: "viewer", hidden: true },
    el("header", null, el("div", null, this.#title, this.#details), this.links),
    el("div", { class: "replay-stage" }, this.#felt.element),
    this.#controls.element,
    el(
      "div",
      { class: "replay-side" },
      this.remarks,
      this.#revealing,
      this.#doubts,
      this.#review.element,
      el("section", null, el("h2", null, "Equity"), this.#equity),
      el(
        "section",
        { class: "story-box", tabindex: 0, "aria-label": "The hand so far" },
        this.#story,
      ),
      this.#tools,
    ),
    this.#voice,
  );

  constructor() {
    this.#reveal.addEventListener("change", () =>
      this.#load(this.#reveal.checked).catch((error) => {
        this.#reveal.checked = !!this.#showing?.isRevealed;
        toast(sentence(error));
      }),
    );
  }

  /**
   * @param {string} source
   * @param {number} hand
   */
  async open(source, hand) {
    this.#address = `/api/${source}/hands/${hand}`;
    this.#showing = null;
    this.#at = 0;
    this.#reveal.checked = false;
    fill(this.#tools, this.#onward, this.#solve, isLibrary(source) ? [] : downloads(source, hand));
    await this.#load(false);
  }

  /**
   * Open a player's review at one of their decisions.
   * @param {number} seat
   * @param {number} event
   */
  async review(seat, event) {
    if (seat !== this.#showing?.replay.hero) {
      this.#reveal.checked = true;
      await this.#load(true);
    }
    await this.#review.start(seat, event);
  }

  focus() {
    this.#title.focus({ preventScroll: true });
  }

  /**
   * Open the decision that comes next in another page, with only the cards that are in view.
   * @param {keyof Ways} way
   * @param {string} why
   */
  async #leave(way, why) {
    const seen = this.#showing?.steps.slice(0, this.#at + 1).flatMap(({ events }) => events) ?? [];
    const at = seen.filter(({ type }) => type === "acted").length;
    const reveal = !!this.#showing?.isRevealed;
    /** @type {Ways} */
    const ways = await api(`${this.#address}/ways?at=${at}&reveal=${reveal}`);
    const address = ways[way];
    if (!address) throw new Error(why);
    location.assign(address);
  }

  /** @param {boolean} isRevealed */
  async #load(isRevealed) {
    const [mine, address] = [++this.#loads, this.#address];
    /** @type {Replay} */
    const replay = await api(`${address}/replay?reveal=${isRevealed}`);
    if (mine !== this.#loads) return;
    const steps = cutIntoSteps(replay.events);
    /** @type {Showing} */
    const showing = { replay, steps, isRevealed, equities: "Calculating…" };
    this.#showing = showing;
    this.#title.textContent = replay.title;
    this.#details.textContent = replay.details;
    this.#revealing.hidden = !replay.has_hidden;
    this.#review.offer(address, steps, replay.reviewable, whyNoReview(showing));
    this.#draw(true);
    /** @type {Promise<StreetEquities[]>} */
    const asked = api(`${address}/equities?reveal=${isRevealed}`);
    asked.catch(sentence).then((equities) => {
      showing.equities = equities;
      this.#draw(true);
    });
  }

  /** @param {import("./controls.js").Move} move */
  #move(move) {
    const [steps, from] = [this.#showing?.steps ?? [], this.#at];
    const places = {
      start: 0,
      "street-back": nextStreet(steps, from, -1),
      back: from - 1,
      on: from + 1,
      "street-on": nextStreet(steps, from, 1),
      end: steps.length - 1,
    };
    this.#at = Math.max(0, Math.min(places[move], places.end));
    if (this.#at !== from) this.#draw(this.#at !== from + 1);
  }

  /** @param {number} [step] */
  #go(step = this.#at) {
    this.#at = step;
    this.#draw(true);
  }

  /** @param {boolean} still */
  #draw(still) {
    const step = this.#showing?.steps[this.#at];
    if (!this.#showing || !step) return;
    const { replay, steps, isRevealed, equities } = this.#showing;
    const [{ scene }, next] = [step, steps[this.#at + 1]];
    const [{ seats, hero, unlimited }, money] = [replay, moneyIn(replay.unit)];
    /** @param {number} seat */
    const isSeen = (seat) => isRevealed || seat === hero || !!scene.hands[seat]?.shown;
    const odds = oddsSoFar(typeof equities === "string" ? [] : equities, scene, isSeen);
    const stacks = Object.entries(scene.hands).map(([seat, { name, stack }]) => [
      seat,
      { name, stack: unlimited.includes(Number(seat)) ? Infinity : stack },
    ]);
    this.#felt.draw(scene, {
      seats,
      hero,
      bottom: hero ?? 0,
      actor: next?.events.find((event) => event.type === "acted")?.seat,
      occupants: Object.fromEntries(stacks),
      equities: odds.filter(({ equity }) => isCurrent(equity, scene)),
      faceUp: isRevealed,
      money,
      still,
    });
    this.#controls.draw(this.#at === 0, !next);
    fill(
      this.#equity,
      odds.length ? equityChart(odds, scene) : note(whyNone(this.#showing, !next)),
    );
    // They can name cards that are shown later, so they wait for that.
    const isOpen = isRevealed || !next || Object.values(scene.hands).some(({ shown }) => shown);
    fill(this.#doubts, replay.doubts.join(" ")).hidden = !isOpen || !replay.doubts.length;
    this.#review.draw(this.#at, money);
    const told = story(steps.slice(0, this.#at + 1), this.#review.decisions);
    fill(this.#story, told, !next && results(replay, money));
    if (this.#voice.textContent !== aloud(step)) this.#voice.textContent = aloud(step);
  }
}

/**
 * Whether these shares still divide the pot, which they don't once one of the hands is out.
 * @param {StreetEquities["equity"]} equity
 * @param {Step["scene"]} scene
 */
const isCurrent = (equity, scene) =>
  !scene.over && Object.keys(equity).every((seat) => !scene.hands[Number(seat)]?.out);

/** @param {Showing} showing */
function whyNoReview({ replay, isRevealed }) {
  if (!replay.results) return "Only a finished hand can be reviewed.";
  return replay.has_hidden && !isRevealed
    ? "Show the down cards to review a player."
    : "A review needs a player's down cards, and none are known.";
}

/**
 * @param {Showing} showing
 * @param {boolean} isLast
 */
function whyNone({ replay, isRevealed, equities }, isLast) {
  if (typeof equities === "string") return equities;
  if (replay.has_hidden && !isRevealed) return "Hidden, like the down cards.";
  return isLast
    ? "This history does not say what everyone held on each street."
    : "Shown once the cards of everyone still in are known.";
}
