// Times a first and a second visit to each built site, on a phone's screen and a 4G connection.
// Usage: node benches/start.js SITE [SITE…]

import { execFileSync } from "node:child_process";
import { createHash, X509Certificate } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { createSecureServer } from "node:http2";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";

import { chromium } from "playwright-core";

import { launchOptions, PHONE, TYPES } from "../tests/visit.js";

const ROUNDS = Number(process.env.ROUNDS ?? 5);
const BYTES_PER_MS = 9_000_000 / 8 / 1000;
const LATENCY_MS = 170;
const CHUNK_BYTES = 16_384;

/** @typedef {{ board: number, downloaded: number, playable: number }} Times In seconds from the visit's start. */

// HTTP/2, which static hosts serve, needs a certificate.
const pem = execFileSync("openssl", "req -x509 -newkey rsa:2048 -nodes -keyout - -subj /CN=localhost".split(" "), { stdio: "pipe" });
const publicKey = new X509Certificate(pem).publicKey.export({ type: "spki", format: "der" });
const trust = `--ignore-certificate-errors-spki-list=${createHash("sha256").update(publicKey).digest("base64")}`;

/**
 * Serves with gzip. All responses share one slow line.
 * @param {string} site
 * @returns {Promise<import("node:http2").Http2SecureServer>}
 */
async function serve(site) {
  const files = new Map(readdirSync(site).map((name) => [name, gzipSync(readFileSync(path.join(site, name)))]));
  let lineFreeAt = 0;
  const server = createSecureServer({ key: pem, cert: pem }, async (request, response) => {
    const name = new URL(request.url, "https://localhost").pathname.slice(1) || "index.html";
    const body = files.get(name);
    await sleep(LATENCY_MS);
    if (!body) return response.writeHead(404).end();
    response.writeHead(200, { "content-type": TYPES[path.extname(name)] ?? "text/plain", "content-encoding": "gzip", "cache-control": "max-age=600" });
    for (let at = 0; at < body.length; at += CHUNK_BYTES) {
      const chunk = body.subarray(at, at + CHUNK_BYTES);
      // A timer that fires a little late must not slow the line.
      lineFreeAt = Math.max(lineFreeAt, performance.now() - 5) + chunk.length / BYTES_PER_MS;
      await sleep(lineFreeAt - performance.now());
      response.write(chunk);
    }
    response.end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server;
}

/** Runs in the page. Each time is that of the frame after the change. */
function watch() {
  window.times = new Promise((resolve, reject) => {
    setTimeout(reject, 40_000, new Error("the game did not start"));
    let board;
    const afterFrame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(performance.now() / 1000))));
    const observer = new MutationObserver(async () => {
      if (document.querySelector("#preview svg")) board ??= afterFrame();
      if (document.querySelector("#loading") || !document.querySelector("[role=gridcell]")) return;
      observer.disconnect();
      const playable = await afterFrame();
      const wasm = performance.getEntriesByType("resource").filter(({ name }) => /sparkdoku-web.*\.wasm/.test(name));
      resolve({ board: (await board) ?? playable, downloaded: Math.max(...wasm.map((entry) => entry.responseEnd)) / 1000, playable });
    });
    observer.observe(document, { childList: true, subtree: true });
  });
}

/**
 * @param {string} address
 * @returns {Promise<Times[]>} Of the first visit and the second, in a new profile.
 */
async function visitTwice(address) {
  const profile = mkdtempSync(path.join(tmpdir(), "sparkdoku-"));
  const context = await chromium.launchPersistentContext(profile, { ...launchOptions([trust]), ...PHONE });
  await context.addInitScript(watch);
  context.on("weberror", (error) => console.error(error.error()));
  context.on("console", (message) => message.type() === "error" && console.error(message.text()));
  const visits = [];
  while (visits.length < 2) {
    const page = await context.newPage();
    await page.goto(address, { waitUntil: "commit" });
    await page.waitForFunction(() => window.times && true);
    visits.push(await page.evaluate(() => window.times));
    await page.evaluate(() => navigator.serviceWorker.ready);
    // Time for the browser to store what it has compiled.
    if (visits.length === 1) await sleep(4000);
    await page.close();
  }
  await context.close();
  rmSync(profile, { recursive: true });
  return visits;
}

const sites = process.argv.slice(2);
const servers = await Promise.all(sites.map(serve));
const rounds = sites.map(() => /** @type {Times[][]} */ ([]));
for (let round = 0; round < ROUNDS; round++) {
  for (const [at, server] of servers.entries()) rounds[at].push(await visitTwice(`https://localhost:${server.address().port}/`));
}
for (const [at, site] of sites.entries()) {
  /** @param {(visits: Times[]) => number} time */
  const median = (time) => rounds[at].map(time).sort((a, b) => a - b)[ROUNDS >> 1].toFixed(2);
  console.log(site, {
    "first board": median(([first]) => first.board),
    downloaded: median(([first]) => first.downloaded),
    playable: median(([first]) => first.playable),
    "from downloaded to playable": median(([first]) => first.playable - first.downloaded),
    "second visit, first board": median(([, second]) => second.board),
    "second visit, playable": median(([, second]) => second.playable),
  });
}
servers.forEach((server) => server.close());
