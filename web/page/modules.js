// WebAssembly modules that play does not need, which are downloaded apart and run in workers.

import { fetchAndKeep } from "./download.js";
import { wordedError } from "./words.js";

export class WorkerModule {
  /** @type {Promise<Blob[]> | undefined} */
  #files;
  /** @type {Promise<{ worker: string, script: string, module: WebAssembly.Module }> | undefined} */
  #compiled;

  /**
   * @param {string} name Of the module.
   * @param {string} worker The script that runs it.
   */
  constructor(name, worker) {
    this.names = [worker, `${name}.js`, `${name}_bg.wasm`];
  }

  /**
   * The page holds on to the files, since an update takes them out of the cache while it is open.
   * After a failure, the next call tries again.
   * @returns {Promise<Blob[]>}
   */
  download() {
    this.#files ??= Promise.all(this.names.map(async (name) => (await fetchAndKeep(name)).blob())).catch((cause) => {
      this.#files = undefined;
      throw wordedError("{{page-no-converter}}", cause);
    });
    return this.#files;
  }

  /**
   * Each request has a worker of its own, which gives back the memory that a large file took.
   * @template Reply
   * @param {unknown} request
   * @returns {Promise<Reply>}
   */
  async answer(request) {
    const downloaded = await this.download();
    const { worker: address, script, module } = await (this.#compiled ??= compile(downloaded));
    const worker = new Worker(address, { type: "module" });
    worker.postMessage({ script, module, request });
    /** @type {Promise<Reply>} */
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
}

/** @param {Blob[]} files */
async function compile([worker, script, wasm]) {
  const module = await WebAssembly.compile(await wasm.arrayBuffer());
  return { worker: URL.createObjectURL(worker), script: URL.createObjectURL(script), module };
}
