/** Telling a player who is not looking: by sound, in the title, and through a screen reader. */

import { prefs } from "../../preferences.js";
import { cardName, HIDDEN } from "../../ui/card.js";
import { el } from "../../ui/dom.js";

/** @import { HandEvent } from "../../protocol/table.js" */

const KEPT_LINES = 40;
const voice = el("div", { class: "visually-hidden", "aria-live": "polite" });
document.body.append(voice);

/** @type {AudioContext | undefined} */
let audio;

// Browsers allow sound only after a gesture, and phones suspend it again when they sleep.
for (const gesture of ["click", "keydown"]) {
  addEventListener(gesture, () => {
    if (!prefs.get("sound")) return;
    audio ??= new AudioContext();
    audio.resume();
  });
}

/** @param {number[]} pitches in hertz */
export function chime(pitches) {
  if (audio?.state !== "running" || !prefs.get("sound")) return;
  for (const [i, frequency] of pitches.entries()) {
    const start = audio.currentTime + i * 0.11;
    const tone = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(0.18, start + 0.01);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 0.45);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.5);
  }
}

/**
 * @param {string} title
 * @param {string} call what can't wait, or ""
 */
export function setTitle(title, call) {
  document.title = call ? `▶ ${call} · ${title}` : title;
}

/** @param {string} text */
export function announce(text) {
  voice.append(el("p", {}, text));
  if (voice.childElementCount > KEPT_LINES) voice.firstChild?.remove();
}

/**
 * A dealer says nothing of the cards that everyone can see, but a screen reader must.
 * @param {HandEvent} event
 * @param {import("../../ui/felt/scene.js").Scene} scene
 * @param {number | null} mySeat
 */
export function announceEvent(event, scene, mySeat) {
  if (event.type === "dealt" && event.card !== HIDDEN) {
    const name = event.seat === mySeat ? "You" : scene.hands[event.seat]?.name;
    announce(`${name}: ${cardName(event.card)}${event.up ? "" : ", down"}`);
  } else if (event.type === "holding" && event.seat === mySeat) {
    announce(`You have ${event.low.name}`);
  } else if (event.text) {
    announce(event.text);
  }
}
