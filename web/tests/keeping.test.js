import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";

import { DESKTOP, SMALL, startBrowser } from "./visit.js";

const browser = await startBrowser();
after(() => browser.stop());

async function pressOnDataPage(tab, button) {
  await tab.use("Menu");
  await tab.use("Settings");
  await tab.use("Settings: Data", "radio");
  await tab.use(button);
}

test("an exported file brings a game into another browser", async () => {
  let exported;
  await browser.visit(DESKTOP, async (tab) => {
    await tab.open(`?puzzle=${SMALL}`);
    await tab.press("4");
    await tab.waitForGame("the entry", (game) => game.board.startsWith("4"));
    const [download] = await Promise.all([tab.page.waitForEvent("download"), pressOnDataPage(tab, "Export")]);
    assert.match(download.suggestedFilename(), /^sparkdoku-\d{4}-\d\d-\d\d\.json$/);
    exported = await readFile(await download.path());
  });
  await browser.visit(DESKTOP, async (tab) => {
    await tab.open("?size=6");
    const [chooser] = await Promise.all([tab.page.waitForEvent("filechooser"), pressOnDataPage(tab, "Import")]);
    await chooser.setFiles({ name: "backup.json", mimeType: "application/json", buffer: exported });
    await tab.waitForGame("the imported game", (game) => game.board === `4${SMALL.slice(1)}`);
    assert.equal((await tab.games()).length, 2);
  });
});

test("an idle tab does not save over the moves made in another", () =>
  browser.visit(DESKTOP, async (first) => {
    await first.open(`?puzzle=${SMALL}`);
    const second = await first.openAnother();
    await second.press("4");
    const { elapsed_ms: then } = await second.waitForGame("the entry", (game) => game.board.startsWith("4"));
    await second.page.close();
    const game = await first.waitForGame("the first tab to save", (game) => game.elapsed_ms > then + 4000);
    assert.deepEqual([game.board[0], (await first.games()).length], ["4", 1]);
  }));

test("a full quota is reported, and saving goes on once there is room", () =>
  browser.visit(DESKTOP, async (tab) => {
    await tab.open(`?puzzle=${SMALL}`);
    const before = await tab.accentPixels();
    await tab.page.evaluate(() => {
      for (let size = 1 << 22, nth = 0; size > 0; nth++) {
        try {
          localStorage.setItem(`x${nth}`, "x".repeat(size));
        } catch {
          size >>= 1;
        }
      }
    });
    await tab.press("4");
    await tab.waitFor("the notice's button", async () => (await tab.accentPixels()) > before + 3000);
    await tab.page.evaluate(() => localStorage.removeItem("x0"));
    await tab.waitForGame("the entry", (game) => game.board.startsWith("4"));
  }));

test("persistence is asked for after a win, and a refusal offers Export", () =>
  browser.visit({ ...DESKTOP, reducedMotion: "reduce" }, async (tab) => {
    await tab.page.addInitScript(() => navigator.storage && (navigator.storage.persist = async () => !(window.askedToPersist = true)));
    await tab.open("?puzzle=..23234114323214");
    await tab.press("4");
    await tab.waitForGame("the entry", (game) => game.board.startsWith("4"));
    assert.equal(await tab.page.evaluate(() => window.askedToPersist), undefined);
    await tab.press("ArrowRight 1");
    await tab.use("Close");
    await tab.shows("seven days without a visit");
    await Promise.all([tab.page.waitForEvent("download"), tab.use("Export")]);
  }));

test("persistence is asked for in an unfinished game, and a refusal is told at the next visit", () =>
  browser.visit(DESKTOP, async (tab) => {
    await tab.page.addInitScript(() => navigator.storage && (navigator.storage.persist = async () => !(window.askedToPersist = true)));
    await tab.open(`?puzzle=${SMALL}`);
    await tab.press("4 Backspace ".repeat(5).trim());
    await tab.waitFor("the request", () => tab.page.evaluate(() => window.askedToPersist));
    await tab.press("4");
    await tab.waitForGame("play to go on", (game) => game.log.length > 10 && game.board.startsWith("4"));
    await tab.page.reload();
    await tab.shows("seven days without a visit");
  }));
