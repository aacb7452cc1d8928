// What the page does for the game. `src/platform/web/host.rs` is the other side.

import { followDialog, onBack } from "./back.js";
import * as clipboardAndFiles from "./clipboard-and-files.js";
import { convert } from "./converter.js";
import { takePreviewProgress } from "./preview-progress.js";
import { awaitJob, endJob, startJob } from "./jobs.js";
import * as language from "./language.js";
import { listenToMirror, showMirror } from "./mirror.js";
import { scan } from "./pictures.js";
import { previewSeed } from "./preview.js";
import { setPrintout } from "./printout.js";
import * as shortLink from "./short-link.js";
import { play } from "./speaker.js";
import * as storage from "./storage.js";

/** Where the cursor is, or was before the page had to reload. */
let cursor = history.state?.cursor ?? null;
/** @type {import("./mirror.js").View | undefined} */
let view;
/** @type {(command: import("./mirror.js").Command) => void} */
let send = () => {};

/**
 * @param {(cause: string) => void} renderFailed Called once the game has saved itself and stopped.
 * @returns {Promise<void>} Resolves once the game has drawn.
 */
export function offerHost(renderFailed) {
  return new Promise((ready) => {
    const start = { previewSeed, takePreviewProgress, ready, renderFailed };
    const sparkdokuHost = { ...clipboardAndFiles, ...language, ...shortLink, ...storage, ...start, startJob, awaitJob, endJob, convert, scan, mirror, onCommand, play, setPrintout };
    Object.assign(globalThis, { sparkdokuHost });
  });
}

/**
 * The game is saved after every move, so it comes back as it was.
 * @param {string} [address]
 */
export function reload(address) {
  history.replaceState({ cursor: view?.board?.cursor }, "", address);
  location.reload();
}

/** @param {(command: string) => void} obey */
function onCommand(obey) {
  send = (command) => obey(JSON.stringify(command));
  listenToMirror(send);
  onBack(() => send("close"));
}

/** @param {string} text */
function mirror(text) {
  const [earlier, now] = [view, /** @type {import("./mirror.js").View} */ (JSON.parse(text))];
  view = now;
  showMirror(now);
  if (now.dialog !== (earlier?.dialog ?? null)) followDialog(Boolean(now.dialog));
  if (now.page_colour !== earlier?.page_colour) {
    // The margins round a notch, and the browser's own bars.
    document.documentElement.style.background = document.body.style.background = now.page_colour;
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", now.page_colour);
  }
  if (now.board && cursor !== null) {
    send({ select: cursor });
    history.replaceState(null, "");
    cursor = null;
  }
}
