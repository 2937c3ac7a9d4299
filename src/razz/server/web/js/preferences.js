/** This browser's preferences. Each one that is on puts a class on <html>. */

import { load, save } from "./store.js";

const PREFS = {
  fourColour: { usual: false, className: "four-colour" },
  sound: { usual: true, className: "sound" },
  shortcuts: { usual: true, className: "shortcuts" },
};

/** @typedef {keyof typeof PREFS} Pref */

export const prefs = {
  /** @param {Pref} name */
  get: (name) => (load(name) ?? String(PREFS[name].usual)) === "true",

  /**
   * @param {Pref} name
   * @param {boolean} on
   */
  set(name, on) {
    save(name, String(on));
    apply(name);
    dispatchEvent(new Event("prefs"));
  },
};

/** @param {Pref} name */
function apply(name) {
  document.documentElement.classList.toggle(PREFS[name].className, prefs.get(name));
}

for (const name of Object.keys(PREFS)) apply(/** @type {Pref} */ (name));
