// Loads the game, and takes the loading screen away once the game has drawn.

const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("game"));
const loading = /** @type {HTMLElement} */ (document.getElementById("loading"));
const status = /** @type {HTMLElement} */ (document.getElementById("status"));

/** @param {string} sentence */
function giveUp(sentence) {
  loading.querySelector("progress")?.remove();
  status.textContent = sentence;
}

/**
 * Whether the browser would act on a key that is the game's. All others, such as F5, stay its own.
 * @param {KeyboardEvent} event
 * @returns {boolean}
 */
function belongsToGame(event) {
  if (event.ctrlKey || event.metaKey) {
    return /^[zypm]$/i.test(event.key) || /^(Digit|Numpad)[1-9]$/.test(event.code);
  }
  return !event.altKey && (event.key.length === 1 || /^(Tab|F1|Backspace|Arrow.*)$/.test(event.key));
}

/**
 * Under device emulation, Chromium reports the real screen's pixels with the emulated ratio, which
 * blurs the game and misplaces every touch. Without that report, the game works from the ratio.
 * @returns {Promise<void>}
 */
async function distrustEmulatedPixels() {
  /** @type {ResizeObserverEntry[]} */
  const [entry] = await new Promise((resolve) => new ResizeObserver(resolve).observe(loading));
  const reported = entry.devicePixelContentBoxSize?.[0].inlineSize;
  if (Math.abs(reported - entry.contentRect.width * devicePixelRatio) > 2) {
    Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
  }
}

/** @returns {Promise<void>} */
async function start() {
  if (!document.createElement("canvas").getContext("webgl2")) {
    giveUp("Sparkdoku needs WebGL2, which this browser does not offer.");
    return;
  }
  canvas.addEventListener("keydown", (event) => belongsToGame(event) && event.preventDefault());
  // The wheel zooms the board and the right button pans it.
  canvas.addEventListener("wheel", (event) => event.preventDefault(), { passive: false });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  window.addEventListener("sparkdoku-ready", () => {
    loading.remove();
    canvas.focus();
  });
  await distrustEmulatedPixels();
  try {
    const game = await import(new URL("sparkdoku-webgl2.js", import.meta.url).href);
    await game.default({ module_or_path: new URL("sparkdoku-webgl2_bg.wasm", import.meta.url) });
  } catch (error) {
    console.error(error);
    giveUp("Sparkdoku could not be loaded. Check the connection and reload the page.");
  }
}

await start();
