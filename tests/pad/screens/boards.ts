// Boards and tableaux, under a finger and by keyboard.
import { expect, it } from "vitest";
import * as cascadia from "../../../generated/cascadia/index.js";
import * as kingdomino from "../../../generated/kingdomino/index.js";
import { kingdomOf, landscape, realm } from "../boards.js";
import { expectText, expectTotal, PHONE, press } from "../browser.js";
import { brush, cell, fingerOn, paint } from "../finger.js";
import { keyIn } from "../keypad.js";
import { sheetOf } from "../sheets.js";

const LANDSCAPE = { ...PHONE, viewport: { width: 740, height: 360 } };
const on = (host, slot, id, inputs) => ({ id, on: { host, slot }, ...(inputs && { inputs }) });

/** The first seat's cards in the last round, as they are saved. */
const saved = (page) =>
  page.evaluate(() => {
    const sheet = JSON.parse(localStorage[Object.keys(localStorage).find((key) => key.startsWith("tanteo.sheet."))]);
    return sheet.seats[0].rounds.at(-1)?.zones.cards ?? [];
  });
const cellsWith = (page, selector) =>
  page.locator(`.cell${selector}`).evaluateAll((cells) => cells.map(({ dataset }) => dataset.at).join(" "));
const expectCells = (page, selector, cells) =>
  expect.poll(() => cellsWith(page, selector), { interval: 20 }).toBe(cells);

async function keys(page, ...names) {
  for (const name of names) await page.keyboard.press(name);
}

