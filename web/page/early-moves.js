// Holds the preview's puzzle and moves until the game takes them.

/** In `sessionStorage`, so that Retry after a failed download keeps them. */
const KEY = "sparkdoku-early-moves";

/** @type {{ seed: number, clues: string, moves: unknown[] }} */
export const early = attempt(() => JSON.parse(sessionStorage.getItem(KEY) ?? "")) ?? {
  seed: crypto.getRandomValues(new Uint32Array(1))[0],
  clues: "",
  moves: [],
};

/** How many of the moves the game has had. */
let taken = 0;
/** The time for which the board has been in sight, up to `lastCounted`. */
let seenMs = 0;
/** @type {number | undefined} */
let lastCounted;

/** Starts counting the time for which the board is in sight. */
export function startClock() {
  lastCounted = performance.now();
  document.addEventListener("visibilitychange", () => countTime(document.hidden));
}

/** @param {boolean} wasSeen */
function countTime(wasSeen) {
  if (lastCounted === undefined) return;
  if (wasSeen) seenMs += performance.now() - lastCounted;
  lastCounted = performance.now();
}

/** @param {unknown[]} moves All of them so far. */
export function keepMoves(moves) {
  early.moves = moves;
  if (taken === 0) attempt(() => sessionStorage.setItem(KEY, JSON.stringify(early)));
}

/** @returns {string | undefined} The moves that the game has not had yet. From then on it has the clock. */
export function takeEarlyMoves() {
  countTime(!document.hidden);
  const [moves, elapsed_ms] = [early.moves.slice(taken), Math.round(seenMs)];
  if (lastCounted !== undefined) attempt(() => sessionStorage.removeItem(KEY));
  [taken, seenMs, lastCounted] = [early.moves.length, 0, undefined];
  return moves.length > 0 ? JSON.stringify({ clues: early.clues, moves, elapsed_ms }) : undefined;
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
