// Times the reading of a picture in the page, from its drop to the worker's reply. Memory is measured on Linux only.
// Usage: SPARKDOKU_SITE=SITE node benches/picture.js PICTURE

import { readFileSync } from "node:fs";

import { DESKTOP, SMALL, startBrowser } from "../tests/visit.js";

const ROUNDS = 6;

/**
 * Runs in the page. A worker is ended as soon as it has replied.
 * @returns {Promise<number>} Seconds.
 */
function timeDrop() {
  const [dataTransfer, { terminate }] = [new DataTransfer(), Worker.prototype];
  dataTransfer.items.add(window.picture);
  const start = performance.now();
  document.querySelector("canvas").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  return new Promise((resolve) => {
    Worker.prototype.terminate = function () {
      (Worker.prototype.terminate = terminate).call(this);
      resolve((performance.now() - start) / 1000);
    };
  });
}

/**
 * @param {number[]} processes
 * @returns {number} Resident megabytes.
 */
const memory = (processes) => processes.reduce((sum, id) => sum + Number(readFileSync(`/proc/${id}/statm`, "utf8").split(" ")[1]) * 0.004096, 0);

const browser = await startBrowser();
await browser.visit(DESKTOP, async (tab) => {
  await tab.open(`?puzzle=${SMALL}`);
  const base64 = readFileSync(process.argv[2], "base64");
  await tab.page.evaluate((base64) => (window.picture = new File([Uint8Array.from(atob(base64), (it) => it.charCodeAt(0))], "picture")), base64);
  const session = await tab.page.context().browser().newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const renderers = process.platform === "linux" ? processInfo.filter(({ type }) => type === "renderer").map(({ id }) => id) : [];
  for (let round = 1; round <= ROUNDS; round++) {
    await tab.page.waitForTimeout(3000);
    const before = memory(renderers);
    let peak = before;
    const watch = setInterval(() => (peak = Math.max(peak, memory(renderers))), 5);
    const seconds = await tab.page.evaluate(timeDrop);
    clearInterval(watch);
    await tab.shows("The photo of the grid");
    console.log(`Picture ${round}: ${seconds.toFixed(2)} s, ${(peak - before).toFixed(0)} MB more`);
  }
});
await browser.stop();
