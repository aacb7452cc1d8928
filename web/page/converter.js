// The page's side of the converter, which reads, writes and prints puzzles. Play does not need it.

import { fetchAndKeep } from "./download.js";
import { wordedError } from "./words.js";

/** @type {Promise<Blob[]> | undefined} */
let files;
/** @type {Promise<{ worker: string, script: string, module: WebAssembly.Module }> | undefined} */
let compiled;

/**
 * The page holds on to the files, since an update takes them out of the cache while it is open.
 * After a failure, the next call tries again.
 * @returns {Promise<Blob[]>}
 */
export function downloadConverter() {
  const names = ["converter-worker.js", "sparkdoku-converter.js", "sparkdoku-converter_bg.wasm"];
  files ??= Promise.all(names.map(async (name) => (await fetchAndKeep(name)).blob())).catch((cause) => {
    files = undefined;
    throw wordedError("{{page-no-converter}}", cause);
  });
  return files;
}

/** @param {Blob[]} files */
async function compile([worker, script, wasm]) {
  const module = await WebAssembly.compile(await wasm.arrayBuffer());
  return { worker: URL.createObjectURL(worker), script: URL.createObjectURL(script), module };
}

/**
 * Each request has a worker of its own, which gives back the memory that a large file took.
 * @param {string} request
 * @returns {Promise<string>}
 */
export async function convert(request) {
  const downloaded = await downloadConverter();
  const { worker: address, script, module } = await (compiled ??= compile(downloaded));
  const worker = new Worker(address, { type: "module" });
  worker.postMessage({ script, module, request });
  /** @type {Promise<string>} */
  const reply = new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = (event) => {
      // Passed on to the page, it would be taken for a failure of the game.
      event.preventDefault();
      reject(new Error(event.message));
    };
  });
  return reply.finally(() => worker.terminate());
}
