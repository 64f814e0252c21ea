// Finding cards in the dialog.
import { expect, it } from "vitest";
import { addCards, expectText, expectTotal, press, typeCards } from "../browser.js";
import { sheetOf } from "../sheets.js";

export function picking(web) {
  const held = (page) => page.locator("main .card .title");

  const tap = (page, selector, hasText) => page.locator(selector, { hasText }).first().click({ force: true });
  const search = (page, text) => page.locator(".search input").fill(text);
  const note = (page) => page.locator("dialog .note");

  it("takes a number whole, moves through matches, finds a zone's card by its rule, and changes the order", async () => {
    const page = await web.open(sheetOf("faraway", [{}]), {});
    await page.locator("#add").click();
    await page.locator(".scroll").evaluate((list) => list.scrollTo(0, 900));
    await page.keyboard.type("r");
    await expect.poll(() => page.locator(".scroll").evaluate((list) => list.scrollTop)).toBe(0);
    await typeCards(page, ["2", "7"]);
    await page.keyboard.type("region 3");
    for (const key of ["ArrowDown", "ArrowDown", "ArrowUp", "Enter"]) await page.keyboard.press(key);
    await typeCards(page, ["7"]);
    await expectText(note(page), "Removed: Region 7");
    await typeCards(page, ["4", "sanctuary per clue"]);
    await page.keyboard.press("Escape");
    await page.locator("select.position").nth(2).selectOption({ label: "1" });
    await expectText(held(page), /^Region 4\nRegion 2\nRegion 30\nSanctuary \d+$/);

    // By keyboard: open the first card, pass its other buttons, and swap it with the last.
    await page.locator("main .summary").first().focus();
    for (const key of ["Enter", "Tab", "Tab", "Tab", "Enter"]) await page.keyboard.press(key);
    await page.locator(".partners button").last().press("Enter");
    await expectText(held(page), /^Region 30\nRegion 2\nRegion 4\n/);
  });

  it("shows gains when asked, fetches a card from the wrong seat, changes one, and finds one of another box", async () => {
    const table = { rounds: [{ zones: { discard: [{ id: "king" }] }, inputs: {} }] };
    const page = await web.open(
      sheetOf("fantasy-realms", [{ cards: ["knights"] }, { name: "Ben", cards: ["queen"] }], table),
    );
    const gain = page.locator(".tile", { hasText: "Rangers" }).locator(".gain");
    await tap(page, "#add");
    await expectText(page.locator(".tile > button > small"), /^In use: Discard.*\nIn use: Ben$/);
    expect(page.workers()).toEqual([]);
    await tap(page, ".toggle:last-child");
    await expectText(gain, /^\+5$/);
    await tap(page, ".tile", "Queen");
    await tap(page, ".note button", "Move here");
    await expectText(gain, /^\+10$/);
    await search(page, "angel");
    await expectText(page.locator(".elsewhere p"), "Angel is in a box that is not in play: The Cursed Hoard");
    await tap(page, ".elsewhere button");
    await expectText(page.locator(".tile .title"), "Angel");
    await tap(page, "dialog .primary");
    await expectTotal(page, 31);

    await tap(page, "main .summary", "Knights");
    await tap(page, ".card .actions button", "Change card");
    await typeCards(page, ["rangers"]);
    await expectTotal(page, 16);
    await tap(page, "main .summary", "Rangers");
    await tap(page, ".card .actions button", "Move");
    await tap(page, "dialog section[aria-label=Ben] .primary");
    await expectText(page.locator(".seats button b"), /^6\n5$/);
  });

  it("puts a dweller on a host from a search, asks with its side, and says what goes with a host", async () => {
    const lynx = { id: "lynx", on: { host: 0, slot: "left" } };
    const page = await web.open(sheetOf("forest-shuffle", [{ cards: ["oak", lynx] }]));
    await tap(page, "#add");
    await tap(page, ".tile .minus");
    await expectText(note(page), "Removed: Oak, Lynx");
    await tap(page, ".note button");
    await search(page, "roe");
    await expectText(page.locator(".elsewhere li").first(), "Roe Deer goes on another card: Left, RightOak: Right");
    await tap(page, ".elsewhere button");
    await tap(page, "dialog .primary");
    await tap(page, "main .prompts button", "Tree symbol (Roe Deer, Right)");
    await tap(page, ".asking label", "Linden");
    await expectText(
      page.locator("dialog :is(h3, .field > :first-child)"),
      /^Cards on: Oak\nRoe Deer · Right\nLynx · Left$/,
    );
  });

  it("stays open on a slot that takes more", async () => {
    const page = await web.open(sheetOf("aviary", [{ cards: ["tree"] }]));
    await tap(page, ".spot.vacant");
    for (const count of [1, 2]) {
      await tap(page, ".tile", "owl");
      await expectText(page.locator(".tally"), `Cards: ${count}`);
    }
  });

  it("opens on the first round with room, and sums each round", async () => {
    const inRound = (round, ...ids) => ids.map((id) => ({ id, inputs: { round } }));
    const cards = inRound(1, "maki_3", ...Array(9).fill("tempura"));
    const page = await web.open(sheetOf("sushi-go", [{ cards }, { cards: inRound(1, "egg_nigiri") }]));
    await addCards(page, ["squid"]);
    await expectText(page.locator(".batch > header .points"), /^26\n3$/);
    await expectText(page.locator(".columns tbody").last().locator("tr"), /^Round 1261\nRound 230\nRound 300$/);
    await press(page, "Standings");
    expect((await page.getByRole("button", { name: "Finish game" }).boundingBox()).y).toBeLessThan(500);
  });

  it("closes on Back, which otherwise still leaves the site", async () => {
    const page = await web.open(sheetOf("orchard", [{}]));
    await page.locator("#add").click();
    await typeCards(page, ["stone"]);
    await page.goBack();
    await page.locator("dialog").waitFor({ state: "detached" });
    await addCards(page, ["stone"]);
    await expectTotal(page, 2);
    await page.evaluate(() => history.back());
    await page.waitForURL("about:blank");
  });
}
