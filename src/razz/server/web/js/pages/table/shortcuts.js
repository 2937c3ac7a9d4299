/** Telling a key that is meant as a shortcut from one that is part of someone's typing. */

const LETTERS = ["f", "c", "r", "h", "m", "s", "n"];
const FIELDS = "input:not([type=range], [type=checkbox]), textarea, select";
/** Typing goes on until a pause this long, even if its field or dialog has gone meanwhile. */
const PAUSE_MS = 1000;

/**
 * Listen for keys that are meant as the table's shortcuts.
 * @param {(key: string) => void} hear given the key in lower case, such as "f" or "escape"
 */
export function onShortcut(hear) {
  let typingUntil = 0;

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    // A browser that fills in a form sends this event with no key.
    const key = event.key?.toLowerCase() ?? "";
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const isForTable = !isComposing(event) && !isInField(event) && !isDialogOpen();
    if (key === "escape" || key === "tab") typingUntil = 0;
    const wasTyping = event.timeStamp < typingUntil;
    const isText = isComposing(event) || (key.length === 1 && key !== " ");
    const isTyping = isForTable
      ? wasTyping || (isText && !LETTERS.includes(key))
      : isText || (isInField(event) && key !== "escape" && key !== "tab");
    if (isTyping) typingUntil = event.timeStamp + PAUSE_MS;

    // A dialog that closes hands the focus to a button, which these two keys would press.
    const pressesButton = (key === " " || key === "enter") && !isInField(event);
    if (pressesButton && (wasTyping || event.repeat) && isOnControl(event)) event.preventDefault();
    if (isForTable && !isTyping && !event.repeat) hear(key);
  }

  // Captured, so as to see each key before another listener moves the focus or closes something.
  addEventListener("keydown", onKey, { capture: true });
  addEventListener("pointerdown", ({ target }) => {
    if (target instanceof Element && !target.closest("form")) typingUntil = 0;
  });
}

/**
 * Whether a key belongs to an input method. Safari marks the last one only by its code.
 * @param {KeyboardEvent} event
 */
export const isComposing = (event) => event.isComposing || event.keyCode === 229;

/** @param {Event} event */
const isInField = ({ target }) => target instanceof Element && target.matches(FIELDS);

/** @param {Event} event */
const isOnControl = ({ target }) => target instanceof Element && target.matches("button, input");

const isDialogOpen = () => document.querySelector("dialog[open]") !== null;
