// The clipboard, the share sheet, and files in and out.

import { isInField } from "./field.js";
import { wordedError } from "./words.js";

/**
 * @param {string} text
 * @returns {Promise<void>}
 */
export async function copy(text) {
  await clipboard().writeText(text);
}

/** @returns {Promise<string>} */
export async function paste() {
  return clipboard().readText();
}

/** @returns {Clipboard} */
function clipboard() {
  if (!navigator.clipboard) throw wordedError("{{page-clipboard-needs-https}}");
  return navigator.clipboard;
}

/** @returns {boolean} */
export function canShare() {
  return "share" in navigator;
}

/**
 * @param {string} url
 * @returns {Promise<void>}
 */
export async function share(url) {
  await navigator.share({ title: "Sparkdoku", url }).catch((error) => {
    // The player closed the sheet.
    if (error.name !== "AbortError") throw error;
  });
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function saveFile(name, bytes) {
  const type = name.endsWith(".pdf") ? "application/pdf" : name.endsWith(".svg") ? "image/svg+xml" : "application/json";
  const href = URL.createObjectURL(new Blob([bytes], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // The download must have begun before its address goes.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {number} most
 * @returns {Promise<string | null | undefined>}
 */
export async function openFile(most) {
  const input = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  // Safari may forget an input that is not in the page.
  document.body.append(input);
  await new Promise((resolve) => Object.assign(input, { onchange: resolve, oncancel: resolve }).click());
  input.remove();
  return input.files?.[0] && textOf(input.files[0], most);
}

/**
 * @param {number} most
 * @param {(text: string | null) => void} receive
 */
export function onText(most, receive) {
  /** @param {Blob | string | undefined} content */
  const pass = async (content) => content && receive(await textOf(new Blob([content]), most));
  /**
   * @param {Event} event
   * @param {DataTransfer | null} transfer
   */
  const take = (event, transfer) => {
    event.preventDefault();
    // A spreadsheet's cells come with a picture of them.
    const [text, file] = [transfer?.getData("text/plain"), transfer?.files[0]];
    pass(file && !(text && file.type.startsWith("image/")) ? file : text);
  };
  addEventListener("paste", (event) => isInField(event) || take(event, event.clipboardData));
  addEventListener("drop", (event) => (isInField(event) && !event.dataTransfer?.files.length) || take(event, event.dataTransfer));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("hashchange", ({ newURL }) => {
    const { hash } = new URL(newURL);
    if (!hash.startsWith("#sparkdoku")) return;
    history.replaceState(history.state, "", location.pathname + location.search);
    pass(hash);
  });
}

/**
 * Unlike `Blob.text`, a `FileReader` heeds a byte-order mark.
 * @param {Blob} blob
 * @param {number} most
 * @returns {Promise<string | null>} Nothing, if it is larger than that.
 */
async function textOf(blob, most) {
  if (blob.size > most) return null;
  const reader = new FileReader();
  await new Promise((resolve) => Object.assign(reader, { onloadend: resolve }).readAsText(blob));
  return `${reader.result ?? ""}`;
}
