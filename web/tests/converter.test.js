import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";

import { DESKTOP, SMALL, startBrowser, textOfPdf, titled } from "./visit.js";

const browser = await startBrowser();
after(() => browser.stop());

const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };
const CONVERTER = "**/sparkdoku-converter*";
const copied = (tab) => tab.page.evaluate(() => navigator.clipboard.readText());
const keptConverterFiles = (tab) =>
  tab.page.evaluate(async () => {
    const kept = await (await caches.open((await caches.keys())[0])).keys();
    return kept.filter(({ url }) => url.includes("/sparkdoku-converter")).length;
  });

test("the game plays offline though the converter never came", () =>
  browser.visit(DESKTOP, async (tab) => {
    await tab.page.route(CONVERTER, () => {});
    await tab.open(`?puzzle=${SMALL}`);
    await tab.page.evaluate(() => navigator.serviceWorker.ready);
    assert.equal(await keptConverterFiles(tab), 0);
    browser.host.isUp = false;
    // The browser logs the converter's failed download, which is no fault here.
    tab.page.context().on("console", (message) => {
      if (message.type() === "error" && message.location().url.includes("/sparkdoku-converter")) tab.errors.pop();
    });
    await tab.open("?size=6");
    await tab.waitForGame("a new puzzle", (game) => game.puzzle.length === 36);
    browser.host.isUp = true;
    tab.errors.splice(0, Infinity, ...tab.errors.filter((error) => !error.includes("fetching the script")));
  }));

test("after one visit, another program's puzzle is opened, copied and printed with no server", () =>
  browser.visit({ ...DESKTOP, ...CLIPBOARD }, async (tab) => {
    let wasLoading;
    await tab.page.route(CONVERTER, async (route) => {
      wasLoading ??= await tab.page.locator("#loading").isVisible();
      await route.continue();
    });
    await tab.open(`?puzzle=${SMALL}`);
    await tab.page.evaluate(() => navigator.serviceWorker.ready);
    await tab.waitFor("the converter", async () => (await keptConverterFiles(tab)) === 2);
    assert.equal(wasLoading, false, "the converter is asked for once the game has taken over");
    await tab.page.unroute(CONVERTER);

    browser.host.isUp = false;
    await tab.open(`?puzzle=${encodeURIComponent(titled("Two Rivers", "Ada"))}`);
    await tab.waitForGame("the variant", (game) => game.variant);
    await tab.use("Menu");
    await tab.use("Share");
    await tab.use("Share: Text", "radio");
    await tab.use(/^Copy as JSON/);
    assert.equal(JSON.parse(await tab.waitFor("the text", () => copied(tab))).title, "Two Rivers");

    await tab.hears("Copied");
    await tab.use("Menu");
    await tab.use("Share");
    await tab.use("Share: Print", "radio");
    const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.use("Save as PDF")]);
    assert.match(textOfPdf(await readFile(await download.path())), /Two Rivers/);
    tab.errors.splice(0, Infinity, ...tab.errors.filter((error) => !error.includes("fetching the script")));
  }));

test("links and lines open without the converter, and its failed download is told and tried again", () =>
  browser.visit({ ...DESKTOP, ...CLIPBOARD, serviceWorkers: "block" }, async (tab) => {
    await tab.page.route(CONVERTER, (route) => route.fulfill({ status: 503 }));
    tab.page.context().on("console", () => tab.errors.splice(0, Infinity, ...tab.errors.filter((error) => !error.includes("503"))));
    await tab.open("?variant=killer&size=6&level=medium&seed=1");
    await tab.press("Control+c");
    const code = await tab.waitFor("the code", () => copied(tab));
    await tab.paste(`${SMALL}\n`);
    await tab.waitForGame("the line", (game) => game.puzzle === SMALL);
    await tab.paste(`${tab.address}#${code}`);
    await tab.waitFor("the link", async () => (await tab.games()).every((game) => game.variant));

    await tab.paste(`${SMALL}\n${SMALL}`);
    await tab.shows("Nothing was opened: the part of Sparkdoku that does this could not be downloaded");
    await tab.page.unroute(CONVERTER);
    await tab.paste(`${SMALL}\n${SMALL}`);
    await tab.shows("2 puzzles");
  }));