export function boards(web) {
  async function open(name, seats, device) {
    const page = await web.open(sheetOf(name, seats), device);
    await page.locator(".cell, .spot").first().waitFor();
    return [page, await fingerOn(page)];
  }

  it.each([
    ["a full Cascadia board", 65, "cascadia", landscape, 58, 2],
    ["a kingdom", 35, "kingdomino", realm, 38, 0],
  ])("takes %s in at most %d touches", async (_, most, name, entries, total, tokens) => {
    const [page, finger] = await open(name, [{}]);
    await paint(finger, { cascadia, kingdomino }[name], entries);
    if (tokens > 0) {
      // One swipe brings them into view.
      const box = page.locator('[data-field="nature_tokens"] > .entry');
      await box.evaluate((element) => element.scrollIntoView({ block: "center" }));
      finger.touches++;
      const tap = (locator) => locator.tap().then(() => finger.touches++);
      await tap(box);
      await keyIn(page, tokens, tap);
    }
    await expectTotal(page, total);

    expect(finger.touches).toBeLessThanOrEqual(most);
    const turns = (cards) => cards.map(({ id, turn, inputs }) => `${id} ${turn ?? inputs?.turn}`).sort();
    expect(turns((await saved(page)).filter(({ at }) => at))).toEqual(turns(entries));
  });

  it.each([
    ["upright", PHONE],
    ["on its side", LANDSCAPE],
  ])("keeps every cell under the finger, and uncovered, on a phone %s", async (_, device) => {
    const [page, finger] = await open("cascadia", [{}], device);
    const row = await Promise.all([-1, 0, 1, 2, 3].map((x) => finger.find(cell([x - 2, 3]))));
    await finger.touch(row[0]);
    await expectText(page.locator("main .prompts"), "solo");
    await page.getByTitle("Forest and river").check();
    const now = await Promise.all([-1, 0, 1, 2, 3].map((x) => finger.find(cell([x - 2, 3]))));
    // On its side, the page scrolls to a brush and leaves the board where it is.
    expect(now).toEqual(row);
    for (const point of [...row.slice(1), row[4], row[4]]) await finger.touch(point);
    await expectCells(page, ":not(.vacant)", "-3,3 -2,3 -1,3 0,3 1,3");
    expect((await saved(page)).at(-1).inputs).toEqual({ turn: 4 });

    // A second piece brings a second prompt.
    const dock = () => page.locator("main > .dock").boundingBox();
    const before = await dock();
    await finger.touch(cell([0, 0]));
    await expectText(page.locator("main .prompts"), "one piece");
    expect([await dock(), await finger.find(cell([1, 3]))]).toEqual([before, row[4]]);
  });

  it("zooms by a pinch or a button and pans, with no edit, and undoes a stroke whole", async () => {
    const [page, finger] = await open("kingdomino", [{}]);
    const width = async () => (await page.locator(cell([0, 0])).boundingBox()).width;
    const [[x, y], usual] = [await finger.find(cell([0, 0])), await width()];
    await finger.touch(brush("Castle"));
    for (const at of [0, 1]) await finger.touch(cell([at, 0]));
    await expectText(page.locator(".toast"), "Castle: moved here");
    await finger.touch(".toast button");
    await expectCells(page, ":not(.vacant)", "0,0");
    await finger.touch(".tool.undo");
    await finger.touch(brush("Lake"));
    await finger.touch(cell([-2, 0]), cell([1, 0]), cell([1, 2]));
    await expectCells(page, ":not(.vacant)", "-2,0 -1,0 0,0 1,0 1,1 1,2");
    await finger.touch(".tool.undo");
    await expectCells(page, ":not(.vacant)", "");

    await finger.pinch(
      [
        [x - 40, y],
        [x - 80, y],
      ],
      [
        [x + 40, y],
        [x + 80, y],
      ],
    );
    await expect.poll(width).toBeCloseTo(2 * usual, 0);
    await finger.touch(".zoom .minus");
    await expect.poll(width).toBeLessThan(1.6 * usual);
    await finger.touch(".zoom .fit");
    await expect.poll(width).toBeCloseTo(usual, 0);
    await finger.touch(brush("Look"));
    await finger.touch([x, y], [x + 60, y + 30]);
    await expect
      .poll(async () => (await finger.find(cell([0, 0]))).map(Math.round))
      .toEqual([x + 60, y + 30].map(Math.round));
    expect(await saved(page)).toEqual([]);
  });

  it("shows each area's points, and the setting that allows a larger kingdom", async () => {
    const [page, finger] = await open("kingdomino", [{ cards: kingdomOf("## l1 l0 w0 l1", "l0 w0 w1 w0") }, {}]);
    expect((await page.locator(".badge").allTextContents()).sort()).toEqual(["1", "2", "4"]);
    await page.locator(".lines button", { hasText: "Lakes" }).press("Enter");
    await expectCells(page, ":has(.lit)", "1,0 2,0 4,0 0,1");
    await expectText(page.locator(".badge"), /^2\n1\n0$/);
    await page.locator(cell([2, 0])).press("Enter");
    await expectCells(page, ":has(.lit)", "1,0 2,0");
    await expectText(page.locator(".caption"), /^Lakes: 2 · Squares\s2 · Crowns\s1$/);

    // The arrows lead past the edge of the frame, and the board follows.
    await page.locator(brush("Forest")).press("Space");
    await page.locator(cell([4, 0])).focus();
    await keys(page, "ArrowRight", "Space", "ArrowRight", "Enter", "ArrowRight", "Enter", "Delete");
    await expectText(page.locator(".caption"), "Allowed with: The Mighty Duel");
    await finger.touch(".remedy");
    await expectText(page.locator("main .prompts"), /^$/);
    expect((await saved(page)).slice(9).map(({ at }) => String(at))).toEqual(["5,0", "6,0"]);
  });

  it("never edits a board that is looked at, and moves a card with its values", async () => {
    const cards = [
      { id: "forest_river", at: [0, 0], inputs: { turn: 1 } },
      { id: "river", at: [1, 0] },
      on(0, "animal", "elk"),
      on(1, "animal", "elk"),
    ];
    const [page, finger] = await open("cascadia", [{ cards }]);
    await finger.touch(brush("Bear"));
    await page.locator(".lines button", { hasText: "Elk" }).press("Enter");
    await page.evaluate(() => scrollTo(0, 0));
    await finger.touch(cell([0, 0]));
    await expectText(page.locator(".caption"), /^Elk: 5$/);
    for (let i = 0; i < 4; i++) await finger.touch(cell([0, 0]));
    await finger.touch(cell([0, 0]), cell([1, 0]));
    expect(await saved(page)).toEqual(cards);

    await finger.touch(brush("Move"));
    await finger.touch(cell([0, 0]), cell([1, 1]));
    await expect.poll(() => saved(page)).toEqual(cards.with(0, { ...cards[0], at: [1, 1] }));
  });

  it("names both halves of a brush, in colours that are far apart", async () => {
    const [page] = await open("cascadia", [{}]);
    const halves = await page
      .locator(`${brush("Forest and wetland")} + .swatch > span`)
      .evaluateAll((all) =>
        all.map(({ textContent, style }) => [textContent, style.background.match(/\d+/g).map(Number)]),
      );
    const isGreen = ([red, green, blue]) => green > red && green > blue;
    expect(halves.map(([name, color]) => [name, isGreen(color)])).toEqual([
      ["Forest", true],
      ["Wetland", false],
    ]);
  });

  it("swaps two cards of a grid by keyboard, whatever else is entered meanwhile", async () => {
    const cards = [
      { id: "steward", at: [0, 0], inputs: { gold: 3 } },
      { id: "cardinal", at: [1, 0] },
    ];
    const [page] = await open("castle-combo", [{ cards }, {}], {});
    await page.locator(brush("Move")).press("Space");
    await page.locator(cell([0, 0])).focus();
    await keys(page, "Enter");
    await page.locator(".identity .name input").fill("Ana");
    await page.locator(cell([0, 0])).focus();
    await keys(page, "ArrowRight", "Enter");
    await expectText(page.locator(cell([1, 0])), /Steward.*: 3/);
    expect((await saved(page)).map(({ at }) => String(at))).toEqual(["1,0", "0,0"]);
  });

  it("shows a wall's colours and earlier tiles, and keeps it still as notices come and go", async () => {
    const tiles = (...xs) => ({ cards: xs.map((x) => ({ id: "tile", at: [x, 0] })) });
    const rounds = [tiles(0), tiles(1), tiles(2), tiles(3), {}];
    const others = { rounds: [...Array(4).fill({}), { inputs: { floor: 0 } }] };
    const [page, finger] = await open("azul", [{ rounds }, others, others]);
    await expectCells(page, ":has(.earlier)", "0,0 1,0 2,0 3,0");
    const colors = await page.locator(".earlier").evaluateAll((all) => all.map(({ style }) => style.background));
    expect(colors.slice(0, 3)).toEqual(["rgb(47, 127, 193)", "rgb(240, 180, 41)", "rgb(214, 64, 58)"]);

    const place = () => finger.find(cell([4, 0]));
    const [x, y] = await place();
    for (const [at, notice] of [
      [[0, 2], ""],
      [[4, 0], "last round|over"],
      [[4, 0], ""],
      [[0, 0], ""],
    ]) {
      await finger.touch(cell(at));
      await expectText(page.locator(".ending"), new RegExp(notice || "^$"));
      expect(await place()).toEqual([x, expect.closeTo(y, -0.3)]);
    }
    await expectCells(page, ".culprit", "0,0");
    await expectText(page.locator(".standings th"), /^Tile$/m);
  });

  it("gives the next card the values of the last, and does not say that a bounded board grows", async () => {
    const [page, finger] = await open("garden", [{}]);
    expect(await page.locator(".playfield").textContent()).not.toMatch(/grow/);
    await page.locator(".playfield > .field").getByText("3").tap();
    await finger.touch(cell([0, 0]), cell([1, 0]));
    await finger.touch(brush("pea"));
    await finger.touch(cell([4, 2]));
    await expectTotal(page, 3 + 3 + 30);
  });

  it("moves a dweller to another tree, makes a tree another species, and gives it to another player", async () => {
    const cards = ["oak", "birch", on(0, "top", "goshawk", { symbol: "silver_fir" }), on(1, "top", "tawny_owl")];
    const [page, finger] = await open("forest-shuffle", [
      { cards },
      { cards: ["beech", "linden", on(0, "top", "bullfinch")] },
    ]);
    const spot = (host, which) => `.host:nth-child(${host + 1}) .${which}`;
    await finger.touch(spot(0, "to-top"));
    await press(page, "Move");
    expect(await page.locator(".target").count()).toBe(1);
    await page.locator(spot(1, "to-top")).focus();
    const [, y] = await finger.find(spot(1, "to-top"));
    await keys(page, "Enter");
    await expectText(page.locator(spot(1, "to-top")), "Goshawk");
    expect((await finger.find(spot(1, "to-top")))[1]).toBeCloseTo(y, -0.3);

    await finger.touch(spot(1, "centre"));
    await press(page, "Change card");
    await page.locator(".tile .title", { hasText: "Linden" }).tap();
    await expect
      .poll(() => saved(page))
      .toEqual([
        { id: "oak" },
        { id: "linden" },
        on(1, "top", "goshawk", { symbol: "silver_fir" }),
        on(0, "top", "tawny_owl"),
      ]);

    await press(page, "Move elsewhere");
    await expectText(page.locator(".partners button"), /^Linden$/);
    await press(page, "Move here: Player 2");
    await expect.poll(() => saved(page)).toEqual([{ id: "oak" }, on(0, "top", "tawny_owl")]);
  });
}
