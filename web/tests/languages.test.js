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

test("a language that fails to come leaves the player in the one that they had, after a reload too", () =>
  browser.visit({ ...PHONE, serviceWorkers: "block" }, async (tab) => {
    const stored = () => tab.page.evaluate(() => JSON.parse(localStorage.getItem("sparkdoku/settings.json")).language);
    await tab.page.route(/language-fr_/, (route) => route.abort());
    await tab.open(`?puzzle=${SMALL}&language=de`);
    await tab.use("Menü");
    await tab.use("Optionen");
    await tab.use("Optionen: Optik", "radio");
    await tab.use("Sprache · Language: Français", "radio");
    await tab.shows("konnte nicht geladen werden");
    assert.equal(await stored(), "de");
    tab.errors.length = 0;

    await tab.page.goto(`${tab.address}?language=fr`);
    await tab.shows("konnte nicht geladen werden");
    await langIs(tab, "de");
    assert.equal(await stored(), "de");
    tab.errors.length = 0;
  }));

test("a reader of Traditional Chinese gets their next choice", () =>
  browser.visit(PHONE, async (tab) => {
    await tab.page.addInitScript(() => Object.defineProperty(navigator, "languages", { value: ["zh-TW", "zh", "ja", "en"] }));
    await tab.open(`?puzzle=${SMALL}`);
    await tab.shows("ヒント");
    assert.deepEqual(fetchedLanguages(), ["ja"]);
  }));
