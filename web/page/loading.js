// The screen that covers the game until it has drawn, and again if it fails.

import { worded } from "./words.js";

const screen = /** @type {HTMLElement} */ (document.getElementById("loading"));
const status = /** @type {HTMLElement} */ (document.getElementById("status"));
const bar = /** @type {HTMLProgressElement} */ (screen.querySelector("progress"));
const retry = /** @type {HTMLButtonElement} */ (screen.querySelector("button"));

/** What the status says, in English. */
let said = "{{page-loading}}";

addEventListener("reworded", () => say(said));

/** @param {string} english */
function say(english) {
  said = english;
  if (status.textContent !== worded(english)) status.textContent = worded(english);
}

/** @param {number} share How much has been downloaded, from 0 to 1. */
export function showProgress(share) {
  // The engine's download may join late, which lowers the share.
  bar.value = Math.max(bar.value, share);
  if (!hasFailed()) say(bar.value === 1 ? "{{page-starting}}" : "{{page-loading}}");
}

/** @param {import("./mirror.js").Place} place Where to show progress, now that there is a board to see. */
export function moveLoading([left, top, width, height]) {
  if (hasFailed()) return;
  screen.className = "beside";
  screen.style.cssText = `left:${left}px;top:${top}px;width:${width}px;height:${height}px`;
}

/**
 * @param {string} sentence In English.
 * @param {() => void} [tryAgain] What Retry does, if trying again could help.
 */
export function showFailure(sentence, tryAgain) {
  document.querySelector("main")?.append(screen);
  screen.className = screen.style.cssText = "";
  // The game may still be running behind this.
  for (const id of ["game", "mirror"]) document.getElementById(id)?.toggleAttribute("inert", true);
  bar.hidden = true;
  say(sentence);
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
