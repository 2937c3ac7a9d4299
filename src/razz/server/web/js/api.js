/** Who this browser is, and its HTTP requests. */

import { load, save } from "./store.js";
import { el } from "./ui/dom.js";

/** 128 random bits as 32 hex digits. `crypto.randomUUID` is missing over plain HTTP. */
export function newId() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Cookies ignore the port, so ours goes by a path that holds it. */
const COOKIE_PATH = `/api/identity/${location.port || 0}`;

/** @type {Promise<string> | null} */
let finding = null;

/** The secret that stands for this browser's person. After a failure, the next call tries again. */
export function ownSecret() {
  finding ??= findSecret().catch((error) => {
    finding = null;
    throw error;
  });
  return finding;
}

/**
 * Always reads the reply, as Chromium keeps a request open until then.
 * @param {string} [secret] to keep in the cookie
 */
const askCookie = async (secret) => (await send(COOKIE_PATH, {}, secret)).json();

/** Safari clears localStorage after a week away, so the server keeps a copy in a cookie. */
async function findSecret() {
  const restored = load("secret") ? null : (await askCookie()).secret;
  // Loaded again, as another tab may have made one meanwhile.
  const secret = load("secret") ?? restored ?? newId() + newId();
  save("secret", secret);
  askCookie(secret).catch(() => {}); // Every page renews the cookie, so one may fail.
  return secret;
}

export const rememberedName = () => load("name") ?? "";

/** @param {string} name */
export const rememberName = (name) => save("name", name);

/**
 * GET a path, or POST a body to it. A refusal throws the server's sentence, caused by its JSON.
 * @param {string} path such as "/api/server"
 * @param {unknown} [body] sent as JSON, unless it is a file
 */
export const request = async (path, body) => send(path, body, await ownSecret());

/**
 * @param {string} path
 * @param {unknown} body
 * @param {string} [secret]
 */
async function send(path, body, secret) {
  const response = await fetch(path, {
    method: body === undefined ? "GET" : "POST",
    headers: {
      ...(secret && { Authorization: `Bearer ${secret}` }),
      "Content-Type": body instanceof Blob ? "application/octet-stream" : "application/json",
    },
    body: body instanceof Blob ? body : JSON.stringify(body),
  }).catch(() => {
    throw new Error("The server can't be reached.");
  });
  if (response.ok) return response;
  const refusal = await response.json().catch(() => ({}));
  throw new Error(refusal.error ?? `The server refused that (${response.status}).`, {
    cause: refusal,
  });
}

/**
 * Like `request`, returning the reply's JSON.
 * @param {string} path
 * @param {unknown} [body]
 * @template [Reply=unknown] one of the types in protocol/, which the caller must name
 * @returns {Promise<Reply>}
 */
export const api = async (path, body) => (await request(path, body)).json();

/**
 * Save a reply as a file. A plain link would not carry the secret.
 * @param {string} path
 */
export async function download(path) {
  const response = await request(path);
  const name = response.headers.get("content-disposition")?.match(/"(.+)"/)?.[1];
  el("a", { href: URL.createObjectURL(await response.blob()), download: name }).click();
}
