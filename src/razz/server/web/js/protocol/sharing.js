/** The HTTP API for a shared server's tunnel, and for the way back to a seat at a new address. */

/**
 * @typedef {object} SharingReport
 * @property {"opening" | "open" | "failed"} state
 * @property {string | null} url
 * @property {boolean} owner
 * @property {string | null} failure
 * @property {string | null} invite
 * @property {string | null} sealed
 * @property {string[]} old_urls
 */

/** @typedef {{key: string}} InviteKey */

/** @typedef {{sealed: string, proof: string, sender: string}} ReturnRequest */

/** @typedef {{secret: string}} Returned */

export {};
