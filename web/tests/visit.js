// Opens the built site in Chromium, served from a sub-path.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { chromium } from "playwright-core";
import { PNG } from "pngjs";

export const SITE = process.env.SPARKDOKU_SITE ?? new URL("../dist", import.meta.url).pathname;
const SUB_PATH = "/games/sudoku/";
export const TYPES = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".woff2": "font/woff2",
};

export const DESKTOP = { viewport: { width: 1000, height: 700 } };
export const PHONE = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

export const SMALL = "...3..4114..3...";

// A variant, as f-puzzles' JSON.
export const titled = (title, author) =>
  JSON.stringify({
    size: 4,
    title,
    author,
    grid: SMALL.match(/.{4}/g).map((row) => [...row].map((clue) => (clue === "." ? {} : { value: Number(clue), given: true }))),
    killercage: [{ cells: ["R4C2", "R4C3", "R4C4"], value: "7" }],
  });

export const textOfPdf = (input) => execFileSync("pdftotext", ["-", "-"], { input, encoding: "utf8" });

export const WEBGPU_IN_SOFTWARE = [
  "--enable-unsafe-webgpu",
  "--enable-features=Vulkan",
  "--use-vulkan=swiftshader",
  "--use-webgpu-adapter=swiftshader",
  "--use-angle=swiftshader",
];

export function launchOptions(flags) {
  return {
    executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
    args: ["--disable-quic", "--no-first-run", "--disable-background-networking", "--disable-component-update", "--disable-sync", ...flags],
  };
}

export async function startBrowser(flags = []) {
  const host = { site: SITE, isUp: true, served: [] };
  const server = createServer(async (request, response) => {
    if (!host.isUp) return request.destroy();
    const { pathname } = new URL(request.url, "http://localhost");
    const name = pathname.startsWith(SUB_PATH) ? pathname.slice(SUB_PATH.length) || "index.html" : "absent";
    host.served.push(name);
    const body = await readFile(path.join(host.site, name)).catch(() => null);
    response.writeHead(body ? 200 : 404, { "content-type": TYPES[path.extname(name)] ?? "text/plain" }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const browser = await chromium.launch(launchOptions(flags));
  const address = `http://127.0.0.1:${server.address().port}${SUB_PATH}`;
  return {
    host,
    // Runs `story` as a first visit, and fails if the page logged an error or asked another site.
    async visit(device, story) {
      Object.assign(host, { site: SITE, isUp: true, served: [] });
      const context = await browser.newContext(device);
      context.setDefaultTimeout(180_000);
      // A new profile is refused persistent storage, which would bring a dialog after each win.
      await context.addInitScript(() => navigator.storage && (StorageManager.prototype.persist = async () => true));
      const errors = [];
      context.on("console", (message) => {
        if (message.type() === "error" || message.text().includes("ERROR")) errors.push(message.text());
      });
      context.on("weberror", (error) => errors.push(error.error().message));
      context.on("request", (request) => {
        if (!request.url().replace("blob:", "").startsWith(new URL(address).origin)) errors.push(request.url());
      });
      try {
        await story(new Tab(await context.newPage(), address, errors));
        assert.deepEqual(errors, []);
      } finally {
        await context.close();
      }
    },
    async stop() {
      await browser.close();
      server.close();
    },
  };
}

class Tab {
  constructor(page, address, errors) {
    Object.assign(this, { page, address, errors });
  }

  async open(query = "") {
    await this.page.goto(this.address + query);
    await this.loaded();
  }

  async loadingEnded() {
    await this.waitFor("loading to end", async () => (await this.page.locator("#loading").count()) === 0);
  }

  async loaded() {
    await this.loadingEnded();
    await this.waitFor("the board", async () => (await this.accentPixels()) > 2000);
  }

  async openAnother() {
    const tab = new Tab(await this.page.context().newPage(), this.address, this.errors);
    await tab.open();
    return tab;
  }

  // Presses the drawn widget, with a finger or the mouse, where the mirror says that it is.
  async use(name, role = "button") {
    const widget = this.page.getByRole(role, { name, exact: true }).last();
    await widget.waitFor({ state: "attached" });
    await this.frames();
    const { x, y, width, height } = await widget.boundingBox();
    const hasTouch = await this.page.evaluate(() => navigator.maxTouchPoints > 0);
    if (hasTouch) await this.page.touchscreen.tap(x + width / 2, y + height / 2);
    else await this.click(x + width / 2, y + height / 2);
    await this.frames();
  }

  shows(text) {
    return this.page.locator("#widgets").getByText(text).waitFor({ state: "attached" });
  }

  // For a notice that fades, which slow frames can outlast. The log keeps what was announced.
  hears(text) {
    return this.page.getByRole("log").getByText(text).first().waitFor({ state: "attached" });
  }

  // Lets frames pass, since egui takes in only one press a frame.
  async click(x, y) {
    await this.page.mouse.move(x, y);
    await this.frames();
    await this.page.mouse.click(x, y);
    await this.frames();
  }

  frames() {
    return this.page.evaluate(async () => {
      for (let frame = 0; frame < 6; frame++) await new Promise(requestAnimationFrame);
    });
  }

  async press(keys) {
    for (const key of keys.split(" ")) await this.page.keyboard.press(key);
  }

  paste(text) {
    return this.page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    }, text);
  }

  async games() {
    const stored = await this.page.evaluate(() => Object.entries(localStorage));
    return stored.filter(([key]) => /^sparkdoku\/game-.*json$/.test(key)).map(([, text]) => JSON.parse(text));
  }

  async waitForGame(what, test) {
    return this.waitFor(what, async () => (await this.games()).find(test));
  }

  async countPixels(test) {
    const { data } = PNG.sync.read(await this.page.screenshot({ scale: "css" }));
    let count = 0;
    for (let at = 0; at < data.length; at += 4) count += test(data[at], data[at + 1], data[at + 2]);
    return count;
  }

  accentPixels() {
    return this.countPixels(isAccent);
  }

  // Bright green, which only the show has.
  sparks() {
    return this.countPixels((red, green, blue) => green > 170 && green - Math.max(red, blue) > 40);
  }

  async waitFor(what, probe) {
    const deadline = Date.now() + 180_000;
    for (;;) {
      const result = await probe();
      if (result) return result;
      assert.deepEqual(this.errors, []);
      assert.ok(Date.now() < deadline, `gave up waiting for ${what}`);
      await sleep(100);
    }
  }
}

function isAccent(...pixel) {
  return ["23,80,184", "148,191,255"].includes(pixel.join());
}
