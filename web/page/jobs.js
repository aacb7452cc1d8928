// The page's side of the worker.

import { addressOf, compile } from "./download.js";

/** @type {Map<number, { progress(text: string): void, resolve(reply: string): void, reply: Promise<string> }>} */
const jobs = new Map();
/** @type {Map<string, string>} Replies that are known already, by their requests. */
const done = new Map();
let latest = 0;
/** @type {Worker} */
let worker;

/**
 * Resolves once the engine is ready, in the worker and on this thread.
 * @param {() => void} onFailure Called if the worker fails after that.
 * @returns {Promise<any>} The engine's exports.
 */
export async function startEngine(onFailure) {
  worker = new Worker(addressOf("worker.js"), { type: "module" });
  const started = new Promise((resolve, reject) => Object.assign(worker, { onmessage: resolve, onerror: reject }));
  const script = addressOf("sparkdoku-engine.js");
  const load = async () => {
    const [engine, module] = await Promise.all([import(script), compile("sparkdoku-engine_bg.wasm")]);
    worker.postMessage({ script, module });
    await engine.default({ module_or_path: module });
    return engine;
  };
  const [engine] = await Promise.all([load(), started]);
  worker.onerror = onFailure;
  worker.onmessage = ({ data: { id, progress, reply } }) => (reply ? jobs.get(id)?.resolve(reply) : jobs.get(id)?.progress(progress));
  return engine;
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
  const known = done.get(request);
  if (known) resolve(known);
  else worker.postMessage({ id: latest, request });
  return latest;
}

/**
 * Does a job that the game is about to ask for too, and keeps the reply for it.
 * @param {string} request
 * @returns {Promise<string>}
 */
export async function doJobForGame(request) {
  const id = startJob(request, () => {});
  const reply = (await awaitJob(id)) ?? "";
  endJob(id);
  done.set(request, reply);
  return reply;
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
