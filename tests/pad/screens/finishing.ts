// Finishing a game, the records, and the list of saved games.
import { expect, it } from "vitest";
import { finish } from "../../../pad/model/edits.js";
import { addCards, expectText, expectTotal, PHONE, press } from "../browser.js";
import { sheetOf } from "../sheets.js";

/** Ana 3, Ben 1, on 15 January 2027. */
export function finishedSheet() {
  const sheet = sheetOf("orchard", [
    { name: "Ana", cards: ["apple"] },
    { name: "Ben", cards: ["stone"] },
  ]);
  const seats = sheet.seats.map(({ id, name, team }, i) => ({ id, name, team, total: 3 - 2 * i, rank: i + 1 }));
  return finish(
    { ...sheet, table: { ...sheet.table, result: { id: "r", finished: sheet.started } } },
    { seats, draw: false },
  );
}

export function finishing(web) {
  const records = (page) => page.locator("dialog tbody tr");

  it("names an empty seat, and another seat's broken requirement, before it finishes", async () => {
    const page = await web.open(
      sheetOf("orchard", [{ cards: ["stone"] }, { name: "Ben", cards: Array(9).fill("apple") }, {}]),
    );
    await press(page, "Finish game");
    await expectText(page.locator(".doubts li"), /^Check: small handBen\nNothing is entered\.Player 3$/);
    await press(page, "Ben: Check: small hand");
    await expectTotal(page, 27);
    await press(page, "Finish game");
    await press(page, "Confirm the rest as 0");
    await expectText(page.locator(".finished h2"), "Winner: Ben");
    // This browser refuses to keep its storage for good.
    await expectText(page.locator(".finished"), "may clear saved games");
  });

  it("records a friend's game only when asked, and keeps its result and date through a correction", async () => {
    const page = await web.open(finishedSheet());
    await press(page, "Saved games");
    await expectText(page.locator("dialog"), "Finish a game to start the top ten");
    await press(page, "Close");
    await press(page, "Add to my records");
    await press(page, "Edit");
    await page.locator(".seats").getByText("Ben").tap();
    await addCards(page, ["apple"]);
    await press(page, "Saved games");
    await expectText(records(page), /^Ana100\nBen010$/);
    await press(page, "Close");
    await press(page, "Finish game");
    await expectText(page.locator(".finished"), /Winner: Ben.*Jan 15, 2027/);
    await press(page, "Saved games");
    await expectText(records(page), /^Ben100\nAna010$/);
  });

  it("lists a team game by its teams, and brings back each deleted game", async () => {
    const seats = [
      { name: "Ana", team: "Red", cards: ["apple"] },
      { name: "Ben", cards: ["apple", "stone"] },
      { name: "Cy", team: "red", cards: ["apple"] },
    ];
    const page = await web.open(sheetOf("orchard", seats));
    await press(page, "Finish game");
    await press(page, "New game");
    await press(page, "Saved games");
    await expectText(page.locator(".saved li").last(), /^Red 6 \(Ana 3 · Cy 3\)Ben 4/);
    for (let i = 0; i < 2; i++) await page.locator(".saved .bin").last().press("Enter");
    for (let i = 0; i < 2; i++) await page.locator(".note button").click();
    await expectText(page.locator(".saved li").last(), /^Red 6/);
  });

  it("takes the players to another game, and comes back to the game in progress", async () => {
    const page = await web.open(sheetOf("orchard", [{ name: "Ana", cards: ["apple"] }, { name: "Ben" }]));
    await press(page, "New game");
    await press(page, "Orchard");
    await press(page, "Guild");
    await expectText(page.locator("h1"), "Guild");
    await expectText(page.locator(".seats div"), "Ana 0Ben 0");
    await press(page, "Guild");
    await press(page, "Orchard");
    await expectTotal(page, 3);
  });

  it("fits 360 pixels in Polish, with every total clear of the button that adds a seat", async () => {
    const page = await web.open(sheetOf("fantasy-realms", [{ cards: ["island"] }, {}, {}, {}, {}]), {
      ...PHONE,
      locale: "pl",
    });
    const [strip, adder] = await Promise.all(
      [".seats > div", ".seats .new"].map((part) => page.locator(part).boundingBox()),
    );
    expect(strip.x + strip.width).toBeLessThanOrEqual(adder.x);
    await page.locator("h1 button").tap();
    await page.locator("dialog").waitFor();
    const overflowing = (elements) =>
      elements.filter(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth).map(({ className }) => className);
    expect(
      await page.locator("html, .seats > div, .bar, .bar .button, .scroll, .field").evaluateAll(overflowing),
    ).toEqual([]);
  });
}
