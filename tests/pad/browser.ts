// Builds sites, hosts them as a static host would, and drives them in the Chromium on PATH.
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { check } from "../../compiler/check/index.js";
import { buildSite } from "../../pad/build/site.js";
import { sourceOf } from "../support/compile.js";

export const chromiumPath = ["chromium", "chromium-browser"]
  .flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)))
  .find((path) => existsSync(path));

/** For `describe.skipIf`. It writes past the reporter, which may hide what skipped tests log. */
export function noBrowser(what) {
  if (!chromiumPath) process.stderr.write(`Skipped ${what}: there is no chromium on PATH.\n`);
  return !chromiumPath;
}

export const launch = () => chromium.launch({ executablePath: chromiumPath, args: ["--disable-gpu"] });

/** `games` maps names to parsed game files. */
export function siteOf(games) {
  const checked = Object.entries(games).map(([name, game]) => [name, check(sourceOf(game, { name })).game]);
  return buildSite(new Map(checked), "static");
}

/** Gzipped bytes. A page loads one language, here the longest, and the optimiser and the rarer dialogs on demand. */
export function sizesOf({ files }) {
  const sizes = (pattern) =>
    files.filter(({ path }) => pattern.test(path)).map(({ text }) => gzipSync(text, { level: 9 }).length);
  const sum = (pattern) => sizes(pattern).reduce((total, size) => total + size);
  const always = sum(/^(?!assets\/(texts\d+|\w\w|optimiser|extras|sharing)-|worker)/);
  return {
    page: always + Math.max(...sizes(/\/texts\d+-/)) + Math.max(...sizes(/\/\w\w-/)),
    english: always + sum(/\/(texts0|en)-/),
    "on demand": sum(/\/(optimiser|extras|sharing)-/),
    site: sum(/./),
  };
}

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".png": "image/png",
};
const POLICY = "default-src 'self'; object-src 'none'; base-uri 'none'; frame-ancestors 'none'";
const FOLDER = "/some/sub%20path/";

/** Serves under a sub-path and a strict policy. Set `site` to publish another, or `down` to drop every request. */
export async function host(site) {
  const server = createServer((request, response) => {
    if (hosted.down) return request.socket.destroy();
    const path = request.url.replace(FOLDER, "") || "index.html";
    const file = hosted.site.files.find((candidate) => candidate.path === path);
    const headers = { "content-type": TYPES[extname(path)] ?? "text/plain", "content-security-policy": POLICY };
    response.writeHead(file ? 200 : 404, { ...headers, "cache-control": "no-store" }).end(file?.bytes ?? file?.text);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const hosted = {
    site,
    down: false,
    url: `http://127.0.0.1:${server.address().port}${FOLDER}`,
    close: () => server.close().closeAllConnections(),
  };
  return hosted;
}

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** A browser profile of its own. `errors` collects exceptions and breaches of the policy. */
export async function newDevice(browser, options = {}) {
  const device = await browser.newContext({
    locale: "en-US",
    reducedMotion: "reduce",
    serviceWorkers: "block",
    ...options,
  });
  device.setDefaultTimeout(20_000);
  const errors = [];
  device.on("weberror", (error) => errors.push(error.error().message));
  device.on("console", (message) => /Content.Security.Policy/.test(message.text()) && errors.push(message.text()));
  return Object.assign(device, { errors });
}

/** Hosts the games for the tests of one suite. No test may leave an error on any of its devices. */
export function useBrowser(games) {
  let browser;
  const devices = [];
  const web = {
    async device(options) {
      devices.push(await newDevice(browser, options));
      return devices.at(-1);
    },
  };
  beforeAll(async () => {
    [browser, web.hosted] = await Promise.all([launch(), siteOf(games()).then(host)]);
    web.url = web.hosted.url;
  });
  afterEach(async () => {
    const used = devices.splice(0);
    for (const device of used) await device.close();
    expect(used.flatMap(({ errors }) => errors)).toEqual([]);
  });
  afterAll(async () => {
    await browser?.close();
    web.hosted?.close();
  });
  return web;
}

export async function visit(device, url, game) {
  const page = await device.newPage();
  await page.goto(url);
  if (game) await press(page, game);
  await page.locator("main > .dock").waitFor();
  return page;
}

export const press = (scope, name) => scope.getByRole("button", { name, exact: true }).last().click();

export const expectText = (locator, text) =>
  expect.poll(async () => (await locator.allTextContents()).join("\n"), { timeout: 20_000 }).toMatch(text);

export const expectTotal = (page, total) => expectText(page.locator("main .total b"), new RegExp(`^${total}$`));

export const cardRow = (page, name) => page.locator(".card", { has: page.locator(".title", { hasText: name }) });

/** Types each name into the open dialog. */
export async function typeCards(page, names) {
  for (const name of names) {
    await page.getByRole("searchbox").fill(name);
    await page.keyboard.press("Enter");
  }
}

export async function addCards(page, names, opener = page.locator("#add")) {
  await opener.click();
  await typeCards(page, names);
  await page.locator("dialog .primary").click();
}
