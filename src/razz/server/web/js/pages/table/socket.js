/** The table's socket, which outlives sleeping phones, lost networks and server restarts. */

import { newId, ownSecret } from "../../api.js";

/** @import { ClientMessage, Hello } from "../../protocol/messages.js" */
/** @import { ErrorReply, Ok, Update } from "../../protocol/table.js" */

/**
 * @typedef {object} Listener
 * @property {(update: Update) => void} onUpdate
 * @property {(online: boolean, reason: string) => void} onLine
 * @property {(code: number, reason: string) => void} onRefusal
 */

const PING_EVERY_MS = 15_000;
const PATIENCE_MS = 6000;
const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 4000;
const FIRST_REFUSAL_CODE = 4000;

export class TableSocket {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<string, {text: string, resolve(reply: Ok): void, reject(error: Error): void}>} */
  #unanswered = new Map();
  #online = false;
  #refused = false;
  #failures = 0;
  #retry = 0;
  #deadline = 0;
  #tableId;
  #listener;

  /**
   * @param {() => string} tableId asked at each connection, as a page can change tables
   * @param {Listener} listener
   */
  constructor(tableId, listener) {
    this.#tableId = tableId;
    this.#listener = listener;
    this.#connect();
    setInterval(() => this.#ping(), PING_EVERY_MS);
    const wake = () => (this.#socket ? this.#ping() : this.#connect());
    addEventListener("online", wake);
    document.addEventListener("visibilitychange", () => document.hidden || wake());
  }

  get isOnline() {
    return this.#online;
  }

  /**
   * A message that a lost connection leaves unanswered is sent again, which its id makes safe.
   * @param {ClientMessage} message
   * @returns {Promise<Ok>}
   */
  send(message) {
    return new Promise((resolve, reject) => {
      if (!this.#online) throw new Error("Not connected. Try again in a moment.");
      const id = message.id ?? newId();
      const text = JSON.stringify({ ...message, id });
      this.#unanswered.set(id, { text, resolve, reject });
      this.#transmit(text);
    });
  }

  #connect() {
    if (this.#refused) return;
    clearTimeout(this.#retry);
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/ws/${this.#tableId()}`);
    socket.onopen = () =>
      ownSecret().then(
        (secret) =>
          socket.send(JSON.stringify(/** @satisfies {Hello} */ ({ type: "hello", secret }))),
        () => socket.close(),
      );
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = ({ code, reason }) => this.#drop(code, reason);
    this.#socket = socket;
    this.#expectAnswer();
  }

  /** @param {Update | Ok | ErrorReply} message */
  #receive(message) {
    this.#stopWaiting();
    if (message.type === "update") {
      if (!this.#online) this.#resume();
      this.#listener.onUpdate(message);
      return;
    }
    const id = message.id ?? "";
    const waiting = this.#unanswered.get(id);
    this.#unanswered.delete(id);
    if (message.type === "ok") waiting?.resolve(message);
    else waiting?.reject(new Error(message.error, { cause: message }));
  }

  #resume() {
    this.#online = true;
    this.#failures = 0;
    for (const { text } of this.#unanswered.values()) this.#transmit(text);
    this.#listener.onLine(true, "");
    dispatchEvent(new Event("table-online"));
  }

  #ping() {
    if (this.#online) this.#transmit(JSON.stringify({ type: "ping", id: newId() }));
  }

  /** @param {string} text */
  #transmit(text) {
    this.#socket?.send(text);
    this.#expectAnswer();
  }

  /** A dead connection can take minutes to close by itself, so silence counts as a close. */
  #expectAnswer() {
    this.#deadline ||= setTimeout(() => this.#drop(), PATIENCE_MS);
  }

  #stopWaiting() {
    clearTimeout(this.#deadline);
    this.#deadline = 0;
  }

  #drop(code = 0, reason = "") {
    this.#stopWaiting();
    if (this.#socket) Object.assign(this.#socket, { onmessage: null, onclose: null }).close();
    this.#socket = null;
    this.#online = false;
    this.#refused = code >= FIRST_REFUSAL_CODE;
    dispatchEvent(new Event(this.#refused ? "table-refused" : "table-offline"));
    if (this.#refused) {
      for (const { reject } of this.#unanswered.values()) reject(new Error(reason));
      this.#listener.onRefusal(code, reason);
      return;
    }
    // The jitter keeps a restarted server from meeting every browser at once.
    const wait = Math.min(LAST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.#failures++);
    this.#retry = setTimeout(() => this.#connect(), wait * (0.5 + Math.random() / 2));
    this.#listener.onLine(false, reason);
  }
}
