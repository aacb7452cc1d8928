// Puts the preview's board and buttons on the page.

import { moveLoading } from "./loading.js";
import { worded } from "./words.js";

/**
 * @typedef {import("./mirror.js").Place} Place
 * @typedef {{ label: string, kind: string, is_chosen: boolean, place: Place }} Button
 * @typedef {{ svg: string, board: Place, header: Place | null, status: Place, buttons: Button[], scale: number, colours: string[][] }} Picture
 */

/** @type {Record<string, string>} */
const MODES = {
  digit: "{{mode-digit}}",
  notes: "{{mode-notes}}",
  corner: "{{mode-corner}}",
  centre: "{{mode-centre}}",
  colour: "{{mode-colour}}",
  pen: "{{mode-pen}}",
};

export const root = /** @type {HTMLElement} */ (document.getElementById("preview"));
const board = root.appendChild(Object.assign(document.createElement("div"), { className: "board", ariaHidden: "true" }));
const title = root.appendChild(Object.assign(document.createElement("strong"), { textContent: "{{name}}" }));
/** @type {HTMLButtonElement[]} Each keeps its element, and so its focus. */
const buttons = [];

/** @returns {string} */
export function describeWindow() {
  root.hidden = false;
  const { width, height } = root.getBoundingClientRect();
  return JSON.stringify({
    size: [width, height].map((length) => Math.round(length * devicePixelRatio)),
    pixel_ratio: devicePixelRatio,
    dark: matchMedia("(prefers-color-scheme: dark)").matches,
    high_contrast: matchMedia("(prefers-contrast: more)").matches,
  });
}

/**
 * @param {Picture} picture
 * @param {(button: number) => void} press For a press with no pointer.
 */
export function showPicture(picture, press) {
  for (const [name, value] of [...picture.colours, ["--point", `${picture.scale}px`]]) document.documentElement.style.setProperty(name, value);
  board.innerHTML = picture.svg;
  put(board, picture.board);
  title.hidden = !picture.header;
  if (picture.header) put(title, picture.header);
  buttons.splice(picture.buttons.length).forEach((button) => button.remove());
  picture.buttons.forEach(({ label, kind, is_chosen, place }, at) => {
    const button = (buttons[at] ??= root.appendChild(document.createElement("button")));
    Object.assign(button, { className: kind, textContent: kind === "mode" ? worded(MODES[label]) : label, ariaPressed: `${is_chosen}` });
    button.onclick = (event) => event.detail === 0 && press(at);
    // A press leaves Space and Enter to the board, as it does in the game.
    button.onmousedown = (event) => event.preventDefault();
    put(button, place);
  });
  moveLoading(picture.status);
}

/**
 * @param {HTMLElement} element
 * @param {Place} place
 */
function put(element, [left, top, width, height]) {
  // Chromium can round the `left` and `top` of an SVG to whole CSS pixels, but not a translation.
  element.style.cssText = `translate:${left}px ${top}px;width:${width}px;height:${height}px`;
}
