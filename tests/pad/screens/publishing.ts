// The site as an installed app, and saved games when it is published again.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, it, onTestFinished } from "vitest";
import { addCards, expectText, expectTotal, press, prompts, siteOf, visit } from "../browser.js";
import { writeIn } from "../keypad.js";

const gems = ({ game = "Gems", id = "ruby", points = 1, inputs = { coins: { max: 99, default: 0 } } } = {}) => ({
  game,
  inputs,
  rules: { purse: Object.keys(inputs)[0] },
  boxes: [
    {
      name: "base",
      cards: [
        { id, points },
        { id: "opal", choices: { cut: { options: [2, 5] } }, bonus: { expr: "cut" } },
      ],
    },
  ],
});

/** Runs in the page. The new worker fetches its release, and leaves the open page to the old one. */
async function takeRelease() {
  const registration = await (await navigator.serviceWorker.ready).update();
  const worker = registration.installing ?? registration.waiting;
  while (worker.state === "installing") await new Promise((resolve) => (worker.onstatechange = resolve));
}

export function publishing(web) {
  async function installed() {
    const hosted = await web.publish({ gems: gems() });
    const page = await visit(await web.device({ serviceWorkers: "allow" }), hosted.url);
    await addCards(page, ["ruby"]);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    return { hosted, page };
  }

  async function republish(hosted, page, games) {
    hosted.site = await siteOf(games);
    await page.reload();
  }

  it("can be installed, and then works offline", async () => {
    const { hosted, page } = await installed();
    const browser = await page.context().newCDPSession(page);
    const { errors, data } = await browser.send("Page.getAppManifest");
    expect([errors, JSON.parse(data).name]).toEqual([[], "Gems"]);
    const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

    hosted.down = true;
    await page.reload();
    await addCards(page, ["opal"]);
    await press(page, "Best choices");
    await expectTotal(page, 6);
    await press(page, "Gems");
    await page.getByLabel("Language").selectOption("Русский");
    await expectText(page.locator("main .total"), "Итого");
  });

  it("fetches only the games that are opened, and keeps those whole for offline use, in each release", async () => {
    const games = (points) => ({ gems: gems({ points }), stones: gems({ game: "Stones", id: "flint" }) });
    const hosted = await web.publish(games(1));
    const page = await visit(await web.device({ serviceWorkers: "allow" }), hosted.url, "Gems");
    const asked = (piece) => new Set(hosted.asked.filter((path) => path.endsWith(piece))).size;
    const hasOptimiser = async () => {
      const cache = await caches.open((await caches.keys()).findLast((name) => name.startsWith("tanteo ")));
      return (
        (await cache.keys()).filter(({ url }) => /-(game|scorer|optimiser|labels0|texts0)\.js$/.test(url)).length === 5
      );
    };
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await expect.poll(() => page.evaluate(hasOptimiser), { timeout: 20_000 }).toBe(true);
    expect([asked("-game.js"), asked("-optimiser.js")]).toEqual([1, 1]);

    // The page that is open never loads this one.
    hosted.site = await siteOf(games(2));
    await page.evaluate(takeRelease);
    hosted.down = true;
    await page.reload();
    await addCards(page, ["ruby", "opal"]);
    await press(page, "Best choices");
    await expectTotal(page, 7);
    await press(page, "Gems");
    await press(page, "Stones");
    await expectText(page.getByRole("alert"), "could not be loaded");
    await expectTotal(page, 7);
  });

  it("keeps every game on a device that release 0.2.0 had them all on", async () => {
    const hosted = await web.publish({ gems: gems(), stones: gems({ game: "Stones", id: "flint" }) });
    const pathsOf = (pattern) => hosted.site.files.flatMap(({ path }) => (pattern.test(path) ? path : []));
    // That release's worker may be the one that fetches this, and it knows only this key.
    const { files } = JSON.parse(hosted.site.files.find(({ path }) => path.includes("/files-")).text);
    expect(files).toEqual(expect.arrayContaining(pathsOf(/^assets.*\.js$/)));

    const page = await (await web.device({ serviceWorkers: "allow" })).newPage();
    await page.goto(hosted.url + pathsOf(/\.css$/)[0]);
    const keepOld = async (url) => (await caches.open(`tanteo ${url} old`)).put(`${url}index.html`, new Response());
    await page.evaluate(keepOld, hosted.url);
    await page.goto(hosted.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    hosted.down = true;
    await page.reload();
    await press(page, "Stones");
    await addCards(page, ["flint"]);
    await expectTotal(page, 1);
  });

  it("takes a release whole at the next load, online or not, and never half of one", async () => {
    const { hosted, page } = await installed();
    const second = await siteOf({ gems: gems({ points: 2 }) });
    hosted.site = { files: second.files.filter(({ path }) => !path.endsWith("-game.js")) };
    await page.reload();
    await expectTotal(page, 1);

    hosted.site = second;
    await page.reload();
    await expectTotal(page, 2);

    // This one arrives while the page stays open, and the old worker and a new one both go for it.
    await page.evaluate(takeRelease);
    hosted.site = await siteOf({ gems: gems({ points: 3 }) });
    const { path: game } = hosted.site.files.find(({ path }) => path.endsWith("-game.js"));
    let answer;
    const answered = new Promise((resolve) => (answer = resolve));
    hosted.delay = (path) => path === game && answered;
    const taken = Promise.all([page.evaluate(takeRelease), page.evaluate(() => fetch("./").then(({ ok }) => ok))]);
    const downloads = () => hosted.asked.filter((path) => path === game).length;
    const waiting = () => page.evaluate(async () => (await navigator.locks.query()).pending.length);
    await expect
      .poll(async () => downloads() > 0 && downloads() + (await waiting()) > 1, { timeout: 20_000 })
      .toBe(true);
    answer();
    await taken;
    expect(downloads()).toBe(1);
    hosted.down = true;
    await page.reload();
    await expectTotal(page, 3);
    expect(await page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state)).toBe("installed");
  });

  it("says why it cannot start from a file", async () => {
    const folder = mkdtempSync(join(tmpdir(), "tanteo-site-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    mkdirSync(join(folder, "assets"));
    for (const { path, text } of (await siteOf({ gems: gems() })).files) writeFileSync(join(folder, path), text);
    const page = await (await web.device()).newPage();
    await page.goto(pathToFileURL(join(folder, "index.html")).href);
    await expectText(page.locator("body"), "needs JavaScript and a web server");
  });

  it("keeps its games when the folder is renamed, and apart from another game of the same name", async () => {
    const hosted = await web.publish({ gems: gems() });
    const page = await visit(await web.device(), hosted.url);
    await addCards(page, ["ruby"]);
    await republish(hosted, page, { jewels: gems() });
    await expectTotal(page, 1);
    expect(await page.getByRole("alert").count()).toBe(0);

    await republish(hosted, page, { gems: gems({ game: "Stones", points: 7 }) });
    await expectTotal(page, 0);
    await expectText(page.getByRole("alert"), "Your games of “Gems” are under Saved games.");
    await press(page, "Saved games");
    await press(page, "Move to Stones");
    await page.locator(".saved button").first().click();
    await expectTotal(page, 7);
    await expectText(page.getByRole("alert"), "The rules have changed");
  });

  it("says what changed rules no longer count, at every seat and before finishing", async () => {
    const hosted = await web.publish({ gems: gems() });
    const page = await visit(await web.device(), hosted.url);
    await writeIn(page, "coins", 60);
    await press(page, "Add player");
    await addCards(page, ["ruby"]);
    await republish(hosted, page, { gems: gems({ id: "garnet", inputs: { coins: { max: 50, default: 0 } } }) });
    await expectText(page.getByRole("alert"), "Player 1: Check: coins = 60. From 0 to 50.");
    await expectTotal(page, 60);
    await expectText(page.locator(".ranking"), "Not counted: ruby");
    await press(page, "Finish game");
    await expectText(
      page.locator(".doubts"),
      /Check: coins = 60.*Player 1.*Not counted: ruby.*Player 2.*rules have changed/,
    );

    await republish(hosted, page, { gems: gems({ inputs: { gold: { max: 99, default: 0 } } }) });
    await expectText(prompts(page), "Not counted: coins = 60");
    await press(page, "Discard");
    await expectText(prompts(page), /^$/);
  });

  it("shows a finished game with its saved totals alone", async () => {
    const hosted = await web.publish({ gems: gems({ points: 41 }) });
    const page = await visit(await web.device(), hosted.url);
    await addCards(page, ["ruby"]);
    await press(page, "Finish game");
    await press(page, "Confirm the rest as 0");
    await republish(hosted, page, { gems: gems({ points: 73 }) });
    await expectText(page.locator(".finished"), "These are the saved totals");
    await expectTotal(page, 41);
    expect(await page.locator("body").textContent()).not.toMatch("73");
    await press(page, "Edit");
    await expectTotal(page, 73);
  });
}
