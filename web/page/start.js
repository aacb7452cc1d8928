// Loads the game, and starts it again if the GPU fails.

import { converter } from "./converter.js";
import { addressOf, compile, isKept, loadPreview, prepareForOffline } from "./download.js";
import { offerHost, reload } from "./host.js";
import { startEngine } from "./jobs.js";
import { prepareLanguage } from "./language.js";
import { hideLoading, showFailure } from "./loading.js";
import { holdKeptReader } from "./pictures.js";
import { endPreview, isPuzzleReady, showPreview } from "./preview.js";
import { chooseRenderer, forced, giveUpWebGpu } from "./renderer.js";
import { canvas, prepareCanvas } from "./surface.js";

/** The game takes its parameters out of the address, and a second try needs them again. */
const firstAddress = location.href;

/** A module that only declares the type of a function that returns a 128-bit vector. */
const NEEDS_SIMD = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, 1, 5, 1, 0x60, 0, 1, 0x7b);

const wasRecovered = Boolean(history.state && "cursor" in history.state);

let hasDrawn = false;
let hasFailed = false;

/**
 * @param {import("./renderer.js").Renderer} renderer
 * @param {boolean} isGpuLost
 */
function recover(renderer, isGpuLost) {
  if (hasFailed) return;
  hasFailed = true;
  const again = () => reload(hasDrawn ? undefined : firstAddress);
  // A GPU that is lost again straight after a reload would otherwise reload for ever.
  const isFirstLoss = isGpuLost && hasDrawn && (!wasRecovered || performance.now() > 30_000);
  if (isFirstLoss || (renderer === "webgpu" && !forced && (isGpuLost || !hasDrawn) && giveUpWebGpu())) {
    // A hidden page may not be given a GPU.
    if (document.hidden) document.addEventListener("visibilitychange", again, { once: true });
    else again();
  } else {
    showFailure(hasDrawn ? "{{page-stopped}}" : "{{page-not-started}}", again);
  }
}

/**
 * With no network, the bundle that an earlier visit kept will do.
 * @param {import("./renderer.js").Renderer} missing
 */
async function makeDoWithout(missing) {
  const other = missing === "webgpu" ? "webgl2" : "webgpu";
  if (!forced && (await isKept(`sparkdoku-${other}_bg.wasm`))) {
    const address = new URL(firstAddress);
    address.searchParams.set("renderer", other);
    reload(address.href);
  } else {
    showFailure("{{page-no-connection}}", () => reload());
  }
}

/** @returns {Promise<void>} */
async function start() {
  const translated = prepareLanguage();
  if (!globalThis.WebAssembly?.validate(NEEDS_SIMD)) {
    showFailure("{{page-needs-simd}}");
    return;
  }
  addEventListener("enginemissing", () => showFailure("{{page-no-connection}}", () => reload(hasDrawn ? undefined : firstAddress)));
  addEventListener("enginestopped", () => showFailure("{{page-stopped}}", () => reload()));
  const holdConverter = () => converter.download().catch(console.info);
  // They cost no download now, and an update may soon drop them from the cache.
  if (navigator.serviceWorker?.controller) {
    startEngine();
    holdConverter();
    holdKeptReader().catch(console.info);
  }
  // The game does not depend on the preview's board.
  const previewed = loadPreview().then((exports) => showPreview(exports).catch(console.error));
  // A failure is reported below, together with any of the game's download.
  previewed.catch(() => {});
  const renderer = await chooseRenderer();
  if (!renderer) {
    showFailure(forced === "webgpu" ? "{{page-needs-webgpu}}" : "{{page-needs-webgl2}}");
    return;
  }
  let game, module;
  try {
    [game, module] = await Promise.all([
      import(addressOf(`sparkdoku-${renderer}.js`)),
      compile(`sparkdoku-${renderer}_bg.wasm`),
      previewed.then(() => (isPuzzleReady() ? undefined : startEngine())),
      translated,
      prepareCanvas(),
    ]);
  } catch (error) {
    console.error(error);
    await makeDoWithout(renderer);
    return;
  }
  // If the first board did not need it, it comes while the game starts, when the connection would be idle.
  const engine = startEngine();
  const drawn = offerHost((cause) => {
    console.error(cause);
    recover(renderer, true);
  });
  // WebGL2 reports a lost context only to the page.
  canvas.addEventListener("webglcontextlost", () => recover(renderer, true));
  /** @param {unknown} error A panic in the game is a `RuntimeError`. */
  const onError = (error) => (!hasDrawn || error instanceof WebAssembly.RuntimeError) && recover(renderer, false);
  addEventListener("error", ({ error }) => error && onError(error));
  addEventListener("unhandledrejection", ({ reason }) => onError(reason));
  await game.default({ module_or_path: module }).catch(onError);
  await drawn;
  hasDrawn = true;
  endPreview();
  hideLoading();
  canvas.focus();
  await engine;
  await Promise.all([holdConverter(), prepareForOffline(renderer)]);
}

await start();
