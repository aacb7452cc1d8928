import assert from "node:assert/strict";
import { after, test } from "node:test";

import { PHONE, startBrowser } from "./visit.js";

const browser = await startBrowser();
after(() => browser.stop());

test("a game with sound ends in a review, which leads to a lesson and Back again", () =>
  browser.visit({ ...PHONE, reducedMotion: "reduce" }, async (tab) => {
    await tab.page.addInitScript(() => {
      localStorage["sparkdoku/settings.json"] = JSON.stringify({ version: 1, volume: 70 });
      window.sounds = [];
      const { start } = AudioBufferSourceNode.prototype;
      AudioBufferSourceNode.prototype.start = function () {
        window.sounds.push(this.buffer.getChannelData(0).reduce((peak, sample) => Math.max(peak, sample)));
        start.call(this);
      };
    });
    await tab.open("?puzzle=.123234114323214");
    await tab.use("No, thanks");
    // Long enough to be a stall.
    await tab.shows(/Time 0:(?![01]|20)/);
    await tab.use("3, 0 left");
    await tab.use("4, 1 left");
    await tab.use("Review");
    await tab.shows("1 mistake");
    const sounds = await tab.page.evaluate(() => window.sounds);
    assert.ok(sounds.length === 2 && sounds.every((peak) => peak > 0.05 && peak < 0.4), `${sounds}`);

    await tab.use("Next");
    await tab.shows("The easiest step: Last Cell.");
    await tab.use("Lesson");
    await tab.shows("Look for the last empty cell");
    await tab.page.evaluate(() => history.back());
    await tab.use("Next");
    await tab.shows("A mistake: 3 in r1c1");
    await tab.page.evaluate(() => history.back());
    await tab.page.getByRole("grid").waitFor();
    assert.equal(tab.page.url(), tab.address);
  }));
