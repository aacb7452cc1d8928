// Does the engine's jobs off the page's thread. They take turns, so a hint never waits for a puzzle.

/** @typedef {{ advance(): string | undefined, progress(): string, free(): void }} Work */

const SLICE_MS = 10;

/** @type {Map<number, Work>} */
const jobs = new Map();
/** @type {Promise<{ Work: new (request: string) => Work }>} */
let engine;

// Unlike a timer, a message lets other messages in without a wait.
const turns = new MessageChannel();
let isWorking = false;
turns.port1.onmessage = takeTurns;

self.onmessage = ({ data }) => receive(data).catch(reportError);

/** @param {{ script?: string, module?: WebAssembly.Module, id: number, request?: string }} message */
async function receive({ script, module, id, request }) {
  if (script) {
    engine = import(script).then(async (glue) => (await glue.default({ module_or_path: module }), glue));
    await engine;
    postMessage({});
    return;
  }
  const { Work } = await engine;
  end(id);
  if (request) jobs.set(id, new Work(request));
  if (!isWorking) takeTurns();
}

function takeTurns() {
  for (const [id, work] of jobs) {
    const deadline = performance.now() + SLICE_MS;
    let reply;
    do reply = work.advance();
    while (!reply && performance.now() < deadline);
    postMessage(reply ? { id, reply } : { id, progress: work.progress() });
    if (reply) end(id);
  }
  isWorking = jobs.size > 0;
  if (isWorking) turns.port2.postMessage(null);
}

/** @param {number} id */
function end(id) {
  jobs.get(id)?.free();
  jobs.delete(id);
}
