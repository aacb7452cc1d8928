// The page's side of the worker.

import { addressOf, compile } from "./download.js";

/** @type {Map<number, { progress(text: string): void, resolve(reply: string): void, reply: Promise<string> }>} */
const jobs = new Map();
let latest = 0;
/** @type {Worker} */
let worker;

/**
 * Resolves once the engine is ready.
 * @param {() => void} onFailure Called if the worker fails after that.
 * @returns {Promise<void>}
 */
export async function startWorker(onFailure) {
  const module = await compile("sparkdoku-engine_bg.wasm");
  worker = new Worker(addressOf("worker.js"), { type: "module" });
  worker.postMessage({ script: addressOf("sparkdoku-engine.js"), module });
  await new Promise((resolve, reject) => Object.assign(worker, { onmessage: resolve, onerror: reject }));
  worker.onerror = onFailure;
  worker.onmessage = ({ data: { id, progress, reply } }) => (reply ? jobs.get(id)?.resolve(reply) : jobs.get(id)?.progress(progress));
}

/**
 * @param {string} request
 * @param {(text: string) => void} progress
 * @returns {number}
 */
export function startJob(request, progress) {
  /** @type {(reply: string) => void} */
  let resolve = () => {};
  const reply = new Promise((settle) => (resolve = settle));
  jobs.set(++latest, { progress, resolve, reply });
  worker.postMessage({ id: latest, request });
  return latest;
}

/**
 * @param {number} id
 * @returns {Promise<string | undefined>}
 */
export async function awaitJob(id) {
  return jobs.get(id)?.reply;
}

/**
 * Cancels the job, if it is still going.
 * @param {number} id
 */
export function endJob(id) {
  // The game's side of a promise is freed only once it settles.
  jobs.get(id)?.resolve("");
  jobs.delete(id);
  worker.postMessage({ id });
}
