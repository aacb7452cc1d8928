// Downloads the puzzle behind a short link, which is the page's only request to another site.

/** @typedef {{ Ok: string } | { Err: "Unreachable" | "TimedOut" | "TooLarge" | { Status: number } }} Reply */

/** @type {Map<number, AbortController>} */
const downloads = new Map();
let lastId = 0;

/** @returns {number} The id for `downloadPuzzle` and `endDownload`. */
export function startDownload() {
  downloads.set(++lastId, new AbortController());
  return lastId;
}

/**
 * Cancels the download, if it is still going.
 * @param {number} id
 */
export function endDownload(id) {
  downloads.get(id)?.abort();
  downloads.delete(id);
}

/**
 * @param {number} id
 * @param {string} address
 * @param {number} most Bytes.
 * @param {number} seconds
 * @returns {Promise<string>} A `Reply` as JSON.
 */
export async function downloadPuzzle(id, address, most, seconds) {
  const download = downloads.get(id);
  let isLate = false;
  const timer = setTimeout(() => {
    isLate = true;
    download?.abort();
  }, seconds * 1000);
  const reply = await ask(address, most, download?.signal).catch(() => ({ Err: isLate ? "TimedOut" : "Unreachable" }));
  clearTimeout(timer);
  return JSON.stringify(reply);
}

/**
 * @param {string} address
 * @param {number} most
 * @param {AbortSignal | undefined} signal
 * @returns {Promise<Reply>}
 */
async function ask(address, most, signal) {
  const response = await fetch(address, { credentials: "omit", redirect: "error", referrerPolicy: "no-referrer", signal });
  if (response.status !== 200 || !response.body) return { Err: { Status: response.status } };
  const [reader, decoder] = [response.body.getReader(), new TextDecoder()];
  let [text, bytes] = ["", 0];
  for (;;) {
    const { value } = await reader.read();
    if (!value) return { Ok: text + decoder.decode() };
    bytes += value.length;
    if (bytes > most) return { Err: "TooLarge" };
    text += decoder.decode(value, { stream: true });
  }
}
