// Shows the player's board while the game downloads, and takes their moves on it.
// `crates/worker/src/preview` decides and draws; `src/game/take_over.rs` is the game's side.

import { attempt, early, keepMoves, startClock } from "./early-moves.js";
import { doJobForGame } from "./jobs.js";
import { hasFailed } from "./loading.js";
import { describeWindow, root, showPicture } from "./preview-view.js";
import { belongsToGame, canvas } from "./surface.js";

/**
 * @typedef {{ request(): string, open(reply: string): string | undefined, picture(window: string): string, moves(): string,
 *   play(moves: string): void, key(event: string): boolean, tap(window: string, x: number, y: number): void }} Preview
 */

const PREFIX = "sparkdoku/";

const listening = new AbortController();
/** @type {KeyboardEventInit[]} Keys that only the game understands. */
const laterKeys = [];
let isGenerated = false;

/** @param {{ Preview: { of_visit(visit: string): Preview | undefined } }} engine */
export async function showPreview(engine) {
  const kept = early.moves.splice(0);
  const preview = engine.Preview.of_visit(JSON.stringify(describeVisit()));
  const clues = preview?.open(await doJobForGame(preview.request()));
  if (!preview || !clues) return;
  if (clues === early.clues) preview.play(JSON.stringify(kept));
  early.clues = clues;
  isGenerated = "Generate" in JSON.parse(preview.request());
  startClock();
  listen(preview);
  update(preview);
}

/** @returns {number | undefined} The seed of the new puzzle that is shown, if one is. */
export function previewSeed() {
  return isGenerated ? early.seed : undefined;
}

/** Uncovers the game, which has drawn the same board. */
export function endPreview() {
  listening.abort();
  root.remove();
  // After the frame in which the game takes the last of the early moves.
  requestAnimationFrame(() =>
    setTimeout(() => {
      for (const key of laterKeys) ["keydown", "keyup"].forEach((type) => canvas.dispatchEvent(new KeyboardEvent(type, key)));
    }),
  );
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
    spare_seed: early.seed,
  };
}

/** @param {Preview} preview */
function listen(preview) {
  const options = { capture: true, signal: listening.signal };
  for (const type of ["resize", "reworded"]) addEventListener(type, () => update(preview), options);
  addEventListener("keydown", (event) => takeKey(preview, event), options);
  root.onpointerdown = ({ clientX, clientY, button }) => {
    const { left, top } = root.getBoundingClientRect();
    if (button === 0) preview.tap(describeWindow(), clientX - left, clientY - top);
    update(preview);
  };
}

/**
 * @param {Preview} preview
 * @param {KeyboardEvent} event
 */
function takeKey(preview, event) {
  const pressesButton = event.target instanceof HTMLButtonElement && ["Enter", " "].includes(event.key);
  if (hasFailed() || pressesButton || !(belongsToGame(event) || ["Delete", "Enter"].includes(event.key))) return;
  event.preventDefault();
  event.stopPropagation();
  if (event.repeat && !event.key.startsWith("Arrow")) return;
  const { key, code, shiftKey, ctrlKey, metaKey, timeStamp } = event;
  const press = { key, code, shiftKey, ctrlKey, metaKey };
  if (preview.key(JSON.stringify({ ...press, timeStamp }))) update(preview);
  else laterKeys.push(press);
}

/** @param {Preview} preview */
function update(preview) {
  keepMoves(JSON.parse(preview.moves()));
  showPicture(JSON.parse(preview.picture(describeWindow())), (move) => {
    preview.play(JSON.stringify([move]));
    update(preview);
  });
}
