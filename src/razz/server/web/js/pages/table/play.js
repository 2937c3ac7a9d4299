/** A player's part in the hand: the turn, a choice made in advance, and showing afterwards. */

import { toast } from "../../ui/dom.js";
import { advanceBoxes, freeCheck, stillStands, turnControls } from "./betting.js";
import { sittingOut } from "./next-step.js";

/** @import { Room } from "./room.js" */
/** @import { Turn } from "../../protocol/table.js" */

/** @import { Hand, Scene } from "../../ui/felt/scene.js" */
/** @import { Prompt } from "./dock.js" */

export class Play {
  /** @type {import("./betting.js").Plan | null} */
  #plan = null;
  /** @type {Turn["id"] | null} the turn that a plan has answered */
  #answered = null;
  /** @type {Turn["id"] | null} the turn on which a free fold awaits a second thought */
  #doubted = null;
  #muckedHand = 0;
  #skippedHand = -1;
  #room;
  #hint;
  #redraw;

  /**
   * @param {Room} room
   * @param {import("./hint.js").Hint} hint
   * @param {() => void} redraw
   */
  constructor(room, hint, redraw) {
    this.#hint = hint;
    this.#room = room;
    this.#redraw = redraw;
  }

  /**
   * Drop a plan whose price has changed, or carry it out if the turn has come.
   * @param {Scene} scene
   * @param {Turn | null} turn
   * @param {number | null} seat
   */
  followPlan(scene, turn, seat) {
    const plan = this.#plan;
    if (!plan) return;
    const owed = turn?.owed[seat ?? -1] ?? null;
    if (!turn || !stillStands(plan, owed, streetOf(scene))) {
      this.#plan = null;
    } else if (turn.seat === seat && this.#room.table.status === "running") {
      this.#plan = null;
      this.#answered = turn.id;
      this.#act(turn, freeCheck(turn) ? "call" : plan.action).catch((error) => {
        this.#answered = null;
        toast(error.message);
        this.#redraw();
      });
    }
  }

  /**
   * @param {Scene} scene
   * @param {Turn | null} turn
   * @param {number} seat
   * @returns {Prompt}
   */
  during(scene, turn, seat) {
    if (turn?.seat === seat && turn.id !== this.#answered) return this.#myTurn(turn);
    if (this.#room.me?.sitting_out) return sittingOut(this.#room);
    const text = scene.hands[seat]?.allIn ? "You are all-in." : waitingFor(scene, turn);
    const owed = turn?.owed[seat] ?? null;
    if (owed === null || turn?.seat === seat) return { text };
    const street = streetOf(scene);
    const extra = advanceBoxes(owed, this.#plan?.action, (action) => {
      this.#plan = action && { action, owed, street };
    });
    return { text, extra, id: `advance ${street} ${owed}` };
  }

  /**
   * Add the way to the next hand, for a player who is out of this one and alone with bots.
   * @param {Prompt} prompt
   * @param {Scene} scene
   * @returns {Prompt}
   */
  withSkip(prompt, { number, over }) {
    const { you, me } = this.#room;
    if (!you.hints) return prompt;
    if (this.#skippedHand === number) return { text: "Skipping…" };
    const run = async () => {
      await this.#room.send({ type: "skip", hand: number });
      this.#skippedHand = number;
      this.#redraw();
    };
    const label = me?.leaving ? "Skip to the end" : over ? "Next hand" : "Skip to next hand";
    return { ...prompt, controls: [...(prompt.controls ?? []), { label, key: "n", run }] };
  }

  /**
   * @param {Scene} scene
   * @param {Hand} hand
   * @returns {Prompt | null}
   */
  afterwards({ number }, hand) {
    if (hand.shown || this.#muckedHand === number) return null;
    const muck = () => {
      this.#muckedHand = number;
      this.#redraw();
    };
    const controls = [
      { label: "Muck", key: "m", run: muck },
      { label: "Show", key: "s", run: () => this.#room.send({ type: "show" }) },
    ];
    return { text: "Your down cards stay secret unless you show them.", controls };
  }

  /**
   * @param {Turn} turn
   * @returns {Prompt}
   */
  #myTurn(turn) {
    const act = this.#act.bind(this, turn);
    if (this.#doubted === turn.id) {
      const controls = [
        { label: "Fold anyway", key: "f", look: "act-fold", run: () => act("fold") },
        { label: "Check", key: "c", look: "act-call", run: () => act("call") },
        { label: "Back", key: "escape", run: () => this.#doubt(null) },
      ];
      return { text: "You can check for free.", controls, urgent: true };
    }
    const choices = turnControls(turn, act, () => this.#doubt(turn.id));
    choices.controls.push(...this.#hint.controls(turn));
    return { text: "Your turn", id: `turn ${turn.id}`, urgent: true, ...choices };
  }

  /** @param {Turn["id"] | null} id */
  #doubt(id) {
    this.#doubted = id;
    this.#redraw();
  }

  /**
   * @param {Turn} turn
   * @param {string} action
   * @param {number | null} [amount]
   */
  #act(turn, action, amount) {
    return this.#room.send({ type: "act", turn: turn.id, action, amount });
  }
}

/** @param {Scene} scene */
const streetOf = ({ number, street }) => `${number}.${street}`;

/**
 * @param {Scene} scene
 * @param {Turn | null} turn
 */
export const waitingFor = (scene, turn) =>
  turn ? `Waiting for ${scene.hands[turn.seat]?.name}…` : "Dealing…";
