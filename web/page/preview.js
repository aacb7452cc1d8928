// Shows the player's board while the game downloads, and takes their moves on it.
// `crates/preview` decides and draws; `src/game/play/take_over.rs` is the game's side.

import { attempt, kept, keepProgress, previewing } from "./preview-progress.js";
import { doJobForGame } from "./jobs.js";
import { hasFailed } from "./loading.js";
import { describeWindow, root, showPicture } from "./preview-view.js";
import { belongsToGame, canvas } from "./surface.js";

/**
 * @typedef {{ request(): string, quick_reply(): string | undefined, spare_seed(): number | undefined,
 *   open(reply: string, earlier: string): boolean, picture(window: string): string, progress(): string,
 *   next_frame_ms(): number | undefined, frame(ms: number, input: string, window: string, isSeen: boolean): boolean }} Preview
 */

const PREFIX = "sparkdoku/";

/** @type {KeyboardEventInit[]} Keys that only the game understands. */
const laterKeys = [];
/** @type {number | undefined} */
let seed;
let isGenerated = false;
let lastFrame = 0;
let nextFrame = 0;
let shown = "";

/** @param {{ Preview: { of_visit(visit: string): Preview | undefined } }} exports */
export async function showPreview(exports) {
  const preview = exports.Preview.of_visit(JSON.stringify(describeVisit()));
  if (!preview?.open(await doJobForGame(preview.request(), preview.quick_reply()), kept.progress)) return;
  seed = preview.spare_seed();
  isGenerated = "Generate" in JSON.parse(preview.request());
  lastFrame = performance.now();
  listen(preview);
  runFrame(preview, "Nothing");
}

/** @returns {number | undefined} The seed of the new puzzle that is shown, if one is. */
export function previewSeed() {
  return seed;
}

/** @returns {boolean} Whether the game can open its first board with no job. Any puzzle but a new one must be graded. */
export function isPuzzleReady() {
  return isGenerated;
}

/** Uncovers the game, which has drawn the same board. */
export function endPreview() {
  previewing.abort();
  root.remove();
  for (const key of laterKeys) ["keydown", "keyup"].forEach((type) => canvas.dispatchEvent(new KeyboardEvent(type, key)));
}

/** @returns {object} */
function describeVisit() {
  const stored = attempt(() => Object.entries(localStorage)) ?? [];
  const parameters = new URLSearchParams(location.search);
  return {
    ...Object.fromEntries(["size", "level", "seed", "variant", "puzzle"].map((name) => [name, parameters.get(name)])),
    link: location.hash.startsWith("#sparkdoku") ? location.hash : null,
    settings: stored.find(([name]) => name === `${PREFIX}settings.json`)?.[1],
    games: stored.filter(([name]) => name.startsWith(`${PREFIX}game-`) && name.endsWith(".json")).map(([, text]) => text),
    spare_seed: kept.seed,
    ready_puzzles: JSON.parse(document.getElementById("ready-puzzles")?.textContent ?? ""),
  };
}

/** @param {Preview} preview */
function listen(preview) {
  const options = { capture: true, signal: previewing.signal };
  for (const type of ["reworded", "visibilitychange", "pagehide"]) addEventListener(type, () => runFrame(preview, "Nothing", true), options);
  addEventListener("resize", () => runFrame(preview, { Pointer: "Interrupt" }), options);
  for (const type of /** @type {const} */ (["keydown", "keyup"])) addEventListener(type, (event) => takeKey(preview, event), options);
  for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"])) {
    root.addEventListener(type, (event) => takePointer(preview, event), options);
  }
  previewing.signal.onabort = () => {
    runFrame(preview, "Nothing");
    clearTimeout(nextFrame);
    // It stays in sight until the game has drawn.
    root.inert = true;
    canvas.focus();
  };
}

/**
 * @param {KeyboardEvent | PointerEvent} event
 * @returns {object}
 */
function modifiersOf(event) {
  return { shift: event.shiftKey, control: event.ctrlKey, alt: event.altKey, logo: event.metaKey };
}

/**
 * @param {Preview} preview
 * @param {KeyboardEvent} event
 */
function takeKey(preview, event) {
  const { key, code, repeat, shiftKey, ctrlKey, metaKey } = event;
  const pressesButton = event.target instanceof HTMLButtonElement && ["Enter", " "].includes(key);
  // With Shift or without NumLock, the number pad's keys have names such as Home.
  const isForBoard = belongsToGame(event) || ["Delete", "Enter", "Escape", "Shift"].includes(key) || /^Numpad\d$/.test(code);
  if (hasFailed() || pressesButton || !isForBoard) return;
  event.preventDefault();
  event.stopPropagation();
  const input = { Key: { key, code, repeat, is_down: event.type === "keydown", modifiers: modifiersOf(event) } };
  if (runFrame(preview, input)) laterKeys.push({ key, code, shiftKey, ctrlKey, metaKey });
}

/**
 * @param {Preview} preview
 * @param {PointerEvent} event
 */
function takePointer(preview, event) {
  const { left, top } = root.getBoundingClientRect();
  const [pointer, at] = [event.pointerType === "mouse" ? "Mouse" : { Finger: event.pointerId }, [event.clientX - left, event.clientY - top]];
  if (event.type === "pointerdown" && event.button === 0) root.setPointerCapture(event.pointerId);
  else if (event.type === "pointerdown" || (event.type === "pointermove" && event.buttons === 0)) return;
  /** @type {Record<string, object>} */
  const inputs = {
    pointerdown: { Land: [pointer, at, modifiersOf(event)] },
    pointermove: { Move: [pointer, at] },
    pointerup: { Lift: pointer },
    pointercancel: { Cancel: pointer },
  };
  runFrame(preview, { Pointer: inputs[event.type] });
}

/**
 * @param {Preview} preview
 * @param {unknown} input An `Input` of `crates/model/src/plain_game.rs`.
 * @param {boolean} [mustDraw] Even if the picture is the same.
 * @returns {boolean} Whether it is a key that only the game can carry out.
 */
function runFrame(preview, input, mustDraw = false) {
  const [ms, window] = [Math.floor(performance.now() - lastFrame), describeWindow()];
  lastFrame += ms;
  const isForGame = preview.frame(ms, JSON.stringify(input), window, !document.hidden && !hasFailed());
  keepProgress(preview.progress());
  clearTimeout(nextFrame);
  nextFrame = setTimeout(() => runFrame(preview, "Nothing"), preview.next_frame_ms() ?? 1000);
  const picture = preview.picture(window);
  if (mustDraw || picture !== shown) showPicture(JSON.parse(picture), (at) => previewing.signal.aborted || runFrame(preview, { Button: at }));
  shown = picture;
  return isForGame;
}
