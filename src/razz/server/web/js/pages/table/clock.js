/** Counting down between updates. The server alone decides when time is up. */

/** @import { Clock, Settings } from "../../protocol/table.js" */

/** Time that passes only while the table runs. */
export class Stopwatch {
  #before = 0;
  /** @type {number | null} */
  #since = null;

  /** @param {number} now */
  restart(now) {
    this.#before = 0;
    this.#since = now;
  }

  /** @param {boolean} running */
  run(running) {
    if (running) {
      this.#since ??= performance.now();
    } else {
      this.#before = this.seconds;
      this.#since = null;
    }
  }

  get seconds() {
    return this.#before + (this.#since === null ? 0 : (performance.now() - this.#since) / 1000);
  }
}

/**
 * @param {Clock} clock as it stood when it was sent
 * @param {number} elapsed
 * @param {Settings} settings
 * @returns {import("../../ui/felt/seat.js").Countdown}
 */
export function countdown({ seconds, bank }, elapsed, settings) {
  const inBank = elapsed >= seconds && bank > 0;
  const left = Math.max(0, seconds + (inBank ? bank : 0) - elapsed);
  const whole = (inBank ? settings.time_bank : settings.clock) || 1;
  return { seconds: Math.ceil(left), share: Math.min(1, left / whole), inBank };
}

/** @param {number} seconds */
export function minutesAndSeconds(seconds) {
  const whole = Math.max(0, Math.ceil(seconds));
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  const two = (/** @type {number} */ part) => String(part).padStart(2, "0");
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(whole % 60)}`;
}
