import assert from "node:assert/strict";
import { after, test } from "node:test";

import { PHONE, SMALL, startBrowser } from "./visit.js";

const browser = await startBrowser();
after(() => browser.stop());

const fetchedLanguages = () => [...new Set(browser.host.served.flatMap((name) => /^language-(.+)_/.exec(name)?.[1] ?? []))];
const isOfflineReady = (tab) => tab.page.evaluate(() => navigator.serviceWorker.ready.then(() => true));
const langIs = (tab, tag) => tab.page.locator(`html[lang="${tag}"]`).waitFor({ state: "attached" });

test("English downloads no language, and Settings changes it in mid-game, or says why it cannot", () =>
  browser.visit(PHONE, async (tab) => {
    await tab.open(`?puzzle=${SMALL}`);
    await tab.press("4");
    await isOfflineReady(tab);
    assert.deepEqual(fetchedLanguages(), []);
    const chooseGerman = async () => {
      await tab.use("Menu");
      await tab.use("Settings");
      await tab.use("Settings: Look", "radio");
      await tab.use("Language: Deutsch", "radio");
    };

    browser.host.isUp = false;
    await chooseGerman();
    await tab.shows("could not be downloaded");
    await tab.use("OK");
    tab.errors.length = 0;

    browser.host.isUp = true;
    await chooseGerman();
    await langIs(tab, "de");
    await tab.press("Escape");
    await tab.page.getByRole("gridcell", { name: /^Zeile 1, Spalte 1, 4/ }).waitFor({ state: "attached" });
    assert.deepEqual(fetchedLanguages(), ["de"]);
  }));

test("the browser's language is fetched alone and works offline, and the address overrides it", () =>
  browser.visit({ ...PHONE, locale: "ja-JP" }, async (tab) => {
    await tab.open(`?puzzle=${SMALL}`);
    await isOfflineReady(tab);
    assert.deepEqual(fetchedLanguages(), ["ja"]);

    browser.host.isUp = false;
    await tab.open();
    await langIs(tab, "ja");
    await tab.shows("ヒント");
    tab.errors.length = 0;

    browser.host.isUp = true;
    await tab.open("?language=fr");
    await tab.shows("Indice");
    await langIs(tab, "fr");
    assert.match(await tab.page.evaluate(() => localStorage.getItem("sparkdoku/settings.json")), /"language": ?"fr"/);
  }));
