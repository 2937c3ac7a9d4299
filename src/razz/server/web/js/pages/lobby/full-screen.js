/** Lets the clock fill the screen, and keeps that screen awake meanwhile. */

import { button } from "../../ui/forms/fields.js";

/** @type {Promise<WakeLockSentinel | null> | undefined} */
let wakeLock;

export const isFilling = () => document.body.classList.contains("filled");
export const fullScreenButton = button("Full screen", () => fillScreen(!isFilling()));

/**
 * An iPhone has no full screen, so the clock fills the page by itself too.
 * @param {boolean} filled
 */
function fillScreen(filled) {
  document.body.classList.toggle("filled", filled);
  fullScreenButton.textContent = filled ? "Leave full screen" : "Full screen";
  if (filled && document.fullscreenEnabled) void document.documentElement.requestFullscreen();
  if (!filled && document.fullscreenElement) void document.exitFullscreen();
  keepAwake();
}

/** Browsers offer the lock only over HTTPS or on the server's own computer, and may refuse it. */
function keepAwake() {
  void wakeLock?.then((lock) => lock?.release());
  if (isFilling() && !document.hidden && "wakeLock" in navigator) {
    wakeLock = navigator.wakeLock.request("screen").catch(() => null);
  }
}

// A hidden page loses its lock.
document.addEventListener("visibilitychange", keepAwake);
document.addEventListener("fullscreenchange", () => {
  if (!document.fullscreenElement) fillScreen(false);
});
addEventListener("keydown", ({ key }) => key === "Escape" && fillScreen(false));
