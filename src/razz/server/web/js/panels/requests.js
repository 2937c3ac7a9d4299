/** Requests that wait for the host: theirs to answer, and the asker's to follow. */

import { chips, el } from "../dom.js";
import { button } from "../forms/fields.js";
import { load } from "../store.js";

/** @import { Room, TableRequest } from "../protocol.js" */

/**
 * @param {Room} room
 * @param {TableRequest} request
 */
function question(room, request) {
  const name = room.table.players.find((player) => player.id === request.player)?.name;
  const text =
    request.kind === "buy-in"
      ? `${name} asks for ${chips(request.chips)} chips.`
      : `Someone asks for ${name}'s seat. Approve only if ${name} tells you the code ${request.code}.`;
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
    const text = el("p", null, "Tell the host your code: ", el("b", null, request.code));
    return request.code === load(`reseat.${room.id}`) && el("div", null, text);
  }
  const text = el("p", null, `Waiting for the host to approve ${chips(request.chips)} chips.`);
  const cancel = button("Cancel", () => room.send({ type: "leave" }), { class: "small" });
  return request.player === room.me?.id && el("div", null, text, cancel);
}

/** @param {Room} room */
export const requestLines = (room) =>
  room.table.requests.map((request) => (room.isHost ? question : notice)(room, request));
