// Serves the game from a cache, so that it starts at once and with no network.
//
// A new version is fetched whole in the background, and the next visit gets it. A page that is
// already open has all that it needs, so nothing interrupts it. Only another language, or a first picture, may need a reload.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** @type {{ files: Record<string, { url: string }> | null }} The build fills this in. */
const site = { "files": null };
const files = site.files ?? {};

const { pathname: home } = new URL(worker.registration.scope);
const CACHE = `sparkdoku ${home}`;
/** Without the packed copies, which only the page can unpack. */
const addresses = Object.values(files).flatMap(({ url }) => (url.endsWith(".packed") ? [] : new URL(url, worker.registration.scope).href));

worker.addEventListener("install", (event) => event.waitUntil(fetchWhatIsMissing()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherVersions()));
worker.addEventListener("fetch", (event) => {
  const { pathname } = new URL(event.request.url);
  if (event.request.mode === "navigate" && [home, `${home}index.html`].includes(pathname)) {
    event.respondWith(serve(files["index.html"].url, event.request));
  } else if (addresses.includes(event.request.url)) {
    event.respondWith(serve(event.request.url, event.request));
  }
});

async function fetchWhatIsMissing() {
  const unused = new URL(worker.location.href).searchParams.get("renderer") === "webgpu" ? "webgl2" : "webgpu";
  const cache = await caches.open(CACHE);
  const kept = (await cache.keys()).map((request) => request.url);
  // A language or the reader of pictures is fetched only if the page has kept some version of it.
  const extraOf = (/** @type {string} */ address) => /\/(language-[^/_]+_|sparkdoku-scan)[^/]*$/.exec(address)?.[1];
  const extras = [undefined, ...kept.map(extraOf)];
  const isUsed = (/** @type {string} */ address) => !address.includes(`sparkdoku-${unused}`) && extras.includes(extraOf(address));
  // On a first visit the page keeps the converter, and playing offline must not wait for that download.
  const isLeftToPage = (/** @type {string} */ address) => !worker.registration.active && address.includes("/sparkdoku-converter");
  await cache.addAll(addresses.filter((address) => !kept.includes(address) && isUsed(address) && !isLeftToPage(address)));
  await worker.skipWaiting();
}

async function dropOtherVersions() {
  const cache = await caches.open(CACHE);
  const stale = (await cache.keys()).filter((request) => !addresses.includes(request.url));
  await Promise.all(stale.map((request) => cache.delete(request)));
}

/**
 * @param {string} address
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function serve(address, request) {
  const kept = await caches.match(address, { cacheName: CACHE, ignoreVary: true });
  // Some hosts redirect an address that ends in .html, and a browser refuses that as a page.
  return kept?.redirected ? new Response(kept.body, kept) : (kept ?? fetch(request));
}
