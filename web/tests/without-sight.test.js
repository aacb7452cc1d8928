import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, test } from "node:test";

import axe from "axe-core";

import { DESKTOP, startBrowser } from "./visit.js";

const browser = await startBrowser();
after(() => browser.stop());

test("a game is started and finished through the accessibility tree alone", () =>
  browser.visit({ ...DESKTOP, reducedMotion: "reduce" }, async (tab) => {
    const { page } = tab;
    const activate = async (role, name) => {
      const target = page.getByRole(role, { name, exact: true });
      await target.waitFor();
      for (let tabs = 0; !(await target.evaluate((element) => element === document.activeElement)); tabs++) {
        assert.ok(tabs < 40, `Tab never reaches ${name}`);
        await tab.press("Tab");
      }
      await tab.press("Enter");
    };
    const audit = async () => {
      const { violations, passes } = await page.evaluate(`${axe.source}; axe.run()`);
      assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), []);
      assert.ok(passes.length > 10);
    };
    await tab.open();
    await audit();

    await activate("button", "New game");
    await activate("radio", "Size: 4×4");
    await page.getByRole("radio", { name: "Size: 4×4", checked: true }).waitFor();
    await audit();
    await activate("button", "Start");
    await tab.hears("4×4 Easy");
    assert.equal(await page.locator(":focus").getAttribute("role"), "gridcell");

    const cells = await page.getByRole("gridcell").all();
    const names = await Promise.all(cells.map((cell) => cell.getAttribute("aria-label")));
    const clues = names.map((name) => name.split(", ")[2].replace("empty", ".")).join("");
    const solution = execFileSync(process.env.SPARKDOKU_CLI ?? "sparkdoku-cli", ["solve"], { input: clues, encoding: "utf8" });
    const first = clues.indexOf(".");
    await tab.press(`${(solution[first] % 4) + 1}`);
    await tab.hears("wrong");
    await tab.press("Shift+Slash");
    await tab.hears(/is wrong|mistake/i);
    await tab.press("Escape");

    for (const [at, cell] of cells.entries()) {
      if (clues[at] !== ".") continue;
      await cell.focus();
      await cell.and(page.getByRole("gridcell", { selected: true })).waitFor();
      await tab.press(solution[at]);
      if (at !== clues.lastIndexOf(".")) await tab.hears(new RegExp(`^${names[at].replace("empty", solution[at])}$`));
    }
    await tab.hears("Solved");
    await page.getByRole("dialog", { name: "Solved" }).getByText("Mistakes 1").waitFor();
    await audit();
  }));

test("each cell of the tree lies over its drawn cell on a board with clues outside it", () =>
  browser.visit(DESKTOP, async (tab) => {
    await tab.open("?variant=little-killer&level=easy&seed=1");
    const cells = tab.page.getByRole("gridcell");
    for (const at of [80, 8, 72]) {
      const { x, y, width, height } = await cells.nth(at).boundingBox();
      await tab.click(x + width / 2, y + height / 2);
      await cells.nth(at).and(tab.page.locator("[aria-selected=true]")).waitFor({ state: "attached", timeout: 20_000 });
    }
  }));
