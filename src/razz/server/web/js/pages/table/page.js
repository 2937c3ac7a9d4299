/** The table page once connected: keeps its parts in step with the server's updates. */

import { rememberedName, rememberName } from "../../api.js";
import { el } from "../../ui/dom.js";
import { Felt } from "../../ui/felt/felt.js";
import { createTracker } from "../../ui/felt/tracker.js";
import { announce, announceEvent, chime, setTitle } from "./alerts.js";
import { countdown, minutesAndSeconds, Stopwatch } from "./clock.js";
import { Dock } from "./dock.js";
import { createFrame } from "./frame.js";
import { Hint } from "./hint.js";
import { Log } from "./log.js";
import { Move } from "./move.js";
import { isAsking, nextStep, paused } from "./next-step.js";
import { Notices, Recap } from "./notices.js";
import { seatPlayers } from "./occupants.js";
import { createPanels } from "./panels/index.js";
import { Play, waitingFor } from "./play.js";
import { Playback } from "./playback.js";
import { onShortcut } from "./shortcuts.js";

/** @import { Room } from "./room.js" */
/** @import { HandEvent, LogEntry, Turn, Update } from "../../protocol/table.js" */

/** @import { Scene } from "../../ui/felt/scene.js" */

const TICK_MS = 250;
/** How long the last hand's showdown stays in view before the summary covers it. */
const SHOWDOWN_MS = 2500;
const TURN_CHIME = [660, 880];
const HURRY_CHIME = [880, 880, 880];

/** @type {Record<string, string>} */
const STATUS_SIGNS = { waiting: "Waiting to start", paused: "Paused", ended: "Game over" };

