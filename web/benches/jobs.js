// Times each kind of the engine's jobs in the page's worker, from the request to the reply.
// Usage: SPARKDOKU_SITE=SITE node benches/jobs.js

import { DESKTOP, SMALL, startBrowser } from "../tests/visit.js";

const SEEDS = Array.from({ length: 11 }, (_, at) => 1000 + at);
/** The bits of the engine's `Mix`. */
const [CLASSIC, KILLER] = [0, 1];
const KINDS = [
  ["Easy 9×9", 9, "easy", CLASSIC],
  ["Extreme 9×9", 9, "extreme", CLASSIC],
  ["Extreme 16×16", 16, "extreme", CLASSIC],
  ["Hard killer", 9, "hard", KILLER],
  ["Master killer", 9, "master", KILLER],
];

/**
 * Runs in the page.
 * @param {object} request
 * @returns {Promise<[number, any]>} Milliseconds, and the reply.
 */
async function timeJob(request) {
  const { startJob, awaitJob, endJob } = window.sparkdokuHost;
  const start = performance.now();
  const id = startJob(JSON.stringify(request), () => {});
  const reply = await awaitJob(id);
  endJob(id);
  return [performance.now() - start, JSON.parse(reply)];
}

/**
 * @param {{ setup: { clues: string } }} puzzle
 * @returns {Record<string, object>} What the game and the workbench ask about a puzzle.
 */
function requestsOf(puzzle) {
  const { setup } = puzzle;
  return {
    check: { Check: setup },
    grade: { Grade: puzzle },
    "first hint": { Hint: [puzzle, setup.clues, [], []] },
    "true candidates": { Study: [setup, "TrueCandidates"] },
    "all steps": { Study: [setup, "Reach"] },
    "redundant clues": { Study: [setup, "RedundantClues"] },
  };
}

const browser = await startBrowser();
await browser.visit(DESKTOP, async (tab) => {
  await tab.open(`?puzzle=${SMALL}`);
  // A paused game draws no frames, which would take a core from the worker.
  await tab.press("p");
  const table = {};
  for (const [name, size, level, variants] of KINDS) {
    const times = { generate: [] };
    for (const seed of SEEDS) {
      const recipe = { size, goal: { Level: level }, symmetry: "rotational", seed, variants };
      const [taken, { Generated }] = await tab.page.evaluate(timeJob, { Generate: recipe });
      times.generate.push(taken);
      for (const [job, request] of Object.entries(requestsOf(Generated.Ok))) (times[job] ??= []).push((await tab.page.evaluate(timeJob, request))[0]);
    }
    const summary = (all) => [SEEDS.length >> 1, SEEDS.length - 1].map((at) => all.sort((a, b) => a - b)[at].toFixed(1)).join(", ");
    table[name] = Object.fromEntries(Object.entries(times).map(([job, all]) => [job, summary(all)]));
  }
  console.log("The median and the slowest, in ms");
  console.table(table);
});
await browser.stop();
