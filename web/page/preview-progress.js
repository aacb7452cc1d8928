// Holds the preview's puzzle and progress until the game takes them.

/** In `sessionStorage`, so that a reload, or Retry after a failed download, keeps the moves and their time. */
const KEY = "sparkdoku-preview";

/** @type {{ seed: number, progress: string }} */
export const kept = attempt(() => JSON.parse(sessionStorage.getItem(KEY) ?? "")) ?? {
  seed: crypto.getRandomValues(new Uint32Array(1))[0],
  progress: "",
};

/** Is aborted when the game takes the input over. */
export const previewing = new AbortController();

/** @param {string} progress */
export function keepProgress(progress) {
  kept.progress = progress;
  attempt(() => sessionStorage.setItem(KEY, JSON.stringify(kept)));
}

/** @returns {string} The preview's progress. From now on the game has the input and the clock. */
export function takePreviewProgress() {
  previewing.abort();
  attempt(() => sessionStorage.removeItem(KEY));
  return kept.progress;
}

/**
 * Storage may be forbidden or full, which the game tells the player about.
 * @template T
 * @param {() => T} use
 * @returns {T | undefined}
 */
export function attempt(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}
