/** The host's tools. */

import { newId } from "../../../api.js";
import { chips, el } from "../../../ui/dom.js";
import { openDialog } from "../../../ui/forms/dialog.js";
import {
  button,
  field,
  note,
  REPEATS,
  row,
  select,
  wholeNumber,
} from "../../../ui/forms/fields.js";
import { ask, confirm, live, loaded } from "../../../ui/panels/parts.js";
import { askServer, levels, usualLevel } from "../../../ui/settings/server.js";
import { everyone, withLobby } from "./field.js";

/** @import { Room } from "../room.js" */
/** @import { Player } from "../../../protocol/table.js" */

/** @param {Room} room */
async function openSettings(room) {
  // Loaded on demand: most people at a table never see this form.
  const [{ settingsFields }, server] = await Promise.all([
    import("../../../ui/settings/form.js"),
    askServer(),
  ]);
  const { title, nodes, read } = settingsFields(server, room.table);
  const submit = () => room.send({ type: "configure", settings: read() });
  ask("Table settings", { label: "Save", submit }, title, nodes);
}

/** @param {Room} room */
function gameButtons(room) {
  const { status, ending, tournament } = room.table;
  /** @type {(label: string, type: "start" | "pause" | "resume" | "end_break", tone?: string) => Node} */
  const order = (label, type, tone) => button(label, () => room.send({ type }), { class: tone });
  const end = () =>
    confirm(
      "End the game?",
      `Hands in play are finished first. Then ${tournament ? "those left are placed by chips, " : ""}the ledger is final, and the game can't restart.`,
      "End game",
      () => room.send({ type: "end" }),
    );
  return el(
    "div",
    { class: "tiles game" },
    status === "waiting" && order("Start game", "start", "primary"),
    status === "running" && order("Pause", "pause"),
    status === "paused" && order("Resume", "resume", "primary"),
    tournament?.on_break && order("End the break", "end_break"),
    button("Settings", () => openSettings(room)),
    button(ending ? "Last hand" : "End game", end, { class: "danger", disabled: ending }),
  );
}

/**
 * @param {Room} room
 * @param {Player} player
 */
function openCorrect(room, player) {
  // No inputmode: a phone's number pad has no minus sign.
  const amount = el("input", { autofocus: true, autocomplete: "off", "data-field": "chips" });
  const id = newId();
  const submit = () =>
    room.send({ type: "correct", id, player: player.id, chips: wholeNumber(amount) });
  ask(
    `Correct ${player.name}'s stack`,
    { label: "Correct stack", submit },
    field("Chips to add", amount, "A negative number takes chips away."),
    note("It happens between hands, and shows in the log and the ledger."),
  );
}

/**
 * What removing a player would mean for their chips and their return.
 * @param {Room} room
 * @param {Player} player
 */
function removal({ table }, { seat, stack, out, bot }) {
  const comingBack = bot ? "" : "Coming back will need your approval.";
  if (!table.tournament || (seat === null && !out)) return comingBack;
  if (table.status === "waiting") return `Their buy-in is returned. ${comingBack}`;
  if (out) return "They can't rebuy, or chat.";
  const instead = bot ? "" : " To keep their chips for them, choose Sit out instead.";
  return `Their tournament ends, and their ${chips(stack)} chips leave play for good.${instead}`;
}

/**
 * @param {Room} room
 * @param {Player} player
 */
function playerRow(room, player) {
  const { id, name, table, seat, stack, bot, connected, absent, removable, out } = player;
  /** @type {(label: string, job: () => unknown) => Node} */
  const tool = (label, job) =>
    button(label, job, { class: "small", "aria-label": `${label}: ${name}` });
  /** @type {(label: string, type: "remove" | "hand_over" | "sit_player_out",
   *   question: string, consequence: string) => Node} */
  const grave = (label, type, question, consequence) =>
    tool(label, () => confirm(question, consequence, label, () => room.send({ type, player: id })));
  const isHost = id === room.table.host;
  const state = [
    seat === null ? (out ? "out" : "no seat") : chips(stack),
    table !== null && room.table.id !== room.id && `table ${table}`,
    bot ? `${bot} bot` : !connected && "away",
  ];
  const folds = seat === null ? "" : "A hand that they are in is checked or folded. ";
  const tools = [
    seat !== null && tool("Correct", () => openCorrect(room, player)),
    !isHost &&
      !bot &&
      grave("Make host", "hand_over", `Make ${name} the host?`, "You will lose these tools."),
    !isHost &&
      !bot &&
      seat !== null &&
      !absent &&
      grave(
        "Sit out",
        "sit_player_out",
        `Sit ${name} out?`,
        `${folds}They can come back at any time.`,
      ),
    removable && grave("Remove", "remove", `Remove ${name}?`, folds + removal(room, player)),
  ];
  const about = el("small", null, state.filter(Boolean).join(" · "));
  return el("li", null, el("span", null, el("b", null, name), about), row(...tools));
}

/** @param {Room} room */
async function botPicker(room) {
  const kind = select(levels(await askServer()), usualLevel());
  kind.ariaLabel = "Level of bot";
  const add = button("Add a bot", () => room.send({ type: "add_bot", bot: kind.value }), REPEATS);
  return [el("div", { class: "joined" }, kind, add)];
}

/** @param {Room} room */
export function openHost(room) {
  const bots = loaded(() => botPicker(room));
  const tools = () => {
    const { settings, status, tournament } = room.table;
    const isClosed = status !== "waiting" && tournament?.open === false;
    bots.hidden = Boolean(settings.chip_value) || isClosed;
    if (!room.isHost || room.table.status === "ended") queueMicrotask(() => dialog.close());
    return [gameButtons(room)];
  };
  /** @param {Player[]} players */
  const list = (players) => {
    const here = players.filter((player) => !player.bot || player.seat !== null);
    const rows = here.map((player) => playerRow(room, player));
    return [el("h3", null, "Players"), el("ul", { class: "lines" }, rows)];
  };
  // A large field's list is long, so the bots come before it.
  const parts = room.table.settings.tournament?.most_entrants
    ? [bots, withLobby(room, (lobby) => list(everyone(lobby)))]
    : [live(() => list(room.table.players)), bots];
  /** @type {HTMLDialogElement} */
  const dialog = openDialog("Host tools", live(tools), ...parts);
}
