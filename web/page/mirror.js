// Mirrors the drawn game in elements, so that a screen reader can read and play it.

import { belongsToField, isField, showField } from "./field.js";
import { belongsToGame, canvas } from "./surface.js";
import { worded } from "./words.js";

/**
 * @typedef {[left: number, top: number, width: number, height: number]} Place
 * @typedef {{ id: string, role: string, name: string, checked: boolean | null, disabled: boolean, live: boolean, place: Place,
 *   field: import("./field.js").Field | null }} Widget
 * @typedef {{ name: string, side: number, cells: string[], cursor: number | null, place: Place }} Board
 * @typedef {{ page_colour: string, dialog: string | null, widgets: Widget[], board: Board | null }} View
 * @typedef {{ press: string } | { reveal: string } | { write: [id: string, text: string] } | { select: number } | "close"} Command
 */

const root = /** @type {HTMLElement} */ (document.getElementById("mirror"));
const grid = /** @type {HTMLElement} */ (document.getElementById("board"));
const panel = /** @type {HTMLElement} */ (document.getElementById("widgets"));
const news = /** @type {HTMLElement} */ (document.getElementById("news"));

/** @type {HTMLElement[]} */
let cells = [];
/** @type {Map<string, HTMLElement>} */
let widgets = new Map();
/** @type {View | undefined} */
let last;
/** @type {(command: Command) => void} */
let send = () => {};

/** @param {(command: Command) => void} obey */
export function listenToMirror(obey) {
  send = obey;
  root.addEventListener("keydown", passKey);
  root.addEventListener("keyup", passKey);
  // After Alt+Tab, the keys come up in another window.
  addEventListener("blur", () => {
    for (const key of ["Alt", "Control", "Meta", "Shift"]) {
      for (const side of ["Left", "Right"]) canvas.dispatchEvent(new KeyboardEvent("keyup", { key, code: key + side }));
    }
  });
}

/** @param {View} view */
export function showMirror(view) {
  const hadFocus = root.contains(document.activeElement);
  const changedDialog = view.dialog !== last?.dialog;
  showBoard(view);
  if (changedDialog && view.dialog) announce(view.dialog);
  showWidgets(view);
  if (hadFocus && (changedDialog || !root.contains(document.activeElement))) {
    (view.dialog || !view.board ? panel : cells[view.board.cursor ?? 0]).focus({ preventScroll: true });
  }
  last = view;
}

/** @param {View} view */
function showBoard({ board, dialog }) {
  grid.hidden = !board || Boolean(dialog);
  if (!board) return;
  if (cells.length !== board.cells.length) buildGrid(board.side);
  describe(grid, { "aria-label": board.name }, board.place);
  board.cells.forEach((name, at) => {
    const tabindex = at === (board.cursor ?? 0) ? "0" : "-1";
    describe(cells[at], { "aria-label": name, "aria-selected": `${at === board.cursor}`, tabindex });
  });
  if (board.name !== last?.board?.name) announce(board.name);
  if (board.cursor === null) return;
  const hasMoved = board.cursor !== last?.board?.cursor;
  if (hasMoved && grid.contains(document.activeElement)) {
    cells[board.cursor].focus({ preventScroll: true });
  } else if (hasMoved || board.cells[board.cursor] !== last?.board?.cells[board.cursor]) {
    announce(board.cells[board.cursor]);
  }
}

/** @param {number} side */
function buildGrid(side) {
  cells = Array.from({ length: side * side }, (_, at) => {
    const cell = document.createElement("div");
    cell.role = "gridcell";
    // A focus that only follows the game's cursor must not undo a selection of several cells.
    cell.onclick = cell.onfocus = () => (cell.ariaSelected === "true" ? undefined : send({ select: at }));
    return cell;
  });
  const rows = Array.from({ length: side }, (_, at) => {
    const row = document.createElement("div");
    row.role = "row";
    row.append(...cells.slice(at * side, (at + 1) * side));
    return row;
  });
  grid.replaceChildren(...rows);
}

/**
 * A widget keeps its element, and so its focus, for as long as it lasts.
 * @param {View} view
 */
function showWidgets({ widgets: wanted, dialog }) {
  describe(panel, { role: dialog ? "dialog" : "group", "aria-label": dialog ?? worded("{{page-controls}}"), tabindex: "-1" });
  const earlier = widgets;
  widgets = new Map(wanted.map(({ id, field }) => [id, earlier.get(id) ?? document.createElement(field?.has_lines ? "textarea" : field ? "input" : "div")]));
  earlier.forEach((element, id) => widgets.has(id) || element.remove());
  wanted.forEach(({ id, role, name, checked, disabled, live, place, field }, at) => {
    const element = /** @type {HTMLElement} */ (widgets.get(id));
    if (panel.children[at] !== element) panel.insertBefore(element, panel.children[at] ?? null);
    element.onfocus = () => send({ reveal: id });
    if (field && isField(element)) {
      element.oninput = () => send({ write: [id, element.value] });
      return showField(element, name, field, place);
    }
    if (element.textContent !== name) {
      element.textContent = name;
      if (live) announce(name);
    }
    const control = { tabindex: "0", "aria-disabled": `${disabled}`, ...(checked !== null && { "aria-checked": `${checked}` }) };
    describe(element, { role, ...(role !== "paragraph" && control) }, place);
    element.onclick = role === "paragraph" ? null : () => send({ press: id });
  });
}

/**
 * @param {HTMLElement} element
 * @param {Record<string, string>} attributes
 * @param {Place} [place]
 */
function describe(element, attributes, place) {
  const style = place && { style: `left:${place[0]}px;top:${place[1]}px;width:${place[2]}px;height:${place[3]}px` };
  for (const [name, value] of Object.entries({ ...attributes, ...style })) {
    if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
}

/** @param {string} text */
function announce(text) {
  news.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (news.childElementCount > 5) news.firstElementChild?.remove();
}

/**
 * Tab moves among the elements, and Enter or Space presses one. Every other key is a text field's or the game's.
 * @param {KeyboardEvent} event
 */
function passKey(event) {
  const target = /** @type {HTMLElement} */ (event.target);
  if (event.key === "Tab") return;
  if (belongsToField(event)) {
    // This puts a phone's keyboard away. Safari ends a composition with an Enter whose code is 229.
    const isDone = event.type === "keydown" && event.keyCode === 13 && !event.isComposing;
    if (isDone && target instanceof HTMLInputElement) panel.focus({ preventScroll: true });
    return;
  }
  if (belongsToGame(event)) event.preventDefault();
  if (target.parentElement === panel && ["Enter", " "].includes(event.key)) {
    if (event.type === "keydown") target.click();
  } else {
    const { key, code, repeat, shiftKey, ctrlKey, altKey, metaKey } = event;
    canvas.dispatchEvent(new KeyboardEvent(event.type, { key, code, repeat, shiftKey, ctrlKey, altKey, metaKey }));
  }
}
