// The input that lies over a text field. `src/ui/widgets/field.rs` is the other side.

/** @typedef {{ text: string, if_empty: string, has_lines: boolean, most_characters: number, clip: [number, number], scale: number, colours: string[] }} Field */

/**
 * @param {HTMLInputElement | HTMLTextAreaElement} input
 * @param {string} name
 * @param {Field} field
 * @param {number[]} place Left, top, width and height.
 */
export function showField(input, name, field, [left, top, width, height]) {
  const [ink, softInk, accent] = field.colours;
  Object.assign(input, { ariaLabel: name, placeholder: field.if_empty, maxLength: field.most_characters, enterKeyHint: field.has_lines ? "enter" : "done" });
  input.style.cssText = `left:${left}px;top:${top}px;width:${width}px;height:${height}px;
    clip-path:inset(${field.clip[0] - top}px 0 ${top + height - field.clip[1]}px);
    --point:${field.scale}px;--ink:${ink};--soft-ink:${softInk};--accent:${accent}`;
  // The game's copy is a frame behind what is being typed.
  if (input !== document.activeElement) input.value = field.text;
}

/**
 * @param {unknown} element
 * @returns {element is HTMLInputElement | HTMLTextAreaElement}
 */
export function isField(element) {
  return element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement;
}

/**
 * @param {Event} event
 * @returns {boolean}
 */
export function isInField(event) {
  return isField(event.target);
}

/**
 * The game must still see the modifiers come up, and Escape still closes a dialog.
 * @param {KeyboardEvent} event
 * @returns {boolean}
 */
export function belongsToField(event) {
  return isInField(event) && (event.isComposing || !["Escape", "Alt", "Control", "Meta", "Shift"].includes(event.key));
}
