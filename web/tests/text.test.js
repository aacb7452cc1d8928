import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";

import axe from "axe-core";

import { DESKTOP, PHONE, SMALL, startBrowser, textOfPdf, titled } from "./visit.js";

const browser = await startBrowser();
after(() => browser.stop());

const hasWideFonts = () => browser.host.served.some((name) => name.startsWith("language-wide"));

async function openPrint(tab) {
  await tab.use("Menu");
  await tab.use("Share");
  await tab.use("Share: Print", "radio");
}

async function openTitle(tab) {
  await tab.open(`?puzzle=${SMALL}`);
  await openPrint(tab);
  await tab.use("Print: Book", "radio");
  await tab.use("New puzzles, from Easy up to this level: 12", "radio");
  await tab.use("Title", "textbox");
  const field = tab.page.getByRole("textbox", { name: "Title" });
  assert.ok(await field.evaluate((input) => input === document.activeElement));
  return field;
}

async function savePdf(tab) {
  const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.use("Save as PDF")]);
  return textOfPdf(await readFile(await download.path()));
}

test("a book's title takes keys, a paste and an input method, and reaches the PDF", () =>
  browser.visit({ ...DESKTOP, permissions: ["clipboard-read", "clipboard-write"] }, async (tab) => {
    const field = await openTitle(tab);
    await tab.page.evaluate(() => navigator.clipboard.writeText("Paweł Dvořák"));
    await tab.press("Control+v Space n 1 2 Backspace Space");
    const devtools = await tab.page.context().newCDPSession(tab.page);
    await devtools.send("Input.imeSetComposition", { text: "zh", selectionStart: 2, selectionEnd: 2 });
    await tab.frames();
    await devtools.send("Input.insertText", { text: "Жω" });
    assert.equal(await field.inputValue(), "Paweł Dvořák n1 Жω");
    const { violations } = await tab.page.evaluate(`${axe.source}; axe.run()`);
    assert.deepEqual(violations.map(({ id }) => id), []);
    assert.equal(hasWideFonts(), false);
    assert.match(await savePdf(tab), /Paweł\sDvořák\sn1\sЖω/);
  }));

test("a tap focuses the input on a phone, and the title outlasts the dialog and a failed download", () =>
  browser.visit({ ...PHONE, serviceWorkers: "block" }, async (tab) => {
    const field = await openTitle(tab);
    await tab.page.keyboard.insertText("Σπαζοκεφαλιές");
    await tab.press("Enter");
    assert.equal(await tab.page.locator("input:focus").count(), 0);
    browser.host.isUp = false;
    await tab.use("Save as PDF");
    await tab.shows("could not be downloaded");
    await tab.use("OK");
    tab.errors.length = 0;

    browser.host.isUp = true;
    await openPrint(tab);
    assert.equal(await field.inputValue(), "Σπαζοκεφαλιές");
    assert.match(await savePdf(tab), /Σπαζοκεφαλιές/);
  }));

test("the wide fonts come only once a name on the screen needs them", () =>
  browser.visit(PHONE, async (tab) => {
    await tab.open(`?puzzle=${SMALL}`);
    await tab.use("Menu");
    await tab.use("Settings");
    await tab.use("Settings: Look", "radio");
    await tab.shows("Русский");
    await tab.press("Escape");
    await tab.paste(titled("Déjà vu", "Paweł Dvořák"));
    await tab.waitForGame("the variant", (game) => game.variant);
    assert.equal(hasWideFonts(), false);
    await tab.press("r");
    await tab.waitFor("the fonts", hasWideFonts);
  }));

test("a sheet has its setter's name, even if the screen has not shown it", () =>
  browser.visit(PHONE, async (tab) => {
    await tab.open(`?puzzle=${SMALL}`);
    await tab.paste(titled("Déjà vu", "Paweł Dvořák"));
    await tab.waitForGame("the variant", (game) => game.variant);
    await openPrint(tab);
    assert.match(await savePdf(tab), /Paweł Dvořák/);
  }));
