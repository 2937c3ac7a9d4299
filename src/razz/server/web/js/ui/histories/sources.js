/** Where hands are kept: a library or a table. Each is known by its path under /api. */

import { api, download } from "../../api.js";
import { el } from "../dom.js";
import { button } from "../forms/fields.js";

/** @import { ImportTally, LibraryTitle } from "../../protocol/libraries.js" */

/** @typedef {{path: string, title: string}} Source */

/** @param {string} path */
export const isLibrary = (path) => path.startsWith("libraries/");

/** @returns {Promise<Source[]>} the ones that this person has, the usual one first */
export async function libraries() {
  /** @type {LibraryTitle[]} */
  const all = await api("/api/libraries");
  return all.map(({ name, title }) => ({ path: `libraries/${name}`, title }));
}

/** The library or table that this page's address names, if any. */
export function sourceInAddress() {
  const path = new URLSearchParams(location.search).get("from") ?? "";
  return /^(libraries|tables)\/[a-z0-9]+$/.test(path) ? path : null;
}

/**
 * @param {string} path
 * @param {number} [hand]
 * @param {URLSearchParams} [search]
 */
export function replayerLink(path, hand, search) {
  const parts = [`from=${path}`, `${search ?? ""}`, hand && `hand=${hand}`];
  return `/replayer?${parts.filter(Boolean).join("&")}`;
}

/**
 * Buttons that download a table's hands, or one of them.
 * @param {string} path
 * @param {number} [hand]
 */
export function downloads(path, hand) {
  const from = `/api/${path}/history?${hand ? `hand=${hand}&` : ""}format=`;
  return [
    button("Download PHH", () => download(`${from}phh`), { class: "small" }),
    button("Download PokerStars text", () => download(`${from}pokerstars`), { class: "small" }),
  ];
}

/**
 * Copy a table's hands to this person's usual library.
 * @param {string} path
 * @param {HTMLElement} status where to say how it went
 */
export function addToLibrary(path, status) {
  const add = async () => {
    const [library] = await libraries();
    /** @type {ImportTally} */
    const { summary } = await api(`/api/${library?.path}/${path}`, {});
    status.replaceChildren(
      `${summary} `,
      el("a", { href: "/stats", target: "_blank" }, "See your stats"),
    );
  };
  return button("Add to my library", add, { class: "small" });
}
