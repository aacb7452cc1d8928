// Every request to the site is answered here. None may reach the real one.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { PHONE, SMALL, startBrowser, titled } from "./visit.js";

const browser = await startBrowser();
after(() => browser.stop());

const DEVICE = { ...PHONE, serviceWorkers: "block" };
const DOWNLOAD = /^Download from sudokupad\.app/;
const headers = { "access-control-allow-origin": "*" };

/** Opens a short link, and returns the requests to the site, which `answer` replies to. */
async function openShortLink(tab, answer) {
  const requests = [];
  // A visit counts any request to another site as an error.
  tab.page.context().on("request", (request) => request.url().startsWith("https://sudokupad.app/api/") && tab.errors.pop());
  await tab.page.context().route(/^https:\/\/sudokupad\.app\//, (route) => {
    requests.push(route.request());
    return answer(route);
  });
  await tab.open(`?puzzle=${SMALL}`);
  await tab.paste("https://beta.sudokupad.app/ada/rivers?setting-nogrid=1");
  await tab.shows("This link does not hold its puzzle");
  return requests;
}

test("a short link is downloaded only after the press, with no cookie or referrer", () =>
  browser.visit(DEVICE, async (tab) => {
    await tab.page.context().addCookies([{ name: "a", value: "b", url: "https://sudokupad.app", sameSite: "None" }]);
    const requests = await openShortLink(tab, (route) => route.fulfill({ headers, body: titled("Two Rivers", "Ada") }));
    assert.equal(requests.length, 0);
    await tab.use(DOWNLOAD);
    await tab.waitForGame("the puzzle", (game) => game.variant);
    assert.deepEqual(
      requests.map((request) => request.url()),
      ["https://sudokupad.app/api/puzzle/ada/rivers"],
    );
    const sent = await requests[0].allHeaders();
    assert.ok(!sent.cookie && !sent.referer);
  }));

test("a failure says how else to get the puzzle, and a slow download can be cancelled", () =>
  browser.visit(DEVICE, async (tab) => {
    const answers = [
      (route) => route.abort(),
      (route) => route.fulfill({ headers, status: 404 }),
      // Only the limit on its size keeps this one from opening.
      (route) => route.fulfill({ headers, body: titled("Two Rivers", "Ada") + " ".repeat(2_200_000) }),
      () => {},
    ];
    const requests = await openShortLink(tab, (route) => answers.shift()(route));
    for (const cause of ["could not be reached: ask the setter for the long link", "has no puzzle at this link", "is not a puzzle"]) {
      await tab.use(DOWNLOAD);
      await tab.shows(cause);
    }
    await tab.use(DOWNLOAD);
    await tab.shows("Downloading from sudokupad.app");
    await tab.waitFor("the request", () => requests.length === 4);
    await tab.use("Cancel");
    await tab.waitFor("the request to end", () => requests[3].failure());
    tab.errors.splice(0, Infinity, ...tab.errors.filter((error) => !error.includes("Failed to load resource")));
  }));
