// The page's side of the reader of pictures, which is downloaded when it is first used.

import { isKept } from "./download.js";
import { WorkerModule } from "./modules.js";

/** @typedef {{ result: string, photo?: Uint8Array }} Reply `result` is a `Result<Scanned, ScanError>` as JSON. */

const reader = new WorkerModule("sparkdoku-scan", "sparkdoku-scan-worker.js");

/** Takes the reader from the cache, if an earlier visit has kept it, before an update drops it. */
export async function holdKeptReader() {
  if ((await Promise.all(reader.names.map(isKept))).every(Boolean)) await reader.download();
}

/**
 * @param {Blob} picture
 * @param {number} mostBytes
 * @param {number} mostPixels
 * @param {number} side The picture is shrunk to this along its longer side.
 * @returns {Promise<Reply>}
 */
export async function scan(picture, mostBytes, mostPixels, side) {
  const refusal = (/** @type {unknown} */ error) => ({ result: JSON.stringify({ Err: error }) });
  const pixels = picture.size > mostBytes ? Infinity : await countPixels(picture);
  if (pixels > mostPixels) return refusal("TooLarge");
  /** @type {Reply | null} */
  const reply = pixels > 0 ? await reader.answer({ picture, side }) : null;
  return reply ?? refusal({ Damaged: "the browser cannot decode it" });
}

/**
 * An image that is never drawn is not decoded past its header.
 * @param {Blob} picture
 * @returns {Promise<number>} 0 if the browser cannot read it.
 */
async function countPixels(picture) {
  const image = new Image();
  await new Promise((resolve) => Object.assign(image, { onload: resolve, onerror: resolve, src: URL.createObjectURL(picture) }));
  const pixels = image.naturalWidth * image.naturalHeight;
  URL.revokeObjectURL(image.src);
  return pixels;
}
