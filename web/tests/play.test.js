import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, test } from "node:test";

import { DESKTOP, PHONE, SMALL, startBrowser } from "./visit.js";

const SOLUTION = "4123234114323214";

const browser = await startBrowser();
after(() => browser.stop());

test("keys play a 4×4, across a reload, through to the fireworks", () =>
  browser.visit(DESKTOP, async (tab) => {
    await tab.open(`?puzzle=${SMALL}&from=friend`);
    assert.equal(tab.page.url(), `${tab.address}?from=friend`);
    assert.deepEqual(await tab.page.locator("canvas").boundingBox(), { x: 0, y: 0, ...DESKTOP.viewport });
    assert.ok((await tab.sparks()) < 50, "the board alone must not pass for fireworks");
    await tab.press("1 4 ArrowRight 1 ArrowRight 2");
    await tab.waitForGame("the first row", (game) => game.board.startsWith("4123"));

    await tab.open();
    await tab.press("2 ArrowRight 3 ArrowDown ArrowRight 3 ArrowRight 2 ArrowDown 4 ArrowLeft 1 ArrowLeft 2");
    const game = await tab.waitForGame("the win", (game) => game.solved);
    assert.deepEqual([game.board, game.mistakes], [SOLUTION, 1]);
    await tab.waitFor("particles", async () => (await tab.sparks()) > 1000);
  }));

test("touch plays a 4×4 on a phone, in the dark theme, through to the fireworks", () =>
  browser.visit({ ...PHONE, colorScheme: "dark" }, async (tab) => {
    await tab.open(`?puzzle=${SMALL}`);
    assert.deepEqual(await tab.page.locator("canvas").evaluate(({ width, height }) => [width, height]), [720, 1280]);
    assert.ok((await tab.countPixels((...pixel) => pixel.join() === "17,21,28")) > 10_000, "the dark page");
    for (const [at, clue] of [...SMALL].entries()) {
      if (clue !== ".") continue;
      await tab.page.touchscreen.tap(54 + 84 * (at % 4), 102 + 84 * Math.floor(at / 4));
      await tab.page.touchscreen.tap(51 + 86 * (SOLUTION[at] - 1), 560);
      await tab.waitForGame("the entry", (game) => game.board[at] === SOLUTION[at]);
    }
    await tab.waitFor("particles", async () => (await tab.sparks()) > 300);
  }));

test("a seed gives the same puzzle as it does natively", () =>
  browser.visit(DESKTOP, async (tab) => {
    const seed = "12345678901234567890";
    const generate = ["generate", "--size", "16", "--level", "master", "--seed", seed];
    const native = execFileSync(process.env.SPARKDOKU_CLI ?? "sparkdoku-cli", generate, { encoding: "utf8" });
    await tab.open(`?size=16&level=master&seed=${seed}`);
    assert.equal((await tab.waitForGame("the puzzle", Boolean)).puzzle, native.trim());
  }));

test("the game plays on without storage", () =>
  browser.visit(DESKTOP, async (tab) => {
    await tab.page.addInitScript(() =>
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("blocked", "SecurityError");
        },
      }),
    );
    await tab.open(`?puzzle=.${SOLUTION.slice(1)}`);
    await tab.press("4");
    await tab.waitFor("particles", async () => (await tab.sparks()) > 1000);
  }));

test("with reduced motion, the win shows the result and no fireworks", () =>
  browser.visit({ ...DESKTOP, reducedMotion: "reduce" }, async (tab) => {
    await tab.open(`?puzzle=.${SOLUTION.slice(1)}`);
    await tab.press("4");
    await tab.waitForGame("the win", (game) => game.solved);
    for (let look = 0; look < 4; look++) {
      await tab.frames();
      assert.ok((await tab.sparks()) < 50);
    }
    assert.ok((await tab.accentPixels()) > 4000, "the result's button");
  }));

test("a hint, told to its end and applied, places a digit", () =>
  browser.visit(DESKTOP, async (tab) => {
    await tab.open(`?puzzle=.${SOLUTION.slice(1)}`);
    const before = await tab.accentPixels();
    await tab.press("? ? ?");
    await tab.waitFor("the hint's button", async () => (await tab.accentPixels()) !== before);
    await tab.frames();
    await tab.press("Enter");
    const game = await tab.waitForGame("the win", (game) => game.solved);
    assert.deepEqual(game.log.map((entry) => entry.move.kind), ["hint", "enter"]);
  }));
