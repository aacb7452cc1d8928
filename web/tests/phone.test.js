import assert from "node:assert/strict";
import { after, test } from "node:test";

import { PHONE, SMALL, startBrowser } from "./visit.js";

const browser = await startBrowser();
after(() => browser.stop());

// A software renderer takes seconds over each frame of this size, so the story is short.
test("a sharp phone with a notch can turn and play", () =>
  browser.visit({ ...PHONE, viewport: { width: 400, height: 860 }, deviceScaleFactor: 3.5 }, async (tab) => {
    const chromium = await tab.page.context().newCDPSession(tab.page);
    await chromium.send("Emulation.setSafeAreaInsetsOverride", { insets: { top: 40, bottom: 20 } });
    await tab.open(`?puzzle=${SMALL}`);
    const canvas = tab.page.locator("canvas");
    assert.deepEqual(await canvas.boundingBox(), { x: 0, y: 40, width: 400, height: 800 });
    assert.deepEqual(await canvas.evaluate(({ width, height }) => [width, height]), [1400, 2800]);

    await tab.page.setViewportSize({ width: 860, height: 400 });
    await tab.waitFor("the board to turn", async () => (await tab.page.getByRole("grid").boundingBox()).height < 340);
    await tab.use("Row 1, column 2, empty", "gridcell");
    await tab.use("1, 2 left");
    await tab.waitForGame("the entry", (game) => game.board.startsWith(".1"));
    const calm = () => [scrollX, scrollY, visualViewport.scale, `${getSelection()}`, document.querySelectorAll("input, textarea").length];
    assert.deepEqual(await tab.page.evaluate(calm), [0, 0, 1, "", 0]);
  }));

test("a phone can go Back from a dialog, turn upright, and share", () =>
  browser.visit({ ...PHONE, viewport: { width: 640, height: 320 }, deviceScaleFactor: 1 }, async (tab) => {
    await tab.page.addInitScript(() => (navigator.share = async ({ url }) => void (window.shared = url)));
    await tab.open(`?puzzle=${SMALL}`);
    await tab.use("4, 2 left");
    await tab.waitForGame("the entry", (game) => game.board.startsWith("4"));
    await tab.use("Menu");
    await tab.page.getByRole("dialog").waitFor({ state: "attached" });
    await tab.page.evaluate(() => history.back());
    await tab.page.getByRole("grid").waitFor();
    assert.equal(tab.page.url(), tab.address);

    await tab.page.setViewportSize({ width: 400, height: 860 });
    await tab.waitFor("the board to turn", async () => (await tab.page.getByRole("grid").boundingBox()).height > 340);
    for (const name of ["Menu", "Share", "Send…", "Close"]) await tab.use(name);
    assert.ok((await tab.page.evaluate(() => window.shared)).startsWith(`${tab.address}#sparkdoku1.`));
    await tab.waitFor("the dialog's entry to leave the history", () => tab.page.evaluate(() => !history.state?.dialog));
  }));

test("Back leaves a page, and the menu over it first", () =>
  browser.visit({ ...PHONE, deviceScaleFactor: 1 }, async (tab) => {
    await tab.open(`?puzzle=${SMALL}`);
    for (const [page, text] of [["Daily", "Longest streak"], ["Statistics", "your times show here"]]) {
      for (const name of ["Menu", page]) await tab.use(name);
      await tab.shows(text);
      await tab.use("Menu");
      await tab.page.getByRole("dialog", { name: "Menu" }).waitFor({ state: "attached" });
      await tab.page.evaluate(() => history.back());
      await tab.shows(text);
      await tab.page.evaluate(() => history.back());
      await tab.page.getByRole("grid").waitFor();
      assert.equal(tab.page.url(), tab.address);
    }
  }));

test("the browser keeps its own keys, and the game comes back after a lost GPU", () =>
  browser.visit(PHONE, async (tab) => {
    await tab.open(`?puzzle=${SMALL}`);
    await tab.page.evaluate(() => addEventListener("keydown", (event) => event.defaultPrevented && (window.kept += event.key), (window.kept = "")));
    await tab.press("F5 Control+l 4 ArrowDown");
    await tab.waitForGame("the entry", (game) => game.board.startsWith("4"));
    assert.equal(await tab.page.evaluate(() => window.kept), "4ArrowDown");
    await tab.page.getByRole("gridcell", { name: "Row 2, column 1", selected: true }).waitFor();

    // Ctrl+Z as the Russian layout sends it, then Cmd+Left, which would leave the page on a Mac.
    const isKept = (key) => tab.page.locator("canvas").evaluate((canvas, key) => {
      const event = (type, change) => canvas.dispatchEvent(new KeyboardEvent(type, { ...key, ...change, cancelable: true }));
      return [!event("keydown"), event("keyup", { ctrlKey: false, metaKey: false })][0];
    }, key);
    assert.ok(await isKept({ key: "я", code: "KeyZ", ctrlKey: true }));
    await tab.waitForGame("the undo", (game) => game.board.startsWith("."));
    await tab.press("Control+y");
    await tab.waitForGame("the redo", (game) => game.board.startsWith("4"));
    assert.ok(await isKept({ key: "ArrowLeft", code: "ArrowLeft", metaKey: true }));
    await tab.page.getByRole("gridcell", { name: "Row 2, column 4", selected: true }).waitFor();
    await tab.press("ArrowRight");
    await tab.page.getByRole("gridcell", { name: "Row 2, column 1", selected: true }).waitFor();

    await tab.page.evaluate(() => addEventListener("mouseup", (event) => (window.wouldPaste = !event.defaultPrevented)));
    await tab.page.mouse.click(180, 200, { button: "middle" });
    assert.equal(await tab.page.evaluate(() => window.wouldPaste), false);

    const reloaded = tab.page.waitForEvent("load");
    await tab.page.locator("canvas").evaluate((canvas) => canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
    await reloaded;
    tab.errors.length = 0;
    await tab.loaded();
    await tab.page.getByRole("gridcell", { name: "Row 2, column 1", selected: true }).waitFor();
    await tab.press("2");
    await tab.waitForGame("the next entry", (game) => game.board.startsWith("4..32"));
  }));
