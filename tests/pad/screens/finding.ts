// The first screen, the records, and what a finished game offers.
import { expect, it } from "vitest";
import { bundledGames } from "../../../disk/package.js";
import { buildShell } from "../../../pad/build/site.js";
import { bundledGame, readText } from "../../support/paths.js";
import { addCards, checked, expectAccessible, expectText, expectTotal, PHONE, press, visit } from "../browser.js";
import { guild } from "../orchard.js";
import { sheetOf } from "../sheets.js";
import { firstLoad, sizeOf } from "../sizes.js";
import { finishedSheet } from "./finishing.js";

export function finding(web) {
  const listed = (page) => page.locator(".games button");

  it("finds a game in the player's language, loads no other, and remembers it and its players", async () => {
    const device = await web.device({ ...PHONE, locale: "ru" });
    const page = await device.newPage();
    const from = web.hosted.asked.length;
    const gameFiles = () => web.hosted.asked.slice(from).filter((path) => /-(game|texts\d+|optimiser)\.js/.test(path));
    await page.goto(web.url);
    await expectText(listed(page), "7 чудес");
    await expectAccessible(page);
    const search = page.getByRole("searchbox");
    await search.fill("wonders");
    await expectText(listed(page), /^7 чудес \n7 чудес: Дуэль $/);
    await search.fill("chess");
    await expectText(page.getByRole("status"), "Нет игры по запросу «chess».");
    await page.getByLabel("Язык").selectOption("English");
    expect(gameFiles()).toEqual([]);

    await page.getByRole("searchbox").fill("orch");
    await page.keyboard.press("Enter");
    await page.locator("[list=names]").fill("Ana");
    await addCards(page, ["apple"]);
    expect(new Set(gameFiles().map((path) => path.split("-")[0])).size).toBe(1);
    await press(page, "Finish game");
    await press(page, "Confirm the rest as 0");
    await page.locator(".finished").waitFor();

    const later = await device.newPage();
    await later.goto(web.url);
    await expectText(later.locator(".games ul").first(), /^Orchard .* · Ana$/);
    await press(later, "Guild");
    const offered = (field) => [...field.list.options].map(({ value }) => value);
    expect(await later.locator("[list=names]").first().evaluate(offered)).toEqual(["Ana"]);
  });

  it("has a first load of at most 64 KB with each of the largest games, and with all that are bundled", async () => {
    const shellOf = (names) =>
      buildShell(checked(Object.fromEntries(names.map((name) => [name, bundledGame(name)]))), "static");
    for (const name of ["cascadia", "everdell", "fantasy-realms", "faraway", "forest-shuffle"]) {
      const { games, files } = await shellOf([name]);
      // The site of these tests builds the same file, under the same name.
      const path = `${games[0].files}game.js`;
      const { text } = await web.hosted.site.make(path);
      expect(firstLoad({ files: [...files, { path, text }] }), name).toBeLessThanOrEqual(64_000);
    }
    expect(firstLoad(await shellOf(bundledGames()))).toBeLessThanOrEqual(64_000);
  });

  it("shows a blank sheet with only its first load", async () => {
    const hosted = await web.publish({ guild });
    const page = await visit(await web.device({ ...PHONE, locale: "ru" }), hosted.url);
    await expectText(page.locator(".empty h3"), "Карт пока нет");
    const fetched = hosted.site.files.filter(({ path }) => hosted.asked.includes(path));
    expect(sizeOf(fetched)).toBeLessThanOrEqual(firstLoad(hosted.site));
  });

  it("gives a finished game to BG Stats, to the personal bests and to a spreadsheet", async () => {
    const page = await web.open(finishedSheet(), { timezoneId: "Asia/Tokyo" });
    const link = await page.getByRole("link", { name: "Send to BG Stats" }).getAttribute("href");
    expect(JSON.parse(new URL(link).searchParams.get("data"))).toMatchObject({
      sourcePlayId: "r",
      playDate: "2027-01-15 08:00:00",
      game: { name: "Orchard", highestWins: true },
      players: [
        { name: "Ana", score: 3, winner: true },
        { name: "Ben", score: 1, winner: false },
      ],
    });
    await press(page, "Add to my records");
    await press(page, "Saved games");
    await expectText(page.locator(".bests li"), /^AnaJan 15, 20273Average: 3 · Games: 1\nBen/);
    await expectAccessible(page);
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Export all results as CSV")]);
    expect(download.suggestedFilename()).toMatch(/^tanteo-[\d-]+\.csv$/);
    expect(
      readText(await download.path())
        .trim()
        .split("\r\n"),
    ).toEqual([
      '"Play","Date","Game","Name","Team","Total","Rank","Won"',
      '1,2027-01-15 17:00:00,"Orchard","Ana","",3,1,1',
      '1,2027-01-15 17:00:00,"Orchard","Ben","",1,2,0',
    ]);
  });

  it("reopens the open game when its deletion is undone, by the button or by the keys", async () => {
    const page = await web.open(sheetOf("orchard", [{ name: "Ana", cards: ["apple"] }]));
    async function deleteAndUndo(undo, standIn, total) {
      await press(page, "Saved games");
      await page.locator(".saved li:has([aria-current=true]) .bin").press("Enter");
      await expectTotal(page, standIn);
      await undo();
      await expectTotal(page, total);
      await press(page, "Close");
    }
    await deleteAndUndo(() => page.locator(".note button").click(), 0, 3);
    expect(await page.evaluate(() => localStorage.length)).toBe(1);
    await press(page, "New game");
    await addCards(page, ["stone"]);
    await deleteAndUndo(() => page.keyboard.press("Control+z"), 3, 1);
  });

  it.each([
    ["has no storage manager", "undefined", true],
    ["leaves the question unanswered", "{ persisted: async () => false, persist: () => new Promise(() => {}) }", true],
    ["agrees to keep the games", "{ persisted: async () => false, persist: async () => (window.kept = true) }", false],
  ])("finishes, and advises an export or not, in a browser that %s", async (_, storage, advises) => {
    const device = await web.device();
    await device.addInitScript(`Object.defineProperty(navigator, "storage", { value: ${storage} })`);
    const page = await web.open(sheetOf("orchard", [{ cards: ["apple"] }]), device);
    await press(page, "Finish game");
    if (!advises) await page.waitForFunction(() => window.kept);
    await expectText(page.locator(".finished"), advises ? "may clear saved games" : /BG Stats$/);
  });
}
