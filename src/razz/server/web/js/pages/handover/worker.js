/** A service worker that serves this folder's page, and no other, after its address has died. */

/** @typedef {Event & {waitUntil(work: Promise<unknown>): void}} InstallEvent */
/** @typedef {Event & {request: Request, respondWith(reply: Promise<Response>): void}} FetchEvent */

const FILES = [
  "index.html",
  "main.js",
  "/static/js/ui/sharing/pass.js",
  "/static/js/store.js",
  "/static/css/base.css",
  "/static/favicon.svg",
];

addEventListener("install", (event) => {
  const keeping = caches.open("handover").then((cache) => cache.addAll(FILES));
  /** @type {InstallEvent} */ (event).waitUntil(keeping);
});

addEventListener("fetch", (event) => {
  const asked = /** @type {FetchEvent} */ (event);
  const kept = caches.match(asked.request, { ignoreVary: true });
  asked.respondWith(kept.then((reply) => reply ?? fetch(asked.request)));
});
