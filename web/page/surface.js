// The canvas, and which of the browser's own reactions it keeps.

import { isInField } from "./field.js";

export const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("game"));

/**
 * Whether the browser would act on a key that is the game's. All others, such as F5, stay its own.
 * @param {KeyboardEvent} event
 * @returns {boolean}
 */
export function belongsToGame(event) {
  if (event.ctrlKey || event.metaKey) {
    // Cmd+Left would leave the page. Cmd with a digit stays the browser's, for its tabs.
    return /^([zymo]|Arrow.*)$/i.test(latinKey(event)) || (event.ctrlKey && /^(Digit|Numpad)[1-9]$/.test(event.code));
  }
  return !event.altKey && (event.key.length === 1 || /^(F1|Backspace|Arrow.*)$/.test(event.key));
}

/**
 * On a non-Latin layout the game goes by the letter that the key has in the US one.
 * @param {KeyboardEvent} event
 * @returns {string}
 */
function latinKey(event) {
  return /^[^\0-\u02af]/.test(event.key) ? event.code.replace("Key", "") : event.key;
}

/** @returns {Promise<void>} */
export async function prepareCanvas() {
  canvas.addEventListener("keydown", (event) => {
    // Tab is the browser's, which takes it through the mirror's elements and out of the page.
    // So is Ctrl+P, which must not pause the game that it prints.
    const prints = (event.ctrlKey || event.metaKey) && /^p$/i.test(latinKey(event));
    if (event.key === "Tab" || prints) event.stopImmediatePropagation();
    else if (belongsToGame(event)) event.preventDefault();
  });
  // The wheel zooms the board and the right button pans it.
  canvas.addEventListener("wheel", (event) => event.preventDefault(), { passive: false });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  // The middle button pans it too, and on Linux would paste: Chromium as it goes up, Firefox after.
  for (const type of /** @type {const} */ (["mousedown", "mouseup", "auxclick"])) {
    addEventListener(type, (event) => event.button === 1 && !isInField(event) && event.preventDefault());
  }
  hidePrintingFromQueries();
  await distrustEmulatedPixels();
}

/** Paper has a resolution of its own, which winit would take for the screen's. A development build panics at that. */
function hidePrintingFromQueries() {
  const query = matchMedia.bind(window);
  window.matchMedia = (text) => {
    const list = query(text);
    list.addEventListener("change", (event) => query("print").matches && event.stopImmediatePropagation());
    return list;
  };
}

/**
 * Under device emulation, Chromium reports the real screen's pixels with the emulated ratio, which
 * blurs the game and misplaces every touch. Without that report, the game works from the ratio.
 * @returns {Promise<void>}
 */
async function distrustEmulatedPixels() {
  /** @type {ResizeObserverEntry[]} */
  const [entry] = await new Promise((resolve) => new ResizeObserver(resolve).observe(document.body));
  const reported = entry.devicePixelContentBoxSize?.[0].inlineSize;
  if (Math.abs(reported - entry.contentRect.width * devicePixelRatio) > 2) {
    Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
  }
}
