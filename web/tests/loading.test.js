import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdir } from "node:fs/promises";
import { after, test } from "node:test";

import { DESKTOP, PHONE, SITE, SMALL, startBrowser } from "./visit.js";

const browser = await startBrowser();
after(() => browser.stop());

const NEXT_SITE = process.env.SPARKDOKU_NEXT_SITE;

const cachedNames = (tab) =>
  tab.page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    return (await cache.keys()).map((request) => request.url.split("/").pop()).sort();
  });

// The files that a visitor in English with WebGL2 keeps, before any picture.
const stampedNames = async (site) =>
  (await readdir(site)).filter((name) => /\.[0-9a-f]{16}\./.test(name) && !/webgpu|^language-|^sparkdoku-scan|\.packed$/.test(name)).sort();

test("a failed download offers Retry, which keeps the link's puzzle and the moves made meanwhile", () =>
  browser.visit(DESKTOP, async (tab) => {
    const download = new Promise((resolve) => tab.page.route("**/sparkdoku-webgl2*.wasm", resolve, { times: 1 }));
    await tab.page.goto(`${tab.address}?puzzle=${SMALL}`, { waitUntil: "commit" });
    const route = await download;
    const share = await tab.waitFor("progress", () => tab.page.getByRole("progressbar").evaluate((bar) => bar.value));
    assert.ok(share < 0.5, "only the preview has come");
    await tab.page.locator("#preview svg").waitFor();
    await tab.press("4");
    await route.abort();
    await tab.page.getByText("Check the connection").waitFor();
    assert.notEqual(tab.errors.splice(0).length, 0);
    await tab.page.getByRole("button", { name: "Retry" }).click();
    await tab.page.getByText("Check the connection").waitFor({ state: "detached" });
    await tab.loaded();
    await tab.waitForGame("the puzzle", (game) => game.board === `4${SMALL.slice(1)}`);
  }));

test("a first visit has a board before the engine is asked for, and an engine that is cut short offers Retry", () =>
  browser.visit(DESKTOP, async (tab) => {
    const download = new Promise((resolve) => tab.page.route("**/sparkdoku-webgl2*.wasm", resolve, { times: 1 }));
    const cutShort = async (route) => route.fulfill({ body: (await (await route.fetch()).body()).subarray(0, -100) });
    await tab.page.route("**/sparkdoku-engine*.packed", cutShort, { times: 1 });
    await tab.page.goto(`${tab.address}?seed=7`, { waitUntil: "commit" });
    await tab.page.locator("#preview svg").waitFor();
    assert.ok(!browser.host.served.some((name) => name.includes("engine")));
    await (await download).continue();
    await tab.page.getByText("Check the connection").waitFor();
    const { puzzle } = await tab.waitForGame("the ready puzzle", Boolean);
    assert.equal(puzzle, execFileSync(process.env.SPARKDOKU_CLI ?? "sparkdoku-cli", ["generate", "--level", "easy", "--seed", "7"], { encoding: "utf8" }).trim());
    tab.errors.length = 0;
    await tab.page.getByRole("button", { name: "Retry" }).click();
    await tab.page.getByText("Check the connection").waitFor({ state: "detached" });
    await tab.loaded();
    assert.deepEqual((await tab.games()).map((game) => game.puzzle), [puzzle]);
  }));

test("a link's puzzle and its moves outlast an engine that does not come", () =>
  browser.visit(DESKTOP, async (tab) => {
    const download = new Promise((resolve) => tab.page.route("**/sparkdoku-engine*.packed", resolve, { times: 1 }));
    const game = tab.page.waitForEvent("requestfinished", (request) => /sparkdoku-webgl2.*\.wasm/.test(request.url()));
    await tab.page.goto(`${tab.address}?puzzle=${SMALL}`, { waitUntil: "commit" });
    await tab.page.locator("#preview svg").waitFor();
    await tab.press("4");
    await game;
    await (await download).abort();
    await tab.page.getByText("Check the connection").waitFor();
    assert.ok(tab.page.url().includes(SMALL), "the game has not started");
    tab.errors.length = 0;
    await tab.page.getByRole("button", { name: "Retry" }).click();
    await tab.page.getByText("Check the connection").waitFor({ state: "detached" });
    await tab.loaded();
    await tab.waitForGame("the puzzle", (game) => game.board === `4${SMALL.slice(1)}`);
  }));

test("a browser with no WebGL2 is told so, and downloads no game", () =>
  browser.visit(DESKTOP, async (tab) => {
    await tab.page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
    await tab.page.goto(tab.address);
    await tab.page.getByText("cannot draw Sparkdoku").waitFor();
    assert.ok(!browser.host.served.some((name) => name.includes("webgl2")));
  }));

test("a browser with no WebAssembly SIMD is told that, and not that it lacks WebGL2", () =>
  browser.visit(DESKTOP, async (tab) => {
    await tab.page.addInitScript(() => (WebAssembly.validate = () => false));
    await tab.page.goto(tab.address);
    await tab.page.getByText("Safari needs version 16.4").waitFor();
  }));

test("puzzles are made by the worker, with only the engine", () =>
  browser.visit(DESKTOP, async (tab) => {
    await tab.page.addInitScript(() => {
      window.replies = [];
      window.Worker = class extends Worker {
        constructor(...parameters) {
          super(...parameters);
          this.addEventListener("message", ({ data }) => window.replies.push(data.reply));
        }
      };
    });
    await tab.open("?size=16&level=extreme");
    const { puzzle } = await tab.waitForGame("the puzzle", Boolean);
    assert.ok((await tab.page.evaluate(() => window.replies.join())).includes(puzzle));
  }));

test("after one visit it plays with no server, and an update comes whole and keeps the game", () =>
  browser.visit(PHONE, async (tab) => {
    await tab.open(`?puzzle=${SMALL}`);
    await tab.page.evaluate(() => navigator.serviceWorker.ready);
    assert.deepEqual(await cachedNames(tab), await stampedNames(SITE));
    assert.equal(browser.host.served.filter((name) => name.includes(".wasm")).length, 4, "each comes once");
    const chromium = await tab.page.context().newCDPSession(tab.page);
    const { installabilityErrors } = await chromium.send("Page.getInstallabilityErrors");
    assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);

    browser.host.isUp = false;
    await tab.open();
    await tab.press("4");
    await tab.waitForGame("a move with no server", (game) => game.board.startsWith("4"));
    tab.errors.splice(0, Infinity, ...tab.errors.filter((error) => !error.includes("fetching the script")));

    Object.assign(browser.host, { isUp: true, site: NEXT_SITE });
    const [old, next] = [await stampedNames(SITE), await stampedNames(NEXT_SITE)];
    const used = () => tab.page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name.split("/").pop()));
    await tab.open();
    await tab.page.evaluate(() => (window.isSamePage = true));
    await tab.waitFor("the update", async () => `${await cachedNames(tab)}` === `${next}`);
    await tab.press("1");
    await tab.waitForGame("a move during the update", (game) => game.board.startsWith("41"));
    assert.ok(await tab.page.evaluate(() => window.isSamePage));
    assert.deepEqual((await used()).filter((name) => !old.includes(name)), []);
    await tab.paste(`${SMALL}\n${SMALL}`);
    await tab.shows("2 puzzles");

    await tab.open();
    assert.deepEqual((await used()).filter((name) => !next.includes(name)), []);
    await tab.page.getByRole("gridcell", { name: "Row 1, column 2, 1" }).waitFor();
  }));
