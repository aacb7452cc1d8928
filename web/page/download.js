// Fetching the large files, with progress, and keeping them for the service worker.

import { showProgress } from "./loading.js";

/** @type {Record<string, { url: string, bytes: number }>} */
export const files = JSON.parse(document.getElementById("site")?.textContent ?? "").files;

/** The service worker uses the same name. Sites on one host share their caches. */
const CACHE = `sparkdoku ${new URL(".", import.meta.url).pathname}`;

const WASM = "application/wasm";

/** @type {Promise<void>[]} Writes to the cache, which the game does not wait for. */
const keeping = [];
/** The engine and a game, in unpacked bytes. Until the renderer is chosen, any game's size will do. */
const sizes = { engine: 0, game: (files["sparkdoku-webgl2_bg.wasm"] ?? files["sparkdoku-webgpu_bg.wasm"]).bytes };
let received = 0;

/**
 * @param {string} name As it was before the build stamped it.
 * @returns {string}
 */
export function addressOf(name) {
  return new URL(files[name].url, import.meta.url).href;
}

/**
 * Compiles a module as it arrives.
 * @param {string} name
 * @returns {Promise<WebAssembly.Module>}
 */
export async function compile(name) {
  sizes[name.includes("engine") ? "engine" : "game"] = files[name].bytes;
  const response = await fetch(addressOf(name));
  if (!response.ok) throw new Error(`${response.url} gave status ${response.status}`);
  // The service worker has it already, and it comes too fast for progress to matter.
  if (!navigator.serviceWorker?.controller || !(await isKept(name))) {
    keeping.push(keep(response.clone()));
    count(response.clone());
  }
  // A browser keeps the compiled code only for a response that it fetched itself.
  const isWasm = response.headers.get("content-type") === WASM;
  return WebAssembly.compileStreaming(isWasm ? response : new Response(response.body, { headers: { "content-type": WASM } }));
}

/**
 * For a file that has no share in the progress bar.
 * @param {string} name
 * @returns {Promise<Response>}
 */
export async function fetchAndKeep(name) {
  const response = await fetch(addressOf(name));
  if (!response.ok) throw new Error(`${response.url} gave status ${response.status}`);
  keeping.push(keep(response.clone()));
  return response;
}

/** @param {Response} response */
function count(response) {
  const write = (/** @type {Uint8Array} */ chunk) => showProgress((received += chunk.length) / (sizes.engine + sizes.game));
  // Compiling reports a failed download.
  response.body?.pipeTo(new WritableStream({ write })).catch(() => {});
}

/**
 * @param {string} name
 * @returns {Promise<boolean>}
 */
export async function isKept(name) {
  try {
    return Boolean(await caches.match(addressOf(name), { cacheName: CACHE }));
  } catch {
    return false;
  }
}

/**
 * Spares the service worker a second download. Without storage, the game only needs the network.
 * @param {Response} response
 */
async function keep(response) {
  try {
    const cache = await caches.open(CACHE);
    await ((await cache.match(response.url)) ? response.body?.cancel() : cache.put(response.url, response));
  } catch (error) {
    console.info("The game was not stored for offline use.", error);
  }
}

/** @param {string} renderer */
export async function prepareForOffline(renderer) {
  await Promise.all(keeping);
  try {
    const registration = await navigator.serviceWorker.register(`service-worker.js?renderer=${renderer}`);
    await registration.update();
  } catch (error) {
    console.info("The game was not prepared for offline use.", error);
  }
}
