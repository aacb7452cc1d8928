// Fetching the large files, with progress, and keeping them for the service worker.

import { showProgress } from "./loading.js";

/** @type {Record<string, { url: string, bytes: number }>} */
export const files = JSON.parse(document.getElementById("site")?.textContent ?? "").files;

/** The service worker uses the same name. Sites on one host share their caches. */
const CACHE = `sparkdoku ${new URL(".", import.meta.url).pathname}`;

const WASM = "application/wasm";
/** Ends the name of a module's smaller copy, which the page unpacks itself. */
const PACKED = ".packed";

/** @type {Promise<void>[]} Writes to the cache, which the game does not wait for. */
const keeping = [];
/** The bytes of each module that is being downloaded. Until the renderer is chosen, any game's size will do. */
const sizes = {
  preview: 0,
  engine: 0,
  game: bytesOf("sparkdoku-webgl2_bg.wasm") || bytesOf("sparkdoku-webgpu_bg.wasm"),
};
let received = 0;
/** @type {Promise<any> | undefined} */
let preview;
/** @type {Response} The preview's module, which the packed ones refer to. */
let dictionary;

/** The share of the preview that comes before the game is requested. Over 4G, the rest takes about one round trip. */
const HEAD_START = 0.6;
let endHeadStart = () => {};
/** Until this resolves, no other module is requested. */
const headStartEnded = new Promise((resolve) => (endHeadStart = () => resolve(undefined)));

/**
 * @param {string} name
 * @returns {number}
 */
function bytesOf(name) {
  return (files[name + PACKED] ?? files[name])?.bytes ?? 0;
}

/**
 * @param {string} name As it was before the build stamped it.
 * @returns {string}
 */
export function addressOf(name) {
  return new URL(files[name].url, import.meta.url).href;
}

/** @returns {Promise<any>} The exports of `crates/preview`. */
export function loadPreview() {
  const load = async () => {
    const [exports, module] = await Promise.all([import(addressOf("sparkdoku-preview.js")), compile("sparkdoku-preview_bg.wasm")]);
    await exports.default({ module_or_path: module });
    return exports;
  };
  return (preview ??= load().finally(endHeadStart));
}

/**
 * Compiles a module as it arrives.
 * @param {string} name
 * @returns {Promise<WebAssembly.Module>}
 */
export async function compile(name) {
  const part = name.includes("preview") ? "preview" : name.includes("engine") ? "engine" : "game";
  sizes[part] = bytesOf(name);
  // The service worker has it already, and it comes too fast for progress to matter.
  const isServed = navigator.serviceWorker?.controller && (await isKept(name));
  const isPacked = !isServed && name + PACKED in files;
  if (!isServed && part !== "preview") await headStartEnded;
  let response = await fetchFile(isPacked ? name + PACKED : name);
  if (part === "preview") dictionary = response.clone();
  if (!isServed) count(response.clone());
  if (isPacked) response = asWasm(response.body?.pipeThrough(await unpacking()));
  if (!isServed) keeping.push(keep(name, response.clone()));
  // A browser keeps the compiled code only for a response that it fetched itself.
  return WebAssembly.compileStreaming(response.headers.get("content-type") === WASM ? response : asWasm(response.body));
}

/**
 * @param {ReadableStream<Uint8Array> | null | undefined} body
 * @returns {Response}
 */
function asWasm(body) {
  return new Response(body, { headers: { "content-type": WASM } });
}

/** @returns {Promise<TransformStream<Uint8Array, Uint8Array>>} */
async function unpacking() {
  const { Unpacker } = await loadPreview();
  const unpacker = new Unpacker(new Uint8Array(await dictionary.clone().arrayBuffer()));
  return new TransformStream({
    transform: (chunk, output) => void (chunk.length && output.enqueue(unpacker.unpack(chunk))),
    flush(output) {
      output.enqueue(unpacker.unpack(new Uint8Array()));
      unpacker.free();
    },
  });
}

/**
 * @param {string} name
 * @returns {Promise<Response>}
 */
async function fetchFile(name) {
  const response = await fetch(addressOf(name));
  if (!response.ok) throw new Error(`${response.url} gave status ${response.status}`);
  return response;
}

/**
 * For a file that has no share in the progress bar.
 * @param {string} name
 * @returns {Promise<Response>}
 */
export async function fetchAndKeep(name) {
  const response = await fetchFile(name);
  keeping.push(keep(name, response.clone()));
  return response;
}

/** @param {Response} response */
function count(response) {
  /** @param {Uint8Array} chunk */
  const write = (chunk) => {
    received += chunk.length;
    if (received > HEAD_START * sizes.preview) endHeadStart();
    showProgress(received / (sizes.preview + sizes.engine + sizes.game));
  };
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
 * @param {string} name
 * @param {Response} response
 */
async function keep(name, response) {
  try {
    const [cache, address] = [await caches.open(CACHE), addressOf(name)];
    await ((await cache.match(address)) ? response.body?.cancel() : cache.put(address, response));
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
