import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, test } from "node:test";

import { PNG } from "pngjs";

import { DESKTOP, PHONE, SMALL, startBrowser } from "./visit.js";

const browser = await startBrowser();
after(() => browser.stop());

const NINE = "9...5..6..2..7.1..3..1.2.4.7.38..529...345...516..94.3.5.2.8..6..7.9..1..3..1...4";
const SIX = ".51..4.6...35.4..16..2.52...3.1..45.";
const READER = "**/sparkdoku-scan*";

function pictureOf(puzzle, width = 700) {
  const folder = mkdtempSync(path.join(tmpdir(), "sparkdoku-"));
  const file = path.join(folder, "puzzle.png");
  const flags = ["convert", "--to", "png", "--width", `${width}px`, "--output", file];
  execFileSync(process.env.SPARKDOKU_CLI ?? "sparkdoku-cli", flags, { input: puzzle });
  const picture = readFileSync(file);
  rmSync(folder, { recursive: true });
  return picture;
}

const blank = (side) => PNG.sync.write({ width: side, height: side, data: Buffer.alloc(side * side, 255) }, { colorType: 0, inputColorType: 0, inputHasAlpha: false, filterType: 0 });
const readerRequests = () => browser.host.served.filter((name) => name.startsWith("sparkdoku-scan")).length;
const drafted = (tab, puzzle) => tab.waitFor("the draft", () => tab.page.evaluate((puzzle) => localStorage["sparkdoku/draft.json"]?.includes(puzzle), puzzle));

// The file has no type, as one with no extension has none.
const drop = (tab, picture, padding = 0) =>
  tab.page.evaluate(
    ([base64, padding]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (it) => it.charCodeAt(0)), new Uint8Array(padding)], "picture"));
      document.querySelector("canvas").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    },
    [picture.toString("base64"), padding],
  );

const copy = (tab, picture) =>
  tab.page.evaluate((base64) => {
    const blob = new Blob([Uint8Array.from(atob(base64), (it) => it.charCodeAt(0))], { type: "image/png" });
    return navigator.clipboard.write([new ClipboardItem({ "image/png": blob })]);
  }, picture.toString("base64"));

// Keeps the reader's download waiting until the function that it returns is called.
async function holdReader(tab, answer) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await tab.page.route(READER, (route) => released.then(() => answer(route)));
  return release;
}

async function choose(tab, button, buffer) {
  await tab.use("Menu");
  await tab.use("Open");
  const [chooser] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.use(button)]);
  const attributes = await chooser.element().evaluate((input) => [input.accept, input.getAttribute("capture")]);
  await chooser.setFiles({ name: "photo.png", mimeType: "image/png", buffer });
  return attributes;
}

test("a picture comes by file, paste and drop, and the reader is fetched on first use and then works offline", () =>
  browser.visit({ ...DESKTOP, permissions: ["clipboard-read", "clipboard-write"] }, async (tab) => {
    // A visit fails by itself on a request to another site.
    tab.page.context().on("request", (request) => request.method() === "GET" || tab.errors.push(request.url()));
    await tab.open(`?puzzle=${SMALL}`);
    await tab.page.evaluate(() => navigator.serviceWorker.ready);
    assert.equal(readerRequests(), 0);

    await choose(tab, "Open a file", pictureOf(NINE, 2400));
    await tab.shows("The photo of the grid");
    await tab.shows("One solution");
    await tab.use("Play");
    await tab.waitForGame("the puzzle in the picture", (game) => game.puzzle === NINE);

    await copy(tab, pictureOf(SIX));
    await tab.press("Control+v");
    await drafted(tab, SIX);
    await tab.use("Close");
    await copy(tab, pictureOf(NINE));
    await tab.use("Menu");
    await tab.use("Open");
    assert.equal(await tab.page.getByRole("button", { name: "Take a photo" }).count(), 0);
    await tab.use("Paste");
    await drafted(tab, NINE);
    assert.equal(readerRequests(), 3, "each file comes once");

    browser.host.isUp = false;
    await tab.open();
    await drop(tab, pictureOf(SIX));
    await drafted(tab, SIX);
    assert.ok(await tab.page.evaluate(() => JSON.stringify(localStorage).length < 5000), "no picture is stored");
    tab.errors.splice(0, Infinity, ...tab.errors.filter((error) => !error.includes("fetching the script")));
  }));

test("a phone takes a photo, and each picture that gives no puzzle is told of", () =>
  browser.visit({ ...PHONE, serviceWorkers: "block" }, async (tab) => {
    await tab.open(`?puzzle=${SMALL}`);
    for (const [picture, padding, message] of [
      [blank(8100), 0, "larger than the limit of 65 megapixels"],
      [blank(10).subarray(0, 12), 0, "The picture is damaged"],
      [blank(10), 50e6, "and 50 MB"],
    ]) {
      await drop(tab, picture, padding);
      await tab.shows(message);
    }
    assert.equal(readerRequests(), 0);

    const release = await holdReader(tab, (route) => route.fulfill({ status: 503 }));
    tab.page.context().on("console", () => tab.errors.splice(0, Infinity, ...tab.errors.filter((error) => !error.includes("503"))));
    await drop(tab, blank(500));
    await tab.shows("Reading the picture");
    release();
    await tab.shows("Nothing was opened: the part of Sparkdoku that does this could not be downloaded");
    await tab.page.unroute(READER);
    await drop(tab, blank(500));
    await tab.shows("No Sudoku was found in the picture");

    assert.deepEqual(await choose(tab, "Take a photo", pictureOf(NINE)), ["image/*", "environment"]);
    await tab.shows("The photo of the grid");
    await drafted(tab, NINE);
  }));

test("a cancelled picture opens nothing", () =>
  browser.visit({ ...DESKTOP, serviceWorkers: "block" }, async (tab) => {
    await tab.open(`?puzzle=${SMALL}`);
    const release = await holdReader(tab, (route) => route.continue());
    await drop(tab, pictureOf(NINE));
    await tab.use("Cancel");
    const ended = tab.page.waitForEvent("worker").then((worker) => new Promise((resolve) => worker.once("close", resolve)));
    release();
    await ended;
    await tab.press("4");
    await tab.waitForGame("a move", (game) => game.board.startsWith("4"));
    assert.equal(await tab.page.evaluate(() => localStorage["sparkdoku/draft.json"]), undefined);
  }));