export class TablePage {
  /** @type {Turn | null} */
  #turn = null;
  /** @type {number | null} the viewer's seat, if dealt into the hand in view */
  #playing = null;
  /** @type {Update["equities"]} */
  #equities;
  /** @type {string[]} the names in the hand in view, in the order of its payoffs */
  #dealtIn = [];
  #bottom = 0;
  #isOnline = true;
  #whyOffline = "";
  #alert = "";
  #turnWatch = new Stopwatch();
  #levelWatch = new Stopwatch();
  #move = new Move((update) => this.#take(update));
  #dock = new Dock();
  #notices = new Notices();
  #recap = new Recap();
  #tracker = createTracker();
  #felt = new Felt((seat) => this.#panels.openSit(seat));
  #playback = new Playback({
    onEvent: (event, isOld) => this.#hear(event, isOld),
    onUpdate: (update, arrived) => this.#apply(update, arrived),
    onFrame: (still) => this.#draw(still),
  });
  #room;
  #panels;
  #hint;
  #play;
  #log;
  #frame;

  /** @param {Room} room */
  constructor(room) {
    this.#room = room;
    this.#panels = createPanels(room, () => this.#hasLiveHand);
    this.#hint = new Hint(room, () => this.#dealtIn);
    this.#play = new Play(room, this.#hint, () => this.#draw());
    this.#log = new Log(room);
    this.#frame = createFrame(room, this.#panels, this.#log.elements);
    const stage = el("div", { class: "stage" }, this.#felt.element, this.#frame.level);
    const requests = [this.#panels.requestsBar, this.#frame.standIn];
    this.bar = this.#frame.bar;
    this.parts = [
      el("div", { class: "requests-slot" }, requests, this.#notices.element, this.#recap.element),
      this.#tracker.element,
      stage,
      this.#dock.element,
      el("div", { class: "beside" }, this.#frame.side, this.#hint.element),
    ];
    onShortcut((key) => {
      if (key === "escape") this.#hint.close();
      this.#dock.press(key);
    });
    setInterval(() => this.#tick(), TICK_MS);
  }

  /** @param {Update} update */
  receive(update) {
    this.#move.pass(update, this.#room.table.number);
    if (this.#move.destination) this.#draw();
  }

  /** @param {Update} update */
  #take(update) {
    if (update.hint) {
      void this.#hint.receive(update.hint);
      return;
    }
    // These follow a run-out that is still being played, so they must not queue behind it.
    if (update.equities) {
      this.#equities = update.equities;
      this.#draw();
      return;
    }
    // Chat gives nothing away, so it need not wait for a run-out.
    const { log = [], reset } = update;
    const isEarly = (/** @type {LogEntry} */ line) => reset || line.name !== null;
    if (reset) this.#log.clear();
    for (const line of log.filter(isEarly)) this.#note(line, !!reset);
    this.#playback.add({ ...update, log: log.filter((line) => !isEarly(line)) });
  }

  /**
   * @param {boolean} isOnline
   * @param {string} [reason] the server's, for closing the connection
   */
  setOnline(isOnline, reason = "") {
    this.#whyOffline = reason || "Connection lost.";
    this.#isOnline = isOnline;
    this.#felt.element.classList.toggle("stale", !isOnline);
    if (isOnline) return;
    this.#levelWatch.run(false); // The game may have stopped too.
    this.#draw();
  }

  /**
   * @param {HandEvent} event
   * @param {boolean} isOld
   */
  #hear(event, isOld) {
    if (event.type === "acted") this.#turn = null;
    if (event.type === "hand_started") this.#dealtIn = event.players.map(({ name }) => name);
    if (event.type === "hand_ended") this.#handEnded(event.payoffs);
    this.#log.addEvent(event);
    if (!isOld) announceEvent(event, this.#playback.scene, this.#room.me?.seat ?? null);
  }

  get #hasLiveHand() {
    const { over, hands } = this.#playback.scene;
    const hand = hands[this.#playing ?? -1];
    return !over && hand !== undefined && !hand.out && !hand.allIn;
  }

  /** @param {number[]} payoffs */
  #handEnded(payoffs) {
    const name = this.#room.me?.name;
    this.#recap.showResult(this.#playback.scene, payoffs[this.#dealtIn.indexOf(name ?? "")], name);
  }

  /**
   * @param {LogEntry} line
   * @param {boolean} isOld
   */
  #note(line, isOld) {
    this.#log.addLine(line);
    if (isOld) return;
    announce(line.name ? `${line.name} says: ${line.text}` : line.text);
    const speaker = this.#room.table.players.find(({ name }) => name === line.name);
    this.#felt.seats[speaker?.seat ?? -1]?.say(line.text);
    if (line.name) this.#frame.markUnread(true);
  }

  /**
   * @param {Update} update
   * @param {number} arrived
   */
  #apply({ table, you, turn, events = [], log = [], notices = [] }, arrived) {
    const room = this.#room;
    const [wasAloneWithBots, wasAt] = [room.you.hints, room.table.number];
    room.table = table ?? room.table;
    room.you = you ?? room.you;
    if (wasAloneWithBots && room.me?.table === null && !room.me.out) {
      const hasShowdown = events.some(({ type }) => type === "showed") && this.#playing !== null;
      setTimeout(this.#panels.openSummary, hasShowdown ? SHOWDOWN_MS : 0);
    }
    // A seat can come from another address or device, where the name was typed.
    if (room.me && !rememberedName()) rememberName(room.me.name);
    if (table) this.#levelWatch.restart(arrived);
    if (turn !== undefined) {
      this.#turn = turn;
      this.#turnWatch.restart(arrived);
    }
    const isRunning = room.table.status === "running";
    this.#turnWatch.run(isRunning);
    this.#levelWatch.run(isRunning && !room.table.tournament?.stopped);
    for (const line of log) this.#note(line, false);
    for (const text of notices) this.#notices.add(text);
    // The server's word of a move does not outlast a restart, and watchers get none.
    if (room.table.number !== wasAt && room.table.status !== "waiting" && !notices.length) {
      const where = room.me?.table ? "at" : "watching";
      this.#notices.add(`You are now ${where} table ${room.table.number}.`);
    }
    this.#play.followPlan(this.#playback.scene, this.#turn, room.me?.seat ?? null);
    // A split pot can leave the table as it was, and still adds to the past hands.
    if (table || you || events.some(({ type }) => type === "hand_ended")) {
      this.#frame.draw();
      this.#log.draw();
      this.#panels.render();
    }
  }

  #draw(still = false) {
    const { table, me, you } = this.#room;
    if (!this.#playback.isBusy) this.#move.settle();
    // A table that the viewer is leaving sends no stacks after its last hand.
    const isSettled =
      this.#playback.scene.over && !this.#playback.isBusy && !this.#move.destination;
    const { occupants, hands } = seatPlayers(table, this.#playback.scene, isSettled);
    const scene = { ...this.#playback.scene, hands };
    const seat = me?.seat ?? null;
    this.#bottom = seat ?? this.#bottom;
    this.#playing = seat !== null && hands[seat] ? seat : null;
    this.#felt.draw(scene, {
      seats: table.settings.seats,
      bottom: this.#bottom,
      hero: seat,
      actor: this.#turn?.seat,
      occupants,
      open: seat === null && !!you.buy_in && !isAsking(this.#room),
      keepFolded: table.settings.tracker,
      notice: STATUS_SIGNS[table.status] ?? (table.hold === "break" ? "Break" : undefined),
      equities: this.#equities?.hand === scene.number ? this.#equities.streets : [],
      still,
    });
    this.#tracker.element.hidden = !table.settings.tracker;
    this.#tracker.draw(this.#playback.scene);
    this.#recap.draw(me?.pending ?? 0);
    this.#hint.follow(this.#isOnline ? this.#turn : null);
    this.#dock.show(this.#prompt(scene));
    this.#tick();
  }

  /**
   * @param {Scene} scene
   * @returns {import("./dock.js").Prompt}
   */
  #prompt(scene) {
    if (!this.#isOnline) return { text: `${this.#whyOffline} Reconnecting…` };
    if (this.#move.destination && scene.over) {
      return { text: `Moving to table ${this.#move.destination}…` };
    }
    if (this.#room.table.status === "paused") return paused(this.#room, this.#panels);
    const seat = this.#playing;
    const hand = seat === null ? null : scene.hands[seat];
    if (seat !== null && !scene.over && !hand?.out)
      return this.#play.during(scene, this.#turn, seat);
    const step = nextStep(this.#room, this.#panels);
    if (step) return step;
    const waiting = hand ? waitingFor(scene, this.#turn) : "You will be dealt in next hand.";
    const choice = scene.over && hand && this.#play.afterwards(scene, hand);
    const text = scene.over ? "The next hand is coming." : waiting;
    return this.#play.withSkip(choice || { text }, scene);
  }

  #tick() {
    const { table, me } = this.#room;
    const turn = this.#isOnline ? this.#turn : null;
    const left = turn?.clock
      ? countdown(turn.clock, this.#turnWatch.seconds, table.settings)
      : null;
    for (const seat of this.#felt.seats) seat.drawClock(seat.number === turn?.seat ? left : null);
    this.#frame.drawLevel(this.#levelWatch.seconds);

    const { call, isUrgent: isMine } = this.#dock;
    const bank = turn?.clock?.bank ? ` + ${Math.ceil(turn.clock.bank)}s bank` : "";
    const clock = left && (left.inBank ? `Time bank: ${left.seconds}s` : `${left.seconds}s${bank}`);
    const offer = table.waiting.find(({ player }) => player === me?.id)?.seconds;
    const toSit = offer && call ? minutesAndSeconds(offer - this.#levelWatch.seconds) : "";
    this.#dock.showClock((isMine && clock) || toSit);
    const covered = isMine ? call : this.#isOnline ? "" : this.#whyOffline;
    this.#notices.draw(covered, clock ?? "");
    setTitle(table.settings.title, call);
    const alert = isMine ? `${turn?.id} ${left?.inBank}` : call;
    if (alert && alert !== this.#alert) {
      const isInBank = isMine && left?.inBank;
      chime(isInBank ? HURRY_CHIME : TURN_CHIME);
      if (isInBank) announce("You are using your time bank.");
    }
    this.#alert = alert;
  }
}
