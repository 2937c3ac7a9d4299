/** Who this browser is, and its HTTP requests. */

import { el } from "./dom.js";
import { load, save } from "./store.js";

/** 128 random bits as 32 hex digits. `crypto.randomUUID` is missing over plain HTTP. */
export function newId() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** The secret that stands for this browser's person. */
export const secret = load("secret") ?? newId() + newId();
save("secret", secret);

export const rememberedName = () => load("name") ?? "";

/** @param {string} name */
export const rememberName = (name) => save("name", name);

/**
 * GET a path, or POST a body to it. A refusal throws the server's sentence, caused by its JSON.
 * @param {string} path such as "/api/server"
 * @param {unknown} [body] sent as JSON, unless it is a file
 */
export async function request(path, body) {
  const response = await fetch(path, {
    method: body === undefined ? "GET" : "POST",
    headers: {
      Authorization: `Bearer ${secret}`,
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
 * @returns {Promise<any>}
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
