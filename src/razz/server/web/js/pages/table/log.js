/** The log and the chat: beside the table on a wide screen, and over it on a phone. */

import { api, rememberedName, rememberName } from "../../api.js";
import { el, fill, toast } from "../../ui/dom.js";

/** @import { Room } from "./room.js" */
/** @import { HandEvent, LogEntry } from "../../protocol/table.js" */

const MAX_LINES = 600;
const MAX_CHAT = 300;

export class Log {
  #lines = el("div");
  #earlier = el("button", { class: "small quiet", onclick: () => this.#loadEarlier() }, "Earlier");
  // Lines are announced elsewhere, because on a phone the log is hidden most of the time.
  #scroller = el(
    "div",
    { class: "log", role: "log", "aria-live": "off", "aria-label": "Log", tabindex: 0 },
    el("div", {}, this.#earlier, this.#lines),
  );
  #name = el("input", { "aria-label": "Name to chat as", placeholder: "Name", required: true });
  #message = el("input", {
    "aria-label": "Chat message",
    placeholder: "Say something",
    maxlength: MAX_CHAT,
    autocomplete: "off",
    enterkeyhint: "send",
  });
  // Pressing it leaves the focus in the box, so that a phone's keyboard stays up.
  #sendButton = el(
    "button",
    { onmousedown: (/** @type {Event} */ e) => e.preventDefault() },
    "Send",
  );
  #form = el("form", { class: "chat" }, this.#name, this.#message, this.#sendButton);
  #room;
  elements = [this.#scroller, this.#form];

  /** @param {Room} room */
  constructor(room) {
    this.#room = room;
    this.#name.value = rememberedName();
    this.#form.onsubmit = (event) => {
      event.preventDefault();
      this.#message.focus();
      this.#send();
    };
  }

  draw() {
    const hasName = this.#room.you.player !== null;
    if (hasName && document.activeElement === this.#name) this.#message.focus();
    this.#name.hidden = this.#name.disabled = hasName;
    this.#earlier.hidden = this.#oldest <= 1;
  }

  clear() {
    this.#lines.replaceChildren();
  }

  /** @param {LogEntry} line */
  addLine(line) {
    this.#append(lineElement(line));
  }

  /** @param {HandEvent} event */
  addEvent(event) {
    const text = event.type === "hand_started" ? `Hand ${event.number}` : event.text;
    if (text) this.#append(el("p", { class: "log-event", "data-event": event.type }, text));
  }

  /** @param {HTMLElement} line */
  #append(line) {
    this.#lines.append(line);
    if (this.#lines.childElementCount > MAX_LINES) this.#lines.firstChild?.remove();
  }

  get #oldest() {
    return Number(this.#lines.querySelector("[data-number]")?.getAttribute("data-number"));
  }

  async #loadEarlier() {
    this.#earlier.disabled = true;
    try {
      /** @type {LogEntry[]} */
      const lines = await api(`/api/tables/${this.#room.table.id}/log?before=${this.#oldest}`);
      this.#lines.prepend(...lines.map(lineElement));
      this.draw();
    } catch (error) {
      toast(/** @type {Error} */ (error).message);
    }
    this.#earlier.disabled = false;
  }

  async #send() {
    const text = this.#message.value.trim();
    if (!text) return;
    this.#message.value = "";
    try {
      if (this.#room.you.player === null) {
        await this.#room.send({ type: "join", name: this.#name.value });
        rememberName(this.#name.value);
      }
      await this.#room.send({ type: "chat", text });
      this.#scroller.scrollTop = 0;
    } catch (error) {
      this.#message.value ||= text;
      toast(/** @type {Error} */ (error).message);
    }
  }
}

/** @param {LogEntry} line */
function lineElement({ number, time, name, text }) {
  const title = new Date(time * 1000).toLocaleString();
  const line = el("p", { class: name ? "log-chat" : "log-note", "data-number": number, title });
  return fill(line, name && [el("bdi", {}, name), " "], text);
}
