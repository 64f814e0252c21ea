// The first screen, the records, and what a finished game offers.
import { expect, it } from "vitest";
import { readText } from "../../support/paths.js";
import { addCards, expectAccessible, expectText, expectTotal, PHONE, press } from "../browser.js";
import { sheetOf } from "../sheets.js";
import { finishedSheet } from "./finishing.js";

export function finding(web) {
  const listed = (page) => page.locator(".games button");

  it("finds a game in the player's language, loads no other, and remembers it and its players", async () => {
    const device = await web.device({ ...PHONE, locale: "ru" });
    const page = await device.newPage();
    const from = web.hosted.asked.length;
    const gameFiles = () =>
      web.hosted.asked.slice(from).filter((path) => /-(game|scorer|(texts|labels)\d+|optimiser)\.js/.test(path));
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
