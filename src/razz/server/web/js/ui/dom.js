/** Building pages without markup, so that users' text can only ever be text. */

/** @typedef {Node | string | number | false | null | undefined} Child */

const TOAST_MS = 4500;

/**
 * Make an element. `onclick` and the like are listeners, and other props are attributes, under
 * their HTML names: true gives a bare one, and false or null none (`aria-` ones keep their booleans).
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown> | null} [props]
 * @param {...(Child | Child[])} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function el(tag, props, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(props ?? {})) {
    if (value === null || value === undefined) continue;
    if (typeof value === "function") {
      node.addEventListener(name.slice(2).toLowerCase(), /** @type {EventListener} */ (value));
    } else if (typeof value !== "boolean" || name.startsWith("aria-")) {
      node.setAttribute(name, String(value));
    } else {
      node.toggleAttribute(name, value);
    }
  }
  return fill(node, ...children);
}

/**
 * Replace an element's children, skipping false and null ones.
 * @template {Element} Parent
 * @param {Parent} parent
 * @param {...(Child | Child[])} children
 */
export function fill(parent, ...children) {
  const present = children.flat().filter((child) => child || child === 0);
  parent.replaceChildren(...present.map((child) => (child instanceof Node ? child : `${child}`)));
  return parent;
}

/**
 * Show a sentence for a moment, and say it to screen readers.
 * @param {string} text
 */
export function toast(text) {
  // An open dialog covers the rest of the page and makes it inert.
  const parent = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const tray =
    parent.querySelector(":scope > .toasts") ?? parent.appendChild(el("div", { class: "toasts" }));
  const note = el("div", { class: "toast", role: "alert" }, text);
  tray.replaceChildren(note);
  setTimeout(() => note.remove(), TOAST_MS);
}

/** @param {number} amount */
export const chips = (amount) => amount.toLocaleString("en-US");

/**
 * A share from 0 to 1. Rounding never makes a chance look certain or impossible.
 * @param {number} share
 */
export function percent(share, digits = 1) {
  const [points, step, noise] = [100 * share, 10 ** -digits, 1e-10];
  if (points > noise && points < step / 2) return `<${step.toFixed(digits)}%`;
  if (points < 100 - noise && points >= 100 - step / 2) return `>${(100 - step).toFixed(digits)}%`;
  // A half goes to the even side, as in the server's sentences that stand beside these figures.
  const isHalfOverEven = digits === 0 && points % 2 === 0.5;
  return `${(isHalfOverEven ? Math.floor(points) : points).toFixed(digits)}%`;
}
