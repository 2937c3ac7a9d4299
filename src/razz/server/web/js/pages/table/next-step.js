/** What a person who is not in a hand should know, and can do next. */

import { chips } from "../../ui/dom.js";
import { ordinal, startTime } from "../../ui/tournament/words.js";
import { isBeingReseated } from "./panels/requests.js";
import { hold, offer } from "./tournament-step.js";

/** @import { Room } from "./room.js" */
/** @import { Player } from "../../protocol/table.js" */

/** @import { Control, Panels, Prompt } from "./dock.js" */

/**
 * @param {Room} room
 * @param {Panels} panels
 * @returns {Prompt | null} null when there is only the next hand to wait for
 */
export function nextStep(room, panels) {
  const { table, me } = room;
  if (table.status === "ended") return gameOver(room, panels);
  if (table.status === "paused") return paused(room, panels);
  const own = ownStep(room, panels);
  if (table.status === "waiting" && room.isHost) return lobby(room, panels, own);
  if (own) return own;
  if (table.status === "waiting") {
    return { text: scheduled(room) ?? "Waiting for the host to start the game." };
  }
  if (table.tournament) return hold(room);
  if (table.players.filter(isReady).length > 1 || !me) return null;
  return { text: "Waiting for another player.", controls: fillSeats(room, panels) };
}

/** @param {Player} player */
const isReady = (player) => player.seat !== null && player.stack > 0 && !player.sitting_out;

/** @param {Room} room */
export function hasFreeSeat({ table: { players, settings, tournament } }) {
  const most = settings.tournament?.most_entrants;
  if (most && tournament) return tournament.entrants < most;
  return players.filter((player) => player.seat !== null).length < settings.seats;
}

/** @param {Room} room */
function scheduled({ table: { settings } }) {
  return settings.starts_at ? `The game starts at ${startTime(settings.starts_at)}.` : null;
}

/** @param {Room} room */
export const isAsking = ({ table, me }) =>
  table.requests.some((request) => request.kind === "buy-in" && request.player === me?.id);

/**
 * @param {string} label
 * @param {() => unknown} run
 * @returns {Control}
 */
const primary = (label, run) => ({ label, run, look: "primary" });

/**
 * A pause is when people arrive, rebuy and come back, so those buttons stay.
 * @param {Room} room
 * @param {Panels} panels
 * @returns {Prompt}
 */
export function paused(room, panels) {
  if (!room.isHost) {
    return { text: "The game is paused.", controls: ownStep(room, panels)?.controls };
  }
  const resume = primary("Resume", () => room.send({ type: "resume" }));
  return { text: "The game is paused.", controls: [resume] };
}

/**
 * @param {Room} room
 * @param {Panels} panels
 * @returns {Prompt}
 */
function gameOver({ table, me }, panels) {
  const controls = [primary("Settle up", () => panels.openLedger())];
  if (table.tournament) controls.unshift({ label: "Results", run: () => panels.openStandings() });
  if (me && table.players.every(({ id, bot }) => bot || id === me.id)) {
    controls.push({ label: "Summary", run: panels.openSummary });
  }
  controls.push({ label: "New table", run: () => location.assign("/") });
  return { text: `The game is over. ${me ? finish(me) : ""}`, controls };
}

/** @param {Player} player */
function finish({ place, prize, bounties }) {
  if (!place) return "";
  const parts = [prize && chips(prize), bounties && `${chips(bounties)} in bounties`];
  const won = parts.filter(Boolean).join(", plus ");
  return `You finished ${ordinal(place)}${won && ` and won ${won}`}.`;
}

/**
 * @param {Room} room
 * @param {Panels} panels
 * @param {Prompt | null} own
 * @returns {Prompt}
 */
function lobby(room, panels, own) {
  const controls = [...(own?.controls ?? []), ...fillSeats(room, panels)];
  if ((room.table.tournament?.left ?? room.table.players.filter(isReady).length) < 2) {
    const orBot = room.table.settings.chip_value ? "" : " or add a bot";
    return { text: `Invite friends${orBot}. It takes two to play.`, controls };
  }
  for (const control of controls) control.look = undefined;
  const start = primary("Start game", () => room.send({ type: "start" }));
  return {
    text: scheduled(room) ?? "Start when everyone is seated.",
    controls: [...controls, start],
  };
}

/**
 * @param {Room} room
 * @param {Panels} panels
 * @returns {Control[]}
 */
function fillSeats(room, panels) {
  if (!hasFreeSeat(room)) return [];
  const invite = primary("Invite friends", () => panels.openInvite());
  if (!room.isHost || room.table.settings.chip_value) return [invite];
  return [invite, { label: "Add a bot", run: () => panels.openHost() }];
}

/**
 * @param {Room} room
 * @param {Panels} panels
 * @returns {Prompt | null}
 */
function ownStep(room, panels) {
  const { me, you, table } = room;
  if (isAsking(room)) return { text: "You are watching until the host answers." };
  if (isBeingReseated(room)) return { text: "You are watching until this hand ends." };
  if (me?.table && me.seat === null) {
    const back = primary("Go to your table", () => location.assign(`/t/${room.id}`));
    return { text: `You are watching. Your seat is at table ${me.table}.`, controls: [back] };
  }
  const offered = offer(room, panels);
  if (offered) return offered;
  if (!me || me.seat === null) return inLine(room, panels) ?? watching(room, panels);
  if (me.stack + me.pending === 0) {
    const rebuy = primary("Rebuy", () =>
      table.tournament ? panels.openSit() : panels.openTopUp(),
    );
    const leave = { label: "Leave seat", run: () => room.send({ type: "leave" }) };
    return { text: "You are out of chips.", controls: you.buy_in ? [rebuy, leave] : [leave] };
  }
  return me.sitting_out ? sittingOut(room) : null;
}

/**
 * @param {Room} room
 * @returns {Prompt}
 */
export function sittingOut(room) {
  const back = primary("Come back", () => room.send({ type: "come_back" }));
  return { text: "You are sitting out.", controls: [back] };
}

/**
 * @param {Room} room
 * @param {Panels} panels
 * @returns {Prompt | null}
 */
function inLine(room, panels) {
  const place = room.table.waiting.findIndex(({ player }) => player === room.me?.id) + 1;
  if (!place) return null;
  const leave = { label: "Leave the list", run: () => room.send({ type: "withdraw" }) };
  if (!room.you.buy_in) {
    return { text: `You are ${ordinal(place)} in line for a seat.`, controls: [leave] };
  }
  const sit = primary("Take a seat", () => panels.openSit());
  return { text: "A seat is being kept for you.", controls: [leave, sit], call: "A seat is free" };
}

/**
 * @param {Room} room
 * @param {Panels} panels
 * @returns {Prompt}
 */
function watching(room, panels) {
  const isOut = Boolean(room.me?.out);
  if (room.you.buy_in) {
    const sit = primary(isOut ? "Rebuy" : "Take a seat", () => panels.openSit());
    return { text: isOut ? "You are out of chips." : "You are watching.", controls: [sit] };
  }
  if (!room.table.tournament && !room.table.ending) {
    const wait = primary("Join the waiting list", panels.openWait);
    return { text: "Every seat is taken. You are watching.", controls: [wait] };
  }
  const result = room.me?.out && (finish(room.me) || "You are out. Your place is not settled yet.");
  const isClosed = hasFreeSeat(room) && typeof room.table.tournament?.entry_seconds !== "number";
  const reason = isClosed ? "Entry is closed." : "Every seat is taken.";
  return { text: `${result || reason} You are watching.` };
}
