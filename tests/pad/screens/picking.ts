// Finding cards in the dialog.
import { expect, it } from "vitest";
import { addCards, expectText, expectTotal, press, typeCards } from "../browser.js";
import { sheetOf } from "../sheets.js";

export function picking(web) {
  const held = (page) => page.locator("main .card .title");

  it("takes a number whole, moves through matches, and lets Enter take a card back", async () => {
    const page = await web.open(sheetOf("faraway", [{}]), {});
    await page.locator("#add").click();
    await page.locator(".scroll").evaluate((list) => list.scrollTo(0, 900));
    await page.keyboard.type("r");
    await expect.poll(() => page.locator(".scroll").evaluate((list) => list.scrollTop)).toBe(0);
    await typeCards(page, ["2", "7"]);
    await page.keyboard.type("region 3");
    for (const key of ["ArrowDown", "ArrowDown", "ArrowUp", "Enter"]) await page.keyboard.press(key);
    await typeCards(page, ["7"]);
    await expectText(page.locator("dialog .note"), "Removed: Region 7");
    await expectText(held(page), /^Region 2\nRegion 30$/);
  });

  it("finds the cards of a scoring zone from Add cards, also by their rule", async () => {
    const page = await web.open(sheetOf("faraway", [{}]));
    await page.locator("#add").click();
    await page.getByRole("searchbox").fill("sanctuary per clue");
    await expectText(page.locator(".tile").first(), /Sanctuary.*per clue/);
    await page.keyboard.press("Enter");
    await expectText(page.getByRole("region", { name: "Sanctuaries" }).locator(".title"), "Sanctuary");

    const city = await web.open(sheetOf("everdell", [{}]));
    await addCards(city, ["harvest"]);
    await expectText(city.getByRole("region", { name: "Events" }), "Harvest");
  });

  it("says where a card that is not to be had lies", async () => {
    const table = { boxes: ["base", "cursed_hoard"], rounds: [{ zones: { discard: [{ id: "king" }] }, inputs: {} }] };
    const page = await web.open(sheetOf("fantasy-realms", [{}, { name: "Ben", cards: ["queen"] }], table));
    await page.locator("#add").click();
    await expectText(page.locator(".tile > button > small"), /^In use: Discard.*\nIn use: Ben$/);
  });

  it("moves a card any distance at once", async () => {
    const page = await web.open(sheetOf("faraway", [{ cards: ["region_1", "region_2", "region_3", "region_4"] }]));
    await page.getByLabel("Position: Region 4").selectOption({ label: "1" });
    await expectText(held(page), /^Region 4\nRegion 1\nRegion 2\nRegion 3$/);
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
