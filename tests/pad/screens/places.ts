// Boards, tableaux and rounds.
import { expect, it } from "vitest";
import { expectText, expectTotal, press } from "../browser.js";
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
  const cell = (page, at) => page.locator(`[data-at="${at}"]`);
  const lit = (page) => page.locator(".cell:has(.lit)").evaluateAll((cells) => cells.map(({ dataset }) => dataset.at));

  it("lights up the area behind a score line", async () => {
    const page = await web.open(kingdom());
    await page.locator(".lines").getByRole("button", { name: "Forests" }).tap();
    await expect.poll(() => lit(page)).toEqual(["1,0", "2,0"]);
    await page.locator(".lines").getByRole("button", { name: "Lakes" }).tap();
    await expect.poll(() => lit(page)).toEqual(["0,1"]);
  });

  it("paints, moves and erases by keyboard, on a board that grows", async () => {
    const page = await web.open(kingdom(), {});
    await page.getByRole("radio", { name: "Castle" }).press("Space");
    await cell(page, "0,0").focus();
    for (const key of ["ArrowUp", "Enter"]) await page.keyboard.press(key);
    expect(await cell(page, "0,-1").textContent()).toMatch("Castle");
    expect(await cell(page, "0,0").textContent()).toMatch("Nothing");

    await page.getByRole("radio", { name: "Castle" }).focus();
    for (let i = 0; i < 3; i++) await page.keyboard.press("ArrowRight");
    await cell(page, "2,0").focus();
    for (let i = 0; i < 5; i++) for (const key of ["ArrowRight", "Space"]) await page.keyboard.press(key);
    await expectTotal(page, 7 + 1);
    await page.keyboard.press("Delete");
    await expectTotal(page, 6 + 1);
  });

  it("offers a slot only the cards that may lie there, and asks for symbols once they count", async () => {
    const page = await web.open(forest());
    await press(page, "Add: Birch: Top");
    await expectText(page.locator(".tiles"), "Goshawk");
    expect(await page.locator(".tile .title", { hasText: /Wolf|Oak$/ }).count()).toBe(0);
    await page.locator(".tile", { hasText: "Goshawk" }).tap();
    await page.locator("dialog").waitFor({ state: "detached" });

    await press(page, "Add: Oak: Left");
    await page.locator(".tile .title", { hasText: "Roe Deer" }).tap();
    await expectText(page.locator("dialog .missing b"), /^Tawny Owl\nGoshawk\nRoe Deer$/);
    for (let i = 0; i < 3; i++) await page.locator("dialog .missing").first().getByRole("radio").first().tap();
    await page.locator("dialog").waitFor({ state: "detached" });
    await expectTotal(page, "\\d+");
  });

  it("loads boards and rounds only for games that have them", async () => {
    async function partsFor(sheet) {
      const page = await web.open(sheet);
      await page.waitForLoadState("networkidle");
      const paths = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
      return paths.join().match(/places|rounds/g);
    }
    expect(await partsFor(sheetOf("fantasy-realms", [{}]))).toBeNull();
    expect(await partsFor(forest())).toEqual(["places"]);
    expect(await partsFor(sheetOf("comeback", [{}, {}]))).toEqual(["rounds"]);
  });
}
