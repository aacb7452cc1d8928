// Shows the player's board while the game downloads, and keeps their moves for it.
// `crates/worker/src/preview` decides and draws; `src/game/take_over.rs` is the game's side.

import { awaitJob, endJob, startJob } from "./jobs.js";
import { moveLoading } from "./loading.js";
import { belongsToGame, canvas } from "./surface.js";

/**
 * @typedef {import("./mirror.js").Place} Place
 * @typedef {{ label: string, kind: string, is_chosen: boolean, place: Place, does: unknown }} Button
 * @typedef {{ svg: string, board: Place, header: Place | null, status: Place, buttons: Button[], scale: number, colours: string[][] }} Picture
 * @typedef {{ request(): string, open(reply: string): string | undefined, picture(window: string): string, play(move: string): void,
 *   key(event: string): string | undefined, tap(window: string, x: number, y: number): string | undefined }} Preview
 */

const PREFIX = "sparkdoku/";
/** In `sessionStorage`, so that Retry after a failed download keeps the puzzle and the moves. */
const EARLY = "sparkdoku-early-moves";
/** @type {Record<string, string>} */
const MODES = {
  digit: "{{mode-digit}}",
  notes: "{{mode-notes}}",
  corner: "{{mode-corner}}",
  centre: "{{mode-centre}}",
  colour: "{{mode-colour}}",
};

const root = /** @type {HTMLElement} */ (document.getElementById("preview"));
const listening = new AbortController();

let early = { seed: crypto.getRandomValues(new Uint32Array(1))[0], clues: "", moves: /** @type {unknown[]} */ ([]) };
/** @type {KeyboardEventInit[]} Keys that only the game understands. */
const laterKeys = [];
let isGenerated = false;
/** Since when the clock has had no account of the time. */
let since = 0;

/** @param {{ Preview: { of_visit(visit: string): Preview | undefined } }} engine */
export async function showPreview(engine) {
  const [stored, kept] = [attempt(() => Object.entries(localStorage)) ?? [], attempt(() => sessionStorage.getItem(EARLY))];
  early = kept ? JSON.parse(kept) : early;
  const preview = engine.Preview.of_visit(JSON.stringify(describeVisit(stored)));
  if (!preview) return;
  const job = startJob(preview.request(), () => {});
  const clues = preview.open((await awaitJob(job)) ?? "");
  endJob(job);
  early = { seed: early.seed, clues: clues ?? "", moves: clues === early.clues ? early.moves : [] };
  if (!clues) return;
  [isGenerated, since] = ["Generate" in JSON.parse(preview.request()), performance.now()];
  early.moves.forEach((move) => preview.play(JSON.stringify(move)));
  listen(preview);
  draw(preview);
}

/** @returns {number | undefined} The seed of the new puzzle that is shown, if one is. */
export function previewSeed() {
  return isGenerated ? early.seed : undefined;
}

/** @returns {string | undefined} The moves that the game has not had yet. */
export function takeEarlyMoves() {
  if (early.moves.length === 0) return undefined;
  const elapsed_ms = Math.round(performance.now() - since);
  since = Infinity;
  attempt(() => sessionStorage.removeItem(EARLY));
  return JSON.stringify({ clues: early.clues, moves: early.moves.splice(0), elapsed_ms: Math.max(elapsed_ms, 0) });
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

/** @param {[string, string][]} stored */
function describeVisit(stored) {
  const parameters = new URLSearchParams(location.search);
  return {
    ...Object.fromEntries(["size", "level", "seed", "puzzle"].map((name) => [name, parameters.get(name)])),
    link: location.hash.startsWith("#sparkdoku") ? location.hash : null,
    settings: stored.find(([name]) => name === `${PREFIX}settings.json`)?.[1],
    games: stored.filter(([name]) => name.startsWith(`${PREFIX}game-`) && name.endsWith(".json")).map(([, text]) => text),
    spare_seed: early.seed,
  };
}

/** @returns {string} */
function describeWindow() {
  const { width, height } = root.getBoundingClientRect();
  return JSON.stringify({
    size: [width, height].map((length) => Math.round(length * devicePixelRatio)),
    pixel_ratio: devicePixelRatio,
    dark: matchMedia("(prefers-color-scheme: dark)").matches,
    high_contrast: matchMedia("(prefers-contrast: more)").matches,
  });
}

/** @param {Preview} preview */
function listen(preview) {
  const options = { capture: true, signal: listening.signal };
  addEventListener("resize", () => draw(preview), options);
  addEventListener("keydown", (event) => takeKey(preview, event), options);
  root.onpointerdown = ({ clientX, clientY, button }) => {
    const { left, top } = root.getBoundingClientRect();
    if (button === 0) play(preview, preview.tap(describeWindow(), clientX - left, clientY - top));
  };
}

/**
 * @param {Preview} preview
 * @param {KeyboardEvent} event
 */
function takeKey(preview, event) {
  const pressesButton = event.target instanceof HTMLButtonElement && ["Enter", " "].includes(event.key);
  if (pressesButton || !(belongsToGame(event) || ["Delete", "Enter"].includes(event.key))) return;
  event.preventDefault();
  event.stopPropagation();
  if (event.repeat && !event.key.startsWith("Arrow")) return;
  const { key, code, shiftKey, ctrlKey, metaKey } = event;
  const move = preview.key(JSON.stringify({ key, code, shiftKey, ctrlKey, metaKey }));
  if (move) play(preview, move);
  else laterKeys.push({ key, code, shiftKey, ctrlKey, metaKey });
}

/**
 * @param {Preview} preview
 * @param {string | undefined} move
 */
function play(preview, move) {
  if (!move) return;
  early.moves.push(JSON.parse(move));
  attempt(() => sessionStorage.setItem(EARLY, JSON.stringify(early)));
  preview.play(move);
  draw(preview);
}

/** @param {Preview} preview */
function draw(preview) {
  root.hidden = false;
  /** @type {Picture} */
  const { svg, board, header, status, buttons, scale, colours } = JSON.parse(preview.picture(describeWindow()));
  for (const [name, value] of [...colours, ["--point", `${scale}px`]]) document.documentElement.style.setProperty(name, value);
  const picture = placed("div", board, { className: "board", innerHTML: svg, ariaHidden: "true" });
  const title = header ? [placed("strong", header, { textContent: "{{name}}" })] : [];
  const keys = buttons.map(({ label, kind, is_chosen, place, does }) =>
    placed("button", place, {
      className: kind,
      textContent: kind === "mode" ? MODES[label] : label,
      ariaPressed: `${is_chosen}`,
      // On the way down, since the game may have taken over before the finger lifts.
      onpointerdown: (event) => (event.stopPropagation(), play(preview, JSON.stringify(does))),
      onclick: ({ detail }) => detail === 0 && play(preview, JSON.stringify(does)),
    }),
  );
  root.replaceChildren(picture, ...title, ...keys);
  moveLoading(status);
}

/**
 * @param {string} tag
 * @param {Place} place
 * @param {Partial<HTMLElement>} properties
 * @returns {HTMLElement}
 */
function placed(tag, [left, top, width, height], properties) {
  const element = Object.assign(document.createElement(tag), properties);
  element.style.cssText = `left:${left}px;top:${top}px;width:${width}px;height:${height}px`;
  return element;
}

/**
 * Storage may be forbidden or full, which the game tells the player about.
 * @template T
 * @param {() => T} use
 * @returns {T | undefined}
 */
function attempt(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}
