/** localStorage, falling back to memory where a browser refuses it. */

/** @type {Map<string, string>} */
const memory = new Map();

/** @param {string} key */
export function load(key) {
  try {
    return localStorage.getItem(`razz.${key}`) ?? memory.get(key) ?? null;
  } catch {
    return memory.get(key) ?? null;
  }
}

/**
 * @param {string} key
 * @param {string} value
 */
export function save(key, value) {
  try {
    localStorage.setItem(`razz.${key}`, value);
  } catch {
    memory.set(key, value);
  }
}
