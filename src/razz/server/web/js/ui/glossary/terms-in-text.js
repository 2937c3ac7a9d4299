/**
 * Loading this module explains the glossary's terms in the page's prose, now and whenever it
 * changes. Each is marked where it first appears in a passage: a paragraph or the like, or a whole
 * element that has `data-terms`. Nothing is marked inside `data-terms="off"`.
 */

import { el } from "../dom.js";
import { closeIfWordIsGone, toggleDefinition } from "./definition.js";
import { TERMS } from "./terms.js";

/** @import { Term } from "./terms.js" */

const CHOSEN = "[data-terms]";
/** Not at the table, where a finger aimed at the game must not open a note. */
const PROSE = "body:not(.table-page) main :is(p, dt, dd, figcaption, th[scope=col])";
const SCOPE = `${CHOSEN}, ${PROSE}`;
/** These would be in nearly every paragraph, so they are marked only under `data-terms`. */
const EVERYDAY = ["Call", "Check", "Fold", "Pot", "Raise"];
/** A term can't go inside another control, and would change a heading's name. */
const LEFT_ALONE = `a, button, label, summary, select, textarea, code, svg, h1, h2, h3, h4,
  [role=button], [role=img], [aria-hidden=true], .visually-hidden, [data-terms=off]`;

// The longest name is tried first, so that "side pot" is not taken for "pot".
const LONGEST_FIRST = [...TERMS].sort((a, b) => b.name.length - a.name.length);
const ANY_TERM = new RegExp(
  `\\b(?:${LONGEST_FIRST.map(({ pattern }) => `(${pattern})`).join("|")})\\b`,
  "gi",
);

/**
 * A span, since a button could not break across lines, and would take each page's styles.
 * @param {string} text
 * @param {Term} term
 */
function word(text, term) {
  const toggle = (/** @type {Event} */ event) => {
    event.preventDefault();
    event.stopPropagation();
    toggleDefinition(node, term);
  };
  const onkeydown = (/** @type {KeyboardEvent} */ event) =>
    ["Enter", " "].includes(event.key) && toggle(event);
  const props = { class: "term", role: "button", tabindex: 0, "aria-expanded": false };
  /** @type {HTMLElement} */
  const node = el("span", { ...props, "data-term": term.name, onclick: toggle, onkeydown }, text);
  return node;
}

/**
 * @param {Text} text
 * @param {Set<string | null>} marked the names of the terms to pass over, which this adds to
 */
function markText(text, marked) {
  /** @type {(string | Node)[]} */
  const parts = [];
  let end = 0;
  for (const match of text.data.matchAll(ANY_TERM)) {
    const term = LONGEST_FIRST.find((_, number) => match[number + 1]);
    if (!term || marked.has(term.name)) continue;
    marked.add(term.name);
    parts.push(text.data.slice(end, match.index), word(match[0], term));
    end = match.index + match[0].length;
  }
  // One span for it all, or a flex or grid parent would lay out each part as an item.
  if (parts.length) text.replaceWith(el("span", null, parts, text.data.slice(end)));
}

/** @param {Element} node */
const scopeOf = (node) => node.closest(CHOSEN) ?? node.closest(PROSE);

/** @param {Element} node */
const scopesAround = (node) => [node, ...node.querySelectorAll(SCOPE)].map(scopeOf);

/** @param {Element} scope */
function mark(scope) {
  const names = [...scope.querySelectorAll(".term")].map((each) => each.getAttribute("data-term"));
  const marked = new Set(scope.matches(CHOSEN) ? names : [...names, ...EVERYDAY]);
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  /** @type {Text[]} */
  const texts = [];
  while (walker.nextNode()) texts.push(/** @type {Text} */ (walker.currentNode));
  for (const text of texts) {
    const parent = text.parentElement;
    if (parent && scopeOf(parent) === scope && !parent.closest(LEFT_ALONE)) markText(text, marked);
  }
}

/** @param {MutationRecord} change */
function scopesChangedBy({ target, addedNodes }) {
  const added = [...addedNodes].filter((node) => node instanceof Element);
  return [target instanceof Element ? scopeOf(target) : null, ...added.flatMap(scopesAround)];
}

/** @param {(Element | null)[]} scopes */
function markAll(scopes) {
  for (const scope of new Set(scopes)) if (scope) mark(scope);
}

const observer = new MutationObserver((changes) => {
  markAll(changes.flatMap(scopesChangedBy));
  closeIfWordIsGone();
  observer.takeRecords(); // Marking is itself a change.
});

document.head.append(el("link", { rel: "stylesheet", href: "/static/css/ui/glossary.css" }));
markAll(scopesAround(document.body));
observer.observe(document.body, { childList: true, subtree: true });
