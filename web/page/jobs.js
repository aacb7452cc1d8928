// The page's side of the worker.

import { addressOf, compile, fetchAndKeep } from "./download.js";

/** @type {Map<number, { progress(text: string): void, resolve(reply: string): void, reply: Promise<string> }>} */
const jobs = new Map();
/** @type {Map<string, string>} Replies that are known already, by their requests. */
const done = new Map();
let latest = 0;
/** @type {Promise<Worker> | undefined} */
let engine;

/**
 * Downloads the engine and starts the worker, unless that has begun. If that fails it never settles, and the
 * window gets the event `enginemissing`. A later failure is `enginestopped`.
 * @returns {Promise<Worker>}
 */
export function startEngine() {
  /** @param {unknown} error */
  const report = (error) => {
    console.error(error);
    dispatchEvent(new Event("enginemissing"));
  };
  return (engine ??= new Promise((resolve) => void startWorker().then(resolve, report)));
}

/** @returns {Promise<Worker>} */
async function startWorker() {
  const worker = new Worker(addressOf("worker.js"), { type: "module" });
  const started = new Promise((resolve, reject) => Object.assign(worker, { onmessage: resolve, onerror: reject }));
  const load = async () => {
    // The script is asked for now, so that the worker finds it in the cache.
    const [module] = await Promise.all([compile("sparkdoku-engine_bg.wasm"), fetchAndKeep("sparkdoku-engine.js").then((script) => script.blob())]);
    worker.postMessage({ script: addressOf("sparkdoku-engine.js"), module });
  };
  await Promise.all([load(), started]);
  worker.onerror = () => dispatchEvent(new Event("enginestopped"));
  worker.onmessage = ({ data: { id, progress, reply } }) => (reply ? jobs.get(id)?.resolve(reply) : jobs.get(id)?.progress(progress));
  return worker;
}

/**
 * Messages keep their order while they wait for the engine.
 * @param {{ id: number, request?: string }} message
 */
function post(message) {
  startEngine().then((worker) => worker.postMessage(message));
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
  else post({ id: latest, request });
  return latest;
}

/**
 * Does a job that the game is about to ask for too, and keeps the reply for it.
 * @param {string} request
 * @param {string} [known] The reply, if it takes no worker.
 * @returns {Promise<string>}
 */
export async function doJobForGame(request, known) {
  if (known) done.set(request, known);
  else await startEngine();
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
  if (engine) post({ id });
}
