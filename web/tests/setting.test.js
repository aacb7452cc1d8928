import assert from "node:assert/strict";
import { after, test } from "node:test";

import { PHONE, SMALL, startBrowser } from "./visit.js";

const browser = await startBrowser();
after(() => browser.stop());

const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

// Drags a finger through cells of a 4×4, given as rows and columns.
async function drag(tab, cells) {
  const board = tab.page.locator("#widgets").getByText(/^Row \d, column \d/);
  const { x, y, width, height } = await board.boundingBox();
  const chromium = await tab.page.context().newCDPSession(tab.page);
  for (const [at, [row, column]] of cells.entries()) {
    const touchPoints = [{ x: x + ((column - 0.5) * width) / 4, y: y + ((row - 0.5) * height) / 4 }];
    await chromium.send("Input.dispatchTouchEvent", { type: at ? "touchMove" : "touchStart", touchPoints });
    if (at) await tab.frames();
  }
  await chromium.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await tab.frames();
}

test("a thermo-killer is set on a phone, and its link is played", async () => {
  let link;
  await browser.visit({ ...PHONE, deviceScaleFactor: 1, ...CLIPBOARD }, async (tab) => {
    await tab.open(`?puzzle=${SMALL}`);
    for (const name of ["Menu", "Open", "Set a puzzle", "This puzzle: Untitled"]) await tab.use(name);
    await tab.use("Show: Drafts", "radio");
    await tab.use("Size: 4×4", "radio");
    await tab.use("New draft");

    await tab.use("Thermo", "checkbox");
    await drag(tab, [[1, 1], [2, 2], [1, 2], [2, 1]]);
    await drag(tab, [[2, 3], [1, 3], [2, 4], [1, 4]]);
    await tab.use("Cage", "checkbox");
    await drag(tab, [[3, 1], [3, 2]]);
    await tab.use("4");
    await drag(tab, [[3, 3]]);
    await tab.use("4");
    await tab.page.getByRole("radio", { name: "Set a puzzle: One solution" }).waitFor({ state: "attached" });

    await tab.use("This puzzle: Untitled");
    await tab.page.getByRole("textbox", { name: "Title" }).fill("Two Rivers");
    await tab.frames();
    assert.match(await tab.page.getByRole("textbox", { name: "Rules" }).inputValue(), /\nDigits rise along a thermometer/);
    await tab.use("Close");
    await tab.page.getByRole("button", { name: "This puzzle: Two Rivers" }).waitFor({ state: "attached" });
    await tab.use("Share");
    await tab.use("Copy the link");
    await tab.hears("Copied.");
    link = await tab.page.evaluate(() => navigator.clipboard.readText());
  });
  await browser.visit({ ...PHONE, deviceScaleFactor: 1 }, async (tab) => {
    await tab.open(new URL(link).hash);
    for (const row of ["1324", "4213", "3142", "2431"]) {
      for (const digit of row) await tab.press(`${digit} ArrowRight`);
      await tab.press("ArrowDown");
    }
    const game = await tab.waitForGame("the win", (game) => game.solved);
    assert.deepEqual([game.variant.title, game.variant.rules.length, game.mistakes], ["Two Rivers", 4, 0]);
  });
});
