// Builds sites, hosts them as a static host would, and drives them in the Chromium on PATH.
import { once } from "node:events";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { extname } from "node:path";
import { afterAll, afterEach, beforeAll, expect, onTestFinished } from "vitest";
import { check } from "../../compiler/check/index.js";
import { buildGame } from "../../pad/build/games.js";
import { idOf } from "../../pad/build/modules.js";
import { onDemand } from "../../pad/build/on-demand.js";
import { buildShell, buildSite } from "../../pad/build/site.js";
import { writeLink } from "../../pad/storage/link.js";
import { chromiumPath, launch } from "../../scripts/chromium.js";
import { sourceOf } from "../support/compile.js";
import { readText } from "../support/paths.js";

export { chromiumPath, launch, onPath } from "../../scripts/chromium.js";

/** For `describe.skipIf`. It writes past the reporter, which may hide what skipped tests log. */
export function noBrowser(what) {
  if (!chromiumPath) process.stderr.write(`Skipped ${what}: there is no chromium on PATH.\n`);
  return !chromiumPath;
}

/** `games` maps names to parsed game files. */
export const checked = (games) =>
  new Map(Object.entries(games).map(([name, game]) => [name, check(sourceOf(game, { name })).game]));

export const siteOf = (games) => buildSite(checked(games), "static");

/** Builds a game only once a page asks for it, so a test that is run alone waits for no other. */
const lazySite = async (shelf) => onDemand(await buildShell(shelf, "static"), (name) => buildGame(shelf.get(name)));

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".png": "image/png",
};
const POLICY = "default-src 'self'; object-src 'none'; base-uri 'none'; frame-ancestors 'none'";
const FOLDER = "/some/sub%20path/";

/**
 * Serves under a sub-path and a strict policy. Set `site` to publish another, `down` to drop every request, or `delay` to
 * a function that gives what the answer for a path waits for.
 */
export async function host(site) {
  async function answer(request, response) {
    if (hosted.down) return request.socket.destroy();
    const path = request.url.replace(FOLDER, "") || "index.html";
    hosted.asked.push(path);
    await hosted.delay?.(path);
    const file = hosted.site.files.find((candidate) => candidate.path === path) ?? (await hosted.site.make?.(path));
    const headers = { "content-type": TYPES[extname(path)] ?? "text/plain", "content-security-policy": POLICY };
    response.writeHead(file ? 200 : 404, { ...headers, "cache-control": "no-store" }).end(file?.bytes ?? file?.text);
  }
  const server = createServer((request, response) => void answer(request, response));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const hosted = {
    site,
    down: false,
    asked: [],
    url: `http://127.0.0.1:${server.address().port}${FOLDER}`,
    close: () => server.close().closeAllConnections(),
  };
  return hosted;
}

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** A browser profile of its own. `errors` collects exceptions and breaches of the policy. */
export async function newDevice(browser, options = {}) {
  const device = await browser.newContext({
    locale: "en-US",
    reducedMotion: "reduce",
    serviceWorkers: "block",
    ...options,
  });
  device.setDefaultTimeout(20_000);
  // A link to another site is read, and never followed.
  await device.addInitScript(() =>
    addEventListener("click", (event) => event.target.closest?.("a[target]") && event.preventDefault(), true),
  );
  const errors = [];
  device.on("weberror", (error) => errors.push(error.error().message));
  device.on("console", (message) => /Content.Security.Policy/.test(message.text()) && errors.push(message.text()));
  return Object.assign(device, { errors });
}

/** Hosts the games for the tests of one suite. No test may leave an error on any of its devices. */
export function useBrowser(games) {
  let browser;
  let shelf;
  const devices = [];
  const web = {
    async device(options) {
      devices.push(await newDevice(browser, options));
      return devices.at(-1);
    },
    /** A page that shows this sheet, on a device or on a new one with these options. */
    async open(sheet, device = PHONE) {
      const id = idOf(sheet.game.name, shelf.get(sheet.game.name));
      return visit(
        device.newPage ? device : await web.device(device),
        web.url + (await writeLink({ ...sheet, game: id })),
      );
    },
    /** Another site, for one test. */
    async publish(others) {
      const hosted = await host(await siteOf(others));
      onTestFinished(hosted.close);
      return hosted;
    },
  };
  beforeAll(async () => {
    shelf = checked(games());
    [browser, web.hosted] = await Promise.all([launch(), lazySite(shelf).then(host)]);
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
  expect
    .poll(async () => (await locator.allTextContents()).join("\n"), { timeout: 20_000, interval: 20 })
    .toMatch(text);

export const expectTotal = (page, total) => expectText(page.locator("main .total b"), new RegExp(`^${total}$`));

export const prompts = (page) => page.locator("main .prompts");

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

export async function expectAccessible(page) {
  if (!(await page.evaluate(() => "axe" in globalThis))) {
    await page.evaluate(readText(createRequire(import.meta.url).resolve("axe-core/axe.min.js")));
  }
  const { violations } = await page.evaluate(() => globalThis.axe.run({ resultTypes: ["violations"] }));
  const samples = ({ id, nodes }) => [id, nodes.slice(0, 3).map(({ html, failureSummary }) => html + failureSummary)];
  expect(violations.map(samples)).toEqual([]);
}
