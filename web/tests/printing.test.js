import assert from "node:assert/strict";
import { after, test } from "node:test";

import { DESKTOP, SMALL, startBrowser, textOfPdf, titled } from "./visit.js";

const browser = await startBrowser();
after(() => browser.stop());

const printed = async (tab) => textOfPdf(await tab.page.pdf());
const digits = (text) => text.replace("4×4", "").match(/\d/g)?.sort().join("") ?? "";

test("the browser prints the puzzle on one page, but not a paused one", () =>
  browser.visit({ ...DESKTOP, colorScheme: "dark" }, async (tab) => {
    await tab.open(`?puzzle=${SMALL}`);
    await tab.page.evaluate(() => addEventListener("keydown", (event) => event.key === "p" && (window.key = event), true));
    await tab.press("Control+p");
    assert.equal(await tab.page.evaluate(() => window.key.defaultPrevented), false);
    // A paused game would not take this.
    await tab.press("4");
    await tab.waitForGame("the entry", (game) => game.board.startsWith("4"));
    const page = await printed(tab);
    assert.deepEqual([digits(page), page.split("\f").length - 1], [digits(SMALL), 1]);

    await tab.paste(titled("<b>Two Rivers", "Paweł"));
    await tab.waitForGame("the variant", (game) => game.variant);
    const variant = await printed(tab);
    assert.match(variant, /<b>Two Rivers.*Paweł.*cage/s);
    assert.equal(digits(variant), digits(`${SMALL}7`));

    await tab.use("Pause");
    await tab.page.getByRole("button", { name: "Resume" }).first().waitFor({ state: "attached" });
    const paused = await printed(tab);
    assert.match(paused, /The game is paused/);
    assert.equal(digits(paused), "");
  }));
