import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, test } from "node:test";

import { PHONE, startBrowser } from "./visit.js";

const browser = await startBrowser();
after(() => browser.stop());

const cli = (args, input) => execFileSync(process.env.SPARKDOKU_CLI ?? "sparkdoku-cli", args.split(" "), { input, encoding: "utf8" }).trim();
const CALM = { ...PHONE, reducedMotion: "reduce", permissions: ["clipboard-read", "clipboard-write"] };

async function finish(tab, puzzle) {
  const cells = await tab.page.getByRole("gridcell").all();
  const solution = cli("solve", puzzle);
  const side = Math.sqrt(cells.length);
  await tab.use(await cells[0].getAttribute("aria-label"), "gridcell");
  await tab.press([...solution].map((digit, at) => `${digit} ArrowRight${at % side === side - 1 ? " ArrowDown" : ""}`).join(" "));
  await tab.page.getByRole("dialog", { name: "Solved" }).waitFor({ state: "attached" });
}

// Its first cell is empty, in a cage of several.
const KILLER = "sparkdoku2.BgAAAAAABg0JAiIjAQgJAhIYAQYJAwwNEwELCQIgIQEECQIDBAEICQMFCxEBCQkDCQoQAQsJAxQVGwELCQIODwEGCQMAAQIBCQkDBgcIAQwJBBYXHB0BDwkEGRoeHwEQAACCRhts";

test("a mix that the address names is the puzzle that the CLI makes, and is played to the end", () =>
  browser.visit(CALM, async (tab) => {
    await tab.open("?variant=thermo,fog&size=6&level=medium&seed=1");
    await finish(tab, cli("generate --variant thermo,fog --size 6 --level medium --seed 1"));
    await tab.shows("6×6 Fog, Medium");
  }));

test("a killer from the address and a pasted SudokuPad link are played to the end on a phone", () =>
  browser.visit(CALM, async (tab) => {
    await tab.open(`?puzzle=${KILLER}`);
    await tab.page.getByRole("gridcell", { name: /^Row 1, column 1, empty, cage of \d+ in r1c1, / }).waitFor({ state: "attached" });
    const combination = await tab.page.getByRole("checkbox", { name: /^Strike out/ }).first().textContent();
    await tab.use(combination, "checkbox");
    await tab.waitForGame("the strike", (game) => game.log[0]?.move.kind === "strike");
    await finish(tab, KILLER);
    await tab.shows("6×6 Killer, Medium");

    const link = cli("convert --to sudokupad", cli("generate --variant thermo,kropki --size 6 --seed 2"));
    await tab.page.evaluate((text) => navigator.clipboard.writeText(text), link);
    await tab.press("Escape Control+v");
    await tab.page.getByRole("gridcell", { name: /thermometer/ }).first().waitFor({ state: "attached" });
    await tab.use("Rules");
    await tab.shows("Digits rise along a thermometer");
    await tab.use("Close");
    await finish(tab, link);
    assert.deepEqual((await tab.games()).map((game) => game.solved), [true, true]);
  }));
