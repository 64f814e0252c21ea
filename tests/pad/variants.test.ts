// Games whose settings, values or outright wins change what the pad shows and asks.
import { describe, expect, it } from "vitest";
import { deckOf } from "../../pad/model/game.js";
import { isOneRound } from "../../pad/model/played.js";
import { unentered } from "../../pad/model/unentered.js";
import { loadGame } from "../support/compile.js";
import { bundledGame } from "../support/paths.js";
import { expectText, expectTotal, noBrowser, PHONE, press, useBrowser, visit } from "./browser.js";
import { areaFrom, dealOf, sheetOf } from "./sheets.js";

const small = (keys) => ({
  game: "Small",
  players: { min: 2, max: 4 },
  boxes: [{ name: "base", cards: [{ id: "coin", points: 1 }] }],
  ...keys,
});

function asked(game, seats) {
  const deal = dealOf(game, sheetOf("game", seats));
  return unentered(deal, deal.scores, 0, 0).map(({ owner, key }) => `${owner} ${key}`);
}

describe("a game is one round long", () => {
  const isOne = (game, sheet) => isOneRound(game, deckOf(game, []), sheet);

  it("if its settings say so, and the sheet has no other", async () => {
    const inputs = { long: { type: "boolean", per: "game", default: false } };
    const game = await loadGame(small({ inputs, rounds: { max: 3, until: "!long" } }));
    const coin = { cards: ["coin"] };
    expect(isOne(game, sheetOf("small", [coin]))).toBe(true);
    expect(isOne(game, sheetOf("small", [coin, coin]))).toBe(true);
    expect(isOne(game, sheetOf("small", [coin, coin], { rounds: [areaFrom({ inputs: { long: true } })] }))).toBe(false);
    expect(isOne(game, sheetOf("small", [{ rounds: [coin, coin] }, coin]))).toBe(false);
  });

  it("not because of what the seats hold", async () => {
    const game = await loadGame(small({ rounds: { until: "seats.some(s => s.total !== 1)" } }));
    expect(isOne(game, sheetOf("small", [{ cards: ["coin"] }, { cards: ["coin"] }]))).toBe(false);
    const race = await loadGame(small({ rounds: { until: "seats.some(s => s.total >= 1)" } }));
    expect(isOne(race, sheetOf("small", [{ cards: ["coin"] }, {}]))).toBe(false);
  });
});

describe("the pad does not ask", () => {
  it("for cards beside a value that stands in for them", async () => {
    const game = await loadGame(bundledGame("skyjo"));
    const typed = { inputs: { typed_sum: 9 } };
    expect(asked(game, [{ inputs: { typed_sum: 30, closed: true } }, typed])).toEqual([]);
    expect(asked(game, [{ inputs: { closed: true } }, typed])).toEqual(["0 cards", "0 typed_sum"]);
  });

  it("but does for cards of which one is too few", async () => {
    const keys = { inputs: { gold: { max: 9, default: 0 } }, rules: { purse: "gold" } };
    const game = await loadGame(small({ ...keys, requires: { pairs: "hand.length !== 1" } }));
    expect(asked(game, [{ inputs: { gold: 1 } }, { inputs: { gold: 2 } }])).toEqual(["0 cards", "1 cards"]);
  });

  it("for points after an outright win, unless they decide another place", async () => {
    const game = await loadGame(
      small({
        maxCards: 0,
        boxes: [{ name: "base", cards: [] }],
        inputs: { gold: { max: 9, default: 0 }, crown: { type: "boolean", default: false } },
        rules: { purse: "gold" },
        wins: { crowned: "crown" },
      }),
    );
    const [king, other] = [{ inputs: { crown: true } }, { inputs: { crown: false } }];
    expect(asked(game, [other, other])).toEqual(["0 gold", "1 gold"]);
    expect(asked(game, [king, other])).toEqual([]);
    expect(asked(game, [king, {}])).toEqual([]);
    expect(asked(game, [king, other, {}])).toEqual(["1 gold", "2 "]);
    expect(asked(game, [king, other, other])).toEqual(["1 gold", "2 gold"]);
  });
});

describe.skipIf(noBrowser("the tests of variants in a browser"))("on a phone", () => {
  const web = useBrowser(() =>
    Object.fromEntries(["kingdomino", "skull-king", "wizard", "azul"].map((name) => [name, bundledGame(name)])),
  );
  const start = async (title) => visit(await web.device(PHONE), web.url, title);
  const field = (page, name) => page.locator(`[data-field=${name}]`);

  it("a game shows its rounds only in the variant that has them", async () => {
    const page = await start("Kingdomino");
    await page.locator('[data-at="0,0"]').click();
    await page.locator(".seats button").nth(1).click();
    await page.locator('[data-at="0,0"]').click();
    await page.getByRole("checkbox", { name: "Dynasty" }).check();
    await expectText(page.locator(".rounds"), "Round 1Next round");
    await press(page, "Undo");
    await expectText(page.locator(".total"), "Total");
    expect(await page.locator("main").textContent()).not.toMatch(/round|game is over/i);
    await press(page, "Finish game");
    await expectText(page.locator(".finished"), "Draw");
  });

  it("a value that starts from the round's number can be changed, and the round's number cannot", async () => {
    const none = { inputs: { bid: 0, tricks: 0 } };
    const page = await web.open(sheetOf("skull-king", [{ rounds: [none, none] }, { rounds: [none, none] }]));
    await expectTotal(page, 10 + 20);
    await field(page, "dealt").locator("input").fill("1");
    await expectTotal(page, 10 + 10);
    const wizard = await start("Wizard");
    await field(wizard, "bid").waitFor();
    expect(await field(wizard, "round").count()).toBe(0);
  });

  it("the round in view stays whole", async () => {
    const tile = (y) => ({
      rounds: [0, 1].map((x) => ({ cards: [{ id: "tile", at: [x, y] }], inputs: { floor: 0 } })),
    });
    const page = await web.open(sheetOf("azul", [tile(0), tile(1)]));
    await press(page, "Next round");
    await page.locator('[data-at="2,0"]').click();
    await page.getByRole("button", { name: "Remove: Round 3" }).waitFor();
    const hidden = (round) => round.getBoundingClientRect().right - round.parentElement.getBoundingClientRect().right;
    await expect.poll(() => page.locator(".rounds [aria-current=true]").evaluate(hidden)).toBeLessThan(1);
  });
});
