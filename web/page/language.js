// Choosing a language and downloading it. `src/platform/web/language.rs` is the other side.

import { fetchAndKeep, files } from "./download.js";
import { attempt } from "./preview-progress.js";
import { reword } from "./words.js";

/** @typedef {{ page: Record<string, string>, source: string }} Catalogue */

const TAGS = ["en", ...Object.keys(files).flatMap((name) => /^language-(.+)_text\.json$/.exec(name)?.[1] ?? [])];

/** @type {Map<string, Catalogue>} */
const catalogues = new Map();
/** @type {Map<string, Uint8Array[]>} Regular, medium and semibold, of which any may be empty. */
const fonts = new Map();

/**
 * As `Language::find` in `assets/locales/lib.rs`.
 * @param {unknown} wanted
 * @returns {string | undefined}
 */
function find(wanted) {
  const name = String(wanted).trim().replaceAll("_", "-").toLowerCase();
  const primary = (/** @type {string} */ tag) => tag.split(/[-.]/)[0];
  return TAGS.find((tag) => tag.toLowerCase() === name) ?? TAGS.find((tag) => primary(tag) === primary(name));
}

/**
 * As `Language::first_of`.
 * @param {string[]} wanted
 * @returns {string}
 */
function firstOf(wanted) {
  const traditional = /^zh[-_](hant|tw|hk|mo)\b/i;
  const first = wanted.findIndex((name) => traditional.test(name));
  const isLastResort = (/** @type {string} */ name, /** @type {number} */ at) => traditional.test(name) || (first >= 0 && at > first && /^zh$/i.test(name));
  return [...wanted.filter((name, at) => !isLastResort(name, at)), wanted[first]].map(find).find(Boolean) ?? "en";
}

/**
 * Downloads the language that the game will open in. If that fails the game says so, in the next best.
 * @returns {Promise<void>}
 */
export async function prepareLanguage() {
  const stored = attempt(() => JSON.parse(localStorage.getItem("sparkdoku/settings.json") ?? "{}").language);
  for (const tag of new Set([find(new URLSearchParams(location.search).get("language")), find(stored), firstOf(browserLanguages())])) {
    if (tag === "en") break;
    if (!tag) continue;
    // The page's words need no fonts, and so do not wait for them.
    const parts = await Promise.allSettled([downloadText(tag).then(() => showLanguage(tag)), downloadFonts(tag)]);
    if (languageSource(tag)) return;
    console.info("The language was not downloaded.", parts);
    showLanguage("en");
  }
}

/** @param {string} tag */
async function downloadText(tag) {
  catalogues.set(tag, await (await fetchAndKeep(`language-${tag}_text.json`)).json());
}

/** @param {string} tag */
export async function downloadFonts(tag) {
  const font = async (/** @type {string} */ name) => new Uint8Array(name in files ? await (await fetchAndKeep(name)).arrayBuffer() : new ArrayBuffer(0));
  fonts.set(tag, await Promise.all([0, 1, 2].map((weight) => font(`language-${tag}_${weight}.ttf`))));
}

/** @returns {string[]} */
export function browserLanguages() {
  return [...navigator.languages];
}

/** @returns {string} */
export function pageLanguage() {
  return document.documentElement.lang;
}

/** @param {string} tag */
export async function downloadLanguage(tag) {
  await Promise.all([downloadText(tag), downloadFonts(tag)]);
}

/**
 * @param {string} tag
 * @returns {string | undefined} Its Fluent, once the fonts are here too.
 */
export function languageSource(tag) {
  return fonts.has(tag) ? catalogues.get(tag)?.source : undefined;
}

/**
 * @param {string} tag
 * @param {number} weight
 * @returns {Uint8Array}
 */
export function languageFont(tag, weight) {
  return fonts.get(tag)?.[weight] ?? new Uint8Array();
}

/** @param {string} tag */
export function showLanguage(tag) {
  reword(tag, catalogues.get(tag)?.page ?? {});
}
