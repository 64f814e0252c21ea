// Boards, tableaux and rounds.
import { expect, it } from "vitest";
import { expectAccessible, expectText, expectTotal, press } from "../browser.js";
import { fingerOn } from "../finger.js";
import { sheetOf } from "../sheets.js";

export const kingdom = () => {
  const squares = { castle: [0, 0], forest_1: [1, 0], forest_0: [2, 0], lake_1: [0, 1] };
  return sheetOf("kingdomino", [{ cards: Object.entries(squares).map(([id, at]) => ({ id, at })) }]);
};
export const forest = () =>
  sheetOf("forest-shuffle", [{ cards: ["oak", { id: "tawny_owl", on: { host: 0, slot: "top" } }, "birch"] }]);
export const skyjo = (...rounds) =>
  sheetOf(
    "skyjo",
    ["Ana", "Ben"].map((name, seat) => ({ name, rounds: rounds.map((hands) => ({ cards: hands[seat] })) })),
  );

export function places(web) {
  it("offers a slot only the cards that may lie there, and asks for symbols once they count", async () => {
    const page = await web.open(forest());
    await press(page, "Add: Birch: Top");
    await expectText(page.locator(".tiles"), "Goshawk");
    expect(await page.locator(".tile .title", { hasText: /Wolf|Oak$/ }).count()).toBe(0);
    await expectAccessible(page);
    await page.locator(".tile", { hasText: "Goshawk" }).tap();
    await page.locator("dialog").waitFor({ state: "detached" });

    await press(page, "Add: Oak: Left");
    await page.locator(".tile .title", { hasText: "Roe Deer" }).tap();
    await expectText(page.locator("dialog .missing b"), /^Roe Deer$/);
    for (const missing = page.locator("dialog .missing"); (await missing.count()) > 0;)
      await missing.first().getByRole("radio").first().tap();
    await page.locator("dialog").waitFor({ state: "detached" });
    await expectTotal(page, "\\d+");
    await expectText(page.locator(".spot:focus"), "Roe Deer");
  });

  it("keeps the page still behind the picker, and the score sheet true while it is out of view", async () => {
    const page = await web.open(sheetOf("forest-shuffle", [{ cards: Array(7).fill("birch") }, {}]));
    const finger = await fingerOn(page);
    await finger.touch('.host:nth-child(2) [data-slot="left"]');
    for (const part of ["h2", ".segments", ".bar"]) {
      const [x, y] = await finger.find(`.picker ${part}`);
      await finger.touch([x, y], [x, y / 2], [x, 1]);
    }
    await page.keyboard.press("PageDown");
    await page.locator(".tile", { hasText: "European Hare" }).tap();
    await expectText(page.locator(".figures .sum td").first(), /^8$/);
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });

  it("loads boards and rounds only for games that have them", async () => {
    async function partsFor(sheet) {
      const page = await web.open(sheet);
      await page.waitForLoadState("networkidle");
      const paths = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
      return paths.join().match(/board|tableau|rounds/g);
    }
    expect(await partsFor(sheetOf("fantasy-realms", [{}]))).toBeNull();
    expect(await partsFor(forest())).toEqual(["tableau"]);
    expect(await partsFor(sheetOf("comeback", [{}, {}]))).toEqual(["rounds"]);
  });
}
