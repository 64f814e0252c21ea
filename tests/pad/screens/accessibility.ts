// What axe finds on each screen.
import { expect, it } from "vitest";
import { expectAccessible, PHONE, press } from "../browser.js";
import { sheetOf } from "../sheets.js";
import { forest, kingdom, skyjo } from "./places.js";

export function accessibility(web) {
  const screens = [
    ["light", PHONE],
    ["dark", {}],
  ];

  it.each(screens)("of a hand, its dialogs and its result, in the %s theme", async (colorScheme, screen) => {
    const seats = [
      { name: "Ana", cards: ["king", "knights", "island", "basilisk", "book_of_changes", "dark_queen"] },
      { cards: ["dragon", "forest"] },
      {},
    ];
    const page = await web.open(sheetOf("fantasy-realms", seats, { boxes: ["base", "cursed_hoard"] }), {
      colorScheme,
      ...screen,
    });
    async function auditDialog(opener, typed = "") {
      await page.locator(opener).click();
      await page.locator("dialog").waitFor();
      if (typed) await page.getByRole("searchbox").fill(typed);
      await expectAccessible(page);
      await press(page, "Close");
    }
    await expectAccessible(page);
    await auditDialog("#add", "dr");
    await press(page, "It is empty");
    await auditDialog(".standings .primary");
    await press(page, "Finish game");
    await press(page, "Confirm the rest as 0");
    await expectAccessible(page);
    for (const opener of ["h1 button", ".tool.history"]) await auditDialog(opener);
  });

  it.each(screens)("of boards, a tableau and rounds, in the %s theme", async (colorScheme, screen) => {
    const tiles = [
      { id: "forest_river", at: [0, 0], inputs: { turn: 1 } },
      { id: "fox", on: { host: 0, slot: "animal" } },
    ];
    const asking = sheetOf("forest-shuffle", [{ cards: ["oak", { id: "roe_deer", on: { host: 0, slot: "left" } }] }]);
    const visits = [
      [kingdom(), ".lines button >> nth=1"],
      [sheetOf("cascadia", [{ cards: tiles }]), '[data-at="0,0"]'],
      [sheetOf("castle-combo", [{ cards: [{ id: "inventor", at: [1, 1] }] }]), '[data-at="1,1"]'],
      [forest(), "[data-slot=top] >> nth=0"],
      [asking, "main .prompts button"],
      [skyjo([["plus_1"], ["zero"]], [Array(9).fill("plus_12"), ["zero"]]), ".round button >> nth=0"],
    ];
    const device = await web.device({ colorScheme, ...screen });
    for (const [sheet, control] of visits) {
      const page = await web.open(sheet, device);
      await page.locator(control).press("Enter");
      await expectAccessible(page);
      expect(await page.evaluate(() => document.activeElement !== document.body)).toBe(true);
      await page.close();
    }
  });
}
