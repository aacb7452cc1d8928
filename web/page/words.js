// The page's own words in the player's language. They are in English in its files.

/** @type {Record<string, string>} By their English. */
let translations = {};

/** @type {[Element, string][]} What is worded once, with its English. */
const texts = Array.from(document.querySelectorAll("[data-worded]"), (element) => [element, element.textContent ?? ""]);

/**
 * @param {string} english
 * @returns {string}
 */
export function worded(english) {
  return translations[english] ?? english;
}

/**
 * The game shows the message of this error alone. It has its own words for the browser's.
 * @param {string} english
 * @param {unknown} [cause]
 * @returns {Error}
 */
export function wordedError(english, cause) {
  return Object.assign(new Error(worded(english), { cause }), { name: "WordedError" });
}

/**
 * @param {string} tag
 * @param {Record<string, string>} words
 */
export function reword(tag, words) {
  translations = words;
  document.documentElement.lang = tag;
  for (const [element, english] of texts) element.textContent = worded(english);
  document.getElementById("game")?.setAttribute("aria-label", worded("{{page-canvas}}"));
  document.querySelector("meta[name=description]")?.setAttribute("content", worded("{{page-description}}"));
  dispatchEvent(new Event("reworded"));
}
