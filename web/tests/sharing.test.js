import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";

import { DESKTOP, PHONE, SMALL, startBrowser } from "./visit.js";

const browser = await startBrowser();
after(() => browser.stop());

const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

test("a hand-off link moves a game from a desktop to a phone, and a damaged one does nothing", async () => {
  let link;
  await browser.visit({ ...DESKTOP, ...CLIPBOARD }, async (tab) => {
    await tab.open(`?puzzle=${SMALL}`);
    await tab.press("1 4");
    await tab.use("Menu");
    await tab.use("Share");
    await tab.use("Share: Hand off", "radio");
    await tab.use("Copy the link");
    await tab.hears("Copied.");
    link = await tab.page.evaluate(() => navigator.clipboard.readText());
    assert.ok(link.startsWith(`${tab.address}#sparkdoku1.`), link);
  });
  await browser.visit(PHONE, async (tab) => {
    await tab.open(new URL(link).hash);
    await tab.waitForGame("the game", (game) => game.board.startsWith("4") && game.mistakes === 1);
    assert.equal(tab.page.url(), tab.address);
    await tab.use("Undo");
    await tab.waitForGame("the undo", (game) => game.board.startsWith("1"));
    await tab.page.evaluate((cut) => (location.href = cut), link.slice(0, -3));
    await tab.shows("the link is damaged");
    assert.deepEqual((await tab.games()).map((game) => game.board[0]), ["1"]);
  });
});

test("puzzles come by paste, drop and file, and leave as a PDF", () =>
  browser.visit({ ...DESKTOP, ...CLIPBOARD }, async (tab) => {
    await tab.open("?size=6");
    await tab.page.evaluate(() => navigator.clipboard.writeText("[[0,0,0,3],[0,0,4,1],[1,4,0,0],[4,0,0,0]]"));
    await tab.press("Control+v");
    await tab.shows("No solution. Likely slip 1");

    await tab.page.evaluate((line) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([`puzzle,id\n${`${line},1\n`.repeat(500)}`], "all.csv"));
      document.querySelector("canvas").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }, SMALL);
    await tab.shows("500 puzzles");
    await tab.use("2, 4×4 · Medium");
    await tab.waitForGame("the chosen puzzle", (game) => game.puzzle === SMALL);

    await tab.use("Menu");
    await tab.use("Open");
    const [chooser] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.use("Open a file")]);
    const buffer = Buffer.from("\ufeffu4 12 12 3\r\n2 23 4 1\r\n1 4 23 2\r\n3 12 12 24", "utf16le");
    await chooser.setFiles({ name: "mine.sdx", mimeType: "text/plain", buffer });
    await tab.waitForGame("the file's progress", (game) => game.board.startsWith("4..32"));

    await tab.use("Menu");
    await tab.use("Share");
    await tab.use("Share: Print", "radio");
    await tab.use("Puzzles: this one, and new ones like it: 4", "radio");
    const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.use("Save as PDF")]);
    assert.match(await readFile(await download.path(), "latin1"), /^%PDF.*\/Count 4/s);

    await tab.hears("The PDF is saved");
    await tab.use("Menu");
    await tab.use("Share");
    await tab.use("Print: Book", "radio");
    await tab.use("New puzzles, from Easy up to this level: 12", "radio");
    const [book] = await Promise.all([tab.page.waitForEvent("download"), tab.use("Save as PDF")]);
    assert.match(await readFile(await book.path(), "latin1"), /^%PDF.*\/Count [5-9]\b/s);
  }));
