/** Requests that wait for the host: the host answers them, and whoever asked follows them. */

import { load } from "../../../store.js";
import { chips, el } from "../../../ui/dom.js";
import { button } from "../../../ui/forms/fields.js";

/** @import { Room } from "../room.js" */
/** @import { TableRequest } from "../../../protocol/table.js" */

/** @type {(room: Room, code: string | null) => boolean} */
const isMyCode = (room, code) => code !== null && code === load(`reseat.${room.id}`);

/** @param {Room} room */
export const isBeingReseated = (room) =>
  room.table.players.some((player) => isMyCode(room, player.reseat_code));

/** @type {(room: Room, request: TableRequest) => boolean} */
const mayAnswer = (room, request) =>
  room.isHost || (room.you.owner && request.kind === "reseat" && request.for_owner);

/**
 * @param {Room} room
 * @param {TableRequest} request
 */
function question(room, request) {
  const name = room.table.players.find((player) => player.id === request.player)?.name;
  const text =
    request.kind === "buy-in"
      ? `${name} asks for ${chips(request.chips)} chips.`
      : isMyCode(room, request.code)
        ? `You own this server, so you can approve your own request for ${name}'s seat.`
        : `Someone asks for ${name}'s seat. Approve only if ${name} says ${request.code}. A live hand is checked or folded.`;
  /** @type {(label: string, approve: boolean) => Node} */
  const answer = (label, approve) =>
    button(label, () => room.send({ type: "answer", request: request.id, approve }), {
      class: approve ? "small primary" : "small",
      "aria-label": `${label}: ${name}`,
      value: request.id,
    });
  return el("div", null, el("p", null, text), answer("Approve", true), answer("Decline", false));
}

/**
 * @param {Room} room
 * @param {TableRequest} request
 */
function notice(room, request) {
  if (request.kind === "reseat") {
    const ask = request.for_owner
      ? "Ask whoever runs this server to open the table, and tell them your code: "
      : "Tell the host your code: ";
    const text = el("p", null, ask, el("b", null, request.code));
    return isMyCode(room, request.code) && el("div", null, text);
  }
  const text = el("p", null, `Waiting for the host to approve ${chips(request.chips)} chips.`);
  const cancel = button("Cancel", () => room.send({ type: "withdraw" }), { class: "small" });
  return request.player === room.me?.id && el("div", null, text, cancel);
}

/**
 * Requests are shown one at a time, since a phone has no room for more above the felt.
 * @param {Room} room
 */
export function requestLines(room) {
  if (isBeingReseated(room)) {
    return [el("div", null, el("p", null, "Approved: your seat comes back after this hand."))];
  }
  const lines = room.table.requests.map((each) =>
    (mayAnswer(room, each) ? question : notice)(room, each),
  );
  return lines.filter(Boolean).slice(0, 1);
}
