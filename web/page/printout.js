// What the browser prints in place of the canvas. `src/features/share/print/printout.rs` is the other side.

const root = /** @type {HTMLElement} */ (document.getElementById("printout"));

/**
 * @param {string} heading
 * @param {string} svg
 * @param {string[]} paragraphs
 */
export function setPrintout(heading, svg, paragraphs) {
  const element = (/** @type {string} */ tag, /** @type {string} */ textContent) => Object.assign(document.createElement(tag), { textContent });
  root.innerHTML = svg;
  root.prepend(element("h1", heading));
  root.append(...paragraphs.map((text) => element("p", text)));
}
