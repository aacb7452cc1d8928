// The screen that covers the game until it has drawn, and again if it fails.

const screen = /** @type {HTMLElement} */ (document.getElementById("loading"));
const status = /** @type {HTMLElement} */ (document.getElementById("status"));
const bar = /** @type {HTMLProgressElement} */ (screen.querySelector("progress"));
const retry = /** @type {HTMLButtonElement} */ (screen.querySelector("button"));

/** @param {number} share How much has been downloaded, from 0 to 1. */
export function showProgress(share) {
  bar.value = share;
  const text = share === 1 ? "{{page-starting}}" : "{{page-loading}}";
  if (!hasFailed() && status.textContent !== text) status.textContent = text;
}

/** @param {import("./mirror.js").Place} place Where to show progress, now that there is a board to see. */
export function moveLoading([left, top, width, height]) {
  if (hasFailed()) return;
  screen.className = "beside";
  screen.style.cssText = `left:${left}px;top:${top}px;width:${width}px;height:${height}px`;
}

/**
 * @param {string} sentence
 * @param {() => void} [tryAgain] What Retry does, if trying again could help.
 */
export function showFailure(sentence, tryAgain) {
  document.querySelector("main")?.append(screen);
  screen.className = screen.style.cssText = "";
  bar.hidden = true;
  status.textContent = sentence;
  retry.hidden = !tryAgain;
  retry.onclick = tryAgain ?? null;
  retry.focus();
}

export function hideLoading() {
  if (!hasFailed()) screen.remove();
}

/** @returns {boolean} */
export function hasFailed() {
  return bar.hidden === true;
}
