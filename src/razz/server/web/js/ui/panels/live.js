/** Blocks that follow the table, without losing the focus, the scroll or what is being typed. */

import { el, fill } from "../dom.js";
import { note, sentence } from "../forms/fields.js";

/** @typedef {(import("../dom.js").Child | import("../dom.js").Child[])[]} Content */

/** @type {WeakMap<Element, () => void>} */
const updaters = new WeakMap();

/** Bring every live block on the page up to date. */
export function updateAll() {
  for (const node of document.querySelectorAll(".live")) refresh(node);
}

/** @param {Element} node a live block */
export const refresh = (node) => updaters.get(node)?.();

/**
 * A block that is built again whenever the table changes. A part that looks the same is kept with
 * its listeners, so a button's label or attributes must tell what it acts on.
 * @template {HTMLElement} [Block=HTMLElement]
 * @param {() => Content} build makes new nodes each time
 * @param {Block} [block]
 */
export function live(build, block) {
  const node = block ?? /** @type {Block} */ (/** @type {HTMLElement} */ (stack()));
  node.classList.add("live");
  updaters.set(node, () => redraw(node, build()));
  return fill(node, ...build());
}

/**
 * A live block whose content must be fetched. It asks again whenever the table changes.
 * @param {() => Promise<Content>} load makes new nodes each time
 */
export function fetched(load) {
  const node = el("div", { class: "stack live" }, note("Loading…"));
  let [isLoading, isStale] = [false, false];

  // One request at a time, so that an old answer can't overtake a newer one.
  async function update() {
    isStale = isLoading;
    if (isLoading) return;
    isLoading = true;
    redraw(node, await load().catch((error) => [failure(error)]));
    isLoading = false;
    if (isStale && node.isConnected) update();
  }

  updaters.set(node, update);
  update();
  return node;
}

const stack = () => el("div", { class: "stack" });

/** @param {unknown} error */
export const failure = (error) => el("p", { class: "refusal", role: "alert" }, sentence(error));

/**
 * @param {HTMLElement} node
 * @param {Content} content
 */
function redraw(node, content) {
  const [dialog, focused] = [node.closest("dialog"), document.activeElement];
  const hadFocus = node.contains(focused);
  const restoreScroll = dialog?.scrollTop ? holdScroll(dialog, node) : null;
  patch(node, fill(el("div"), ...content));
  restoreScroll?.();
  if (!hadFocus || document.activeElement === focused) return;
  const same = [...node.querySelectorAll("a, button, input, select")].find((each) =>
    each.isEqualNode(focused),
  );
  const next = /** @type {HTMLElement | undefined} */ (same ?? dialog?.querySelector("h2"));
  next?.focus({ preventScroll: true });
}

/**
 * Keep the first button in view where it is while rows are added above it. Safari would not.
 * @param {HTMLElement} dialog
 * @param {HTMLElement} node
 */
function holdScroll(dialog, node) {
  const top = (/** @type {Element} */ each) => each.getBoundingClientRect().top;
  const anchor = [...node.querySelectorAll("button")].find((each) => top(each) >= top(dialog));
  const before = anchor && top(anchor);
  return () => before && anchor.isConnected && dialog.scrollBy(0, top(anchor) - before);
}

/**
 * Give `node` the children of `next`, keeping as many of its own as can be kept.
 * @param {Node} node
 * @param {Node} next
 */
function patch(node, next) {
  const [spare, wanted] = [[...node.childNodes], [...next.childNodes]];
  const take = (/** @type {(old: Node) => boolean} */ fits) => {
    const index = spare.findIndex(fits);
    return index < 0 ? undefined : spare.splice(index, 1)[0];
  };
  const unchanged = wanted.map((child) => take((old) => old.isEqualNode(child)));
  const children = wanted.map((child, index) => {
    const similar = !unchanged[index] && take((old) => isSameContainer(old, child));
    if (similar) patch(similar, child);
    return unchanged[index] || similar || child;
  });
  for (const old of spare) old.remove();
  for (const [index, child] of children.entries()) {
    const present = node.childNodes[index] ?? null;
    if (present !== child) node.insertBefore(child, present);
  }
}

/**
 * Whether a node can be updated in place. A button can't: with other words it has another job.
 * @param {Node} old
 * @param {Node} next
 */
const isSameContainer = (old, next) =>
  old.nodeName !== "BUTTON" && old.cloneNode().isEqualNode(next.cloneNode());
