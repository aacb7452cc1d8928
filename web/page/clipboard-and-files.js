// The clipboard, the share sheet, the camera, and files in and out.

import { isInField } from "./field.js";
import { wordedError } from "./words.js";

/** @typedef {string | Blob | null} Brought A text, a picture, or nothing for a text that is too large. */

/**
 * @param {string} text
 * @returns {Promise<void>}
 */
export async function copy(text) {
  await clipboard().writeText(text);
}

/** @returns {Promise<Brought>} */
export async function paste() {
  if (!clipboard().read) return clipboard().readText();
  const [item] = await clipboard().read();
  const type = ["text/plain", "image/png", "text/uri-list"].find((type) => item?.types.includes(type));
  return type ? contentOf(await item.getType(type), Infinity) : "";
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
 * @returns {Promise<Brought | undefined>}
 */
export async function openFile(most) {
  const file = await chooseFile({});
  return file && contentOf(file, most);
}

/** @returns {boolean} A page cannot tell without asking for permission, but phones and tablets have one. */
export function hasCamera() {
  return navigator.maxTouchPoints > 0;
}

/** @returns {Promise<Blob | undefined>} */
export function takePhoto() {
  return chooseFile({ accept: "image/*", capture: "environment" });
}

/**
 * @param {Record<string, string>} attributes
 * @returns {Promise<File | undefined>}
 */
async function chooseFile(attributes) {
  const input = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  for (const [name, value] of Object.entries(attributes)) input.setAttribute(name, value);
  // Safari may forget an input that is not in the page.
  document.body.append(input);
  await new Promise((resolve) => Object.assign(input, { onchange: resolve, oncancel: resolve }).click());
  input.remove();
  return input.files?.[0];
}

/**
 * @param {number} most
 * @param {(brought: Brought) => void} receive
 */
export function onBrought(most, receive) {
  /** @param {Blob | string | undefined} content */
  const pass = async (content) => content && receive(await contentOf(content instanceof Blob ? content : new Blob([content]), most));
  /**
   * @param {Event} event
   * @param {DataTransfer | null} transfer
   */
  const take = (event, transfer) => {
    event.preventDefault();
    const [text, file] = [transfer?.getData("text/plain"), transfer?.files[0]];
    // A spreadsheet's cells come with a picture of them, and a picture may come with its name.
    const isCells = event.type === "paste" && text && file?.type.startsWith("image/") && !text.endsWith(file.name);
    pass(file && !isCells ? file : text);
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
 * @param {Blob} blob
 * @param {number} most
 * @returns {Promise<Brought>}
 */
async function contentOf(blob, most) {
  return (await isPicture(blob)) ? blob : textOf(blob, most);
}

/**
 * A file's type comes from its name, and some systems have none for HEIC.
 * @param {Blob} blob
 * @returns {Promise<boolean>}
 */
async function isPicture(blob) {
  if (blob.type.startsWith("image/")) return true;
  const start = await blob.slice(0, 12).arrayBuffer().catch(() => new ArrayBuffer(0));
  return /^(\x89PNG|\xFF\xD8\xFF|.{4}ftyp(hei|mif))/s.test(String.fromCharCode(...new Uint8Array(start)));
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
