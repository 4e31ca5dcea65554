// Keeps one whole release for offline use. The build puts its name and its files in front of this.
import { clientsClaim } from "workbox-core";
import { addRoute, matchPrecache, precache } from "workbox-precaching";
import { registerRoute } from "workbox-routing";

/** @type {{name: string, files: import("workbox-precaching").PrecacheEntry[]}} */
const release = Reflect.get(self, "release");
/** @type {any} The types of workers and of pages cannot be loaded together. */
const worker = self;
const MS_FOR_THE_HOST = 3000;

// Installing fails unless every file arrives and matches its digest, and the old release then stays.
precache(release.files);
clientsClaim();

// Reloading asks the host first, as readers expect. Whichever page comes, it names only its own assets.
registerRoute(
  ({ request, url }) =>
    request.mode === "navigate" && /^(no-cache|reload)$/.test(request.cache) && isFrontDoor(url),
  async ({ request }) => {
    const late = new Promise((resolve) => setTimeout(resolve, MS_FOR_THE_HOST));
    const fresh = await Promise.race([fetch(request).catch(() => {}), late]);
    return fresh?.ok ? fresh : ((await matchPrecache("index.html")) ?? Response.error());
  },
);
addRoute({ ignoreURLParametersMatching: [/.*/] });
// A reloaded page may be of a newer release, whose worker has stored its assets and is waiting its turn.
registerRoute(
  ({ url }) => url.href.startsWith(`${worker.registration.scope}assets/`),
  async ({ request }) => (await caches.match(request)) ?? fetch(request),
);

/** @param {URL} url */
const isFrontDoor = ({ origin, pathname }) =>
  origin + pathname.replace(/index\.html$/, "") === worker.registration.scope;

/**
 * A page asks whether this is its release. Taking over deletes the old files, so that waits until no other page is open.
 * @param {MessageEvent} event
 */
async function answer({ data, ports }) {
  const same = data.release === release.name;
  /** @type {{url: string}[]} */
  const windows = await worker.clients.matchAll({ includeUncontrolled: true });
  const alone = windows.filter(({ url }) => isFrontDoor(new URL(url))).length <= 1;
  // A forced reload bypasses the worker, which must then claim the page again.
  if (worker.registration.waiting && same && alone) await worker.skipWaiting();
  else await worker.clients.claim().catch(() => {});
  ports[0].postMessage(same);
}
worker.onmessage = (/** @type {any} */ event) => event.waitUntil(answer(event));
