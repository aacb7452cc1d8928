import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";

import { PNG } from "pngjs";

import { DESKTOP, PHONE, startBrowser } from "./visit.js";

const browser = await startBrowser();
after(() => browser.stop());

const fixture = (name) => readFile(new URL(`../../tests/fixtures/${name}`, import.meta.url), "utf8");

// Opens the page with the game's download held up. Returns a function that lets the game take over.
async function openPreview(tab, query = "") {
  const download = new Promise((resolve) => tab.page.route("**/sparkdoku-webgl2*.wasm", resolve, { times: 1 }));
  await tab.page.goto(tab.address + query, { waitUntil: "commit" });
  await tab.page.locator("#preview svg").waitFor();
  return async ({ isUnderDialog = false } = {}) => {
    await (await download).continue();
    await (isUnderDialog ? tab.loadingEnded() : tab.loaded());
  };
}

const written = async (tab) => (await tab.page.locator("#preview svg text").allTextContents()).join("");

// The share of the area's pixels that differ by more than the smoothing of text could explain.
function difference(first, second) {
  const [a, b] = [first, second].map((picture) => PNG.sync.read(picture).data);
  return a.filter((value, at) => Math.abs(value - b[at]) > 128).length / a.length;
}

test("a first visit can be played by touch before the game comes, on the same puzzle and in the same place", () =>
  browser.visit(PHONE, async (tab) => {
    const takeOver = await openPreview(tab);
    const [clues, clip] = [await written(tab), await tab.page.locator("#preview .board").boundingBox()];
    const tap = (name) => tab.page.getByRole("button", { name, exact: true }).tap();
    for (const name of ["Notes", "2", "7"]) await tap(name);
    await tab.page.touchscreen.tap(clip.x + clip.width / 2, clip.y + clip.height / 2);
    const before = await tab.page.screenshot({ clip });

    await takeOver();
    const game = await tab.waitForGame("the notes", (game) => game.log.length === 2);
    assert.deepEqual([game.puzzle.replaceAll(".", ""), game.mode, game.log.map(({ move }) => move.digit)], [clues, "note", [2, 7]]);
    await tab.page.getByRole("gridcell", { name: "Row 5, column 5", selected: true }).waitFor();
    await tab.frames();
    assert.ok(difference(before, await tab.page.screenshot({ clip })) < 0.01);
    assert.equal((await tab.games()).length, 1);
  }));

test("a saved game is shown with its notes, and keys pressed meanwhile reach it once and in order", async () => {
  const stored = await fixture("v2/game-00000000000000b2.json");
  await browser.visit(DESKTOP, async (tab) => {
    await tab.page.addInitScript((stored) => (localStorage["sparkdoku/game-00000000000000b2.json"] ??= stored), stored);
    const takeOver = await openPreview(tab);
    assert.match(await written(tab), /^97145/, "9 and 7, two notes, then 5");
    await tab.press("8 1 ArrowRight Shift+Digit3 m");
    await takeOver({ isUnderDialog: true });
    const moves = JSON.parse(stored).log.length;
    const game = await tab.waitForGame("the keys", (game) => game.log.length >= moves + 3);
    assert.deepEqual(game.log.slice(moves).map(({ move }) => `${move.kind} ${move.digit}`), ["enter 8", "enter 1", "add_note 3"]);
    await tab.page.getByRole("dialog", { name: "More" }).waitFor({ state: "attached" });
  });
});

test("automatic notes and numbers up to 16 work before the game comes", () =>
  browser.visit(DESKTOP, async (tab) => {
    await tab.page.addInitScript(() => (localStorage["sparkdoku/settings.json"] = JSON.stringify({ version: 1, automatic_notes: true, symbols: "1-16" })));
    const takeOver = await openPreview(tab, "?size=16&seed=1");
    assert.ok((await tab.page.locator("#preview svg text").count()) > 256);
    await tab.press("1 2");
    await takeOver();
    const game = await tab.waitForGame("the entry", (game) => game.log.length > 1);
    assert.deepEqual(game.log.slice(0, 2).map(({ move }) => move.digit ?? move.kind), ["update_notes", 12]);
  }));

test("a reload keeps the moves with their time, and a puzzle that is finished there is not charged the wait", () =>
  browser.visit(DESKTOP, async (tab) => {
    const [query, progress] = ["?puzzle=..23234114323214", () => tab.page.evaluate(() => JSON.parse(JSON.parse(sessionStorage["sparkdoku-preview"]).progress))];
    await openPreview(tab, query);
    await tab.page.waitForFunction(() => JSON.parse(JSON.parse(sessionStorage["sparkdoku-preview"]).progress).controller.elapsed.secs >= 2);
    await tab.press("4");
    const takeOver = await openPreview(tab, query);
    await tab.press("ArrowRight 1");
    const [first, last] = (await progress()).entries.map((entry) => entry.at_ms);
    await takeOver();
    const game = await tab.waitForGame("the win", (game) => game.solved);
    assert.ok(first >= 2000 && last >= first);
    assert.deepEqual([game.log.map((entry) => entry.at_ms), game.elapsed_ms], [[first, last], last]);
  }));

test("a drag selects, and a double click on a key leaves its note", () =>
  browser.visit(DESKTOP, async (tab) => {
    const takeOver = await openPreview(tab, "?puzzle=...3..4114..3...");
    const { x, y, width } = await tab.page.locator("#preview .board").boundingBox();
    await tab.page.mouse.move(x + width / 8, y + width / 8);
    await tab.page.mouse.down();
    await tab.page.mouse.move(x + (5 * width) / 8, y + width / 8);
    await tab.page.mouse.up();
    await tab.press("x");
    await tab.page.getByRole("button", { name: "2", exact: true }).dblclick();
    await takeOver();
    const game = await tab.waitForGame("the note", (game) => game.log.length > 0);
    assert.deepEqual(game.log.map(({ move }) => [move.kind, move.cells]), [["add_note", [0, 1, 2]]]);
  }));

test("a link's game is shown with its moves", async () => {
  const link = await fixture("v1/hand-off.txt");
  await browser.visit(DESKTOP, async (tab) => {
    await openPreview(tab, `#${link.trim()}`);
    assert.match(await written(tab), /^97145/);
  });
});

test("a variant is previewed with its marks, and the game takes over the same puzzle", () =>
  browser.visit(PHONE, async (tab) => {
    const takeOver = await openPreview(tab, "?variant=killer,little-killer&level=medium");
    const clip = await tab.page.locator("#preview .board").boundingBox();
    await tab.press("Shift+Digit5");
    const before = await tab.page.screenshot({ clip });
    await takeOver();
    await tab.waitForGame("the note", (game) => game.variant && game.log[0]?.move.digit === 5);
    await tab.frames();
    assert.ok(difference(before, await tab.page.screenshot({ clip })) < 0.02);
  }));

test("a game in ?puzzle= is shown with its moves, and the number pad works without NumLock", async () => {
  const link = (await fixture("v3/hand-off-shortened.txt")).trim().split("#").at(-1);
  const shown = [];
  for (const address of [`#${link}`, `?puzzle=${link}`]) {
    await browser.visit(DESKTOP, async (tab) => {
      await openPreview(tab, address);
      shown.push(await written(tab));
    });
  }
  assert.equal(shown[1], shown[0]);
  await browser.visit(DESKTOP, async (tab) => {
    await openPreview(tab, "?puzzle=..23234114323214");
    await tab.page.locator("body").dispatchEvent("keydown", { key: "End", code: "Numpad1" });
    assert.match(await written(tab), /^123/);
  });
});
