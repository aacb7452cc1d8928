// The page's side of the converter, which reads, writes and prints puzzles. Play does not need it.

import { WorkerModule } from "./modules.js";

export const converter = new WorkerModule("sparkdoku-converter", "converter-worker.js");

/**
 * @param {string} request
 * @returns {Promise<string>}
 */
export function convert(request) {
  return converter.answer(request);
}
