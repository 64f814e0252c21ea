// The sheet to write on: its keypad, its rounds and its columns.
import { expect, it } from "vitest";
import { addCards, expectAccessible, expectText, PHONE, press, prompts, visit } from "../browser.js";
import { entry, keyIn, nextKey } from "../keypad.js";
import { sheetOf } from "../sheets.js";

export const WRITTEN_GAMES = ["yahtzee", "skull-king", "score-sheet", "seven-wonders-duel", "wingspan"];

const totals = (page, ...each) =>
  expectText(page.locator(".seats b"), new RegExp(`^${each.join("\n").replaceAll("-", "−")}$`));
const step = (page) => page.locator(".bar > .primary");
const typed = (name, ...rounds) => rounds.map((value) => ({ inputs: { [name]: value } }));

/** Makes touches, and counts them. */
function finger(page) {
  const me = {
    touches: 0,
    tap: (locator) => locator.tap({ force: true }).then(() => me.touches++),
    async keyIn(...values) {
      for (const value of values) await keyIn(page, value, me.tap);
    },
  };
  return me;
}

/** What is wider than its place, or reaches past the screen. */
const overflowing = (page) =>
  page
    .locator("html, .bar, .button, .adder, .columns td, .columns .seats button, .entry, .notice")
    .evaluateAll((all) =>
      all
        .filter((one) => one.scrollWidth > one.clientWidth + 1 || one.getBoundingClientRect().right > innerWidth)
        .map((one) => one.textContent),
    );

export function writing(web) {
  const start = async (title) => visit(await web.device(PHONE), web.url, title);

  it("takes a Skyjo round of four in at most 20 touches, and ends the game without calling it early", async () => {
    const page = await start("Skyjo");
    const me = finger(page);
    await totals(page, 0, 0);
    for (let i = 0; i < 2; i++) await me.tap(page.locator(".adder"));
    await me.tap(entry(page, "Player 1", "Sum of the cards"));
    await me.keyIn(12);
    await totals(page, 12, 0, 0, 0);
    expect(await page.locator(".seats .icon, .leader").count()).toBe(0);
    await me.keyIn(-3, 25, 90);
    await expectText(page.locator(".seats button:has(.icon), .leader .who"), /^Player 2 −3\nPlayer 2$/);
    await expectText(prompts(page), /^$/);
    await me.tap(entry(page, "Player 1", "Ended the round"));
    await me.tap(step(page));
    await expectText(page.locator(".this-round"), "Round 2");
    await totals(page, 24, -3, 25, 90);
    expect(me.touches).toBeLessThanOrEqual(20);

    // The focus is in the new round, and a hardware keyboard goes on from there.
    await page.locator(".entry:focus").waitFor();
    await page.keyboard.type("1\n2\n3\n");
    await page.keyboard.press("Escape");
    await addCards(page, ["12"]);
    await expectText(page.locator(".ending"), /^This looks like the last round\. $/);
    await expectText(page.locator(".round td"), /1 25\n2 −1\n3 28\n12 102$/);
    await expectAccessible(page);
  });

  it("takes a Yahtzee column in at most 30 touches, with its points and subtotals", async () => {
    const page = await start("Yahtzee");
    const me = finger(page);
    await me.tap(entry(page, "Player 1", "Dice showing 1"));
    await me.keyIn(3, 3, 3, 3, 3, 3, 22, 17, "Yes", "Yes", "No", "Yes", 19, 1);
    await totals(page, 63 + 35 + 22 + 17 + 25 + 30 + 50 + 19 + 100);
    expect(me.touches).toBeLessThanOrEqual(30);
    await expectText(page.locator(".worked"), /^Upper section63\nBonus for 63 or more35$/);
    await expectText(entry(page, "Player 1", "Dice showing 6"), "3+18");
    const undo = await page.locator(".tool.undo").evaluate((button) => {
      const { x, y, width, height } = button.getBoundingClientRect();
      return {
        scrolled: scrollY > 100,
        inView: button.contains(document.elementFromPoint(x + width / 2, y + height / 2)),
      };
    });
    expect(undo).toEqual({ scrolled: true, inView: true });

    await entry(page, "Player 1", "Chance").tap();
    await page.keyboard.type("35\n");
    await expectText(page.locator(".refusal"), "From 0 to 30");
    await totals(page, 361);
    await page.keyboard.press("Backspace");
    await me.tap(nextKey(page));
    await expectText(prompts(page), "Five dice cannot add up");
    await page.keyboard.press("Control+z");
    await totals(page, 361);
    await me.tap(page.locator(".keyboard .down"));
    await me.tap(step(page));
    await press(page, "Edit");
    await expectText(page.locator(".notice"), "You are correcting the game of");
  });

  it("takes bids before tricks, shows them in past rounds, and keeps the setting for a rematch", async () => {
    const page = await web.open(sheetOf("skull-king", [{}, {}]));
    const me = finger(page);
    await me.tap(page.locator("label:has-text('Rascal')"));
    await me.tap(page.locator(".seats button").first());
    await page.locator(".naming input:focus").waitFor();
    await page.keyboard.type("Ana\nBo\n");
    await me.tap(entry(page, "Ana", "Bid"));
    await me.keyIn(1, 0);
    await totals(page, 0, 0);
    await me.keyIn(1, 0);
    // The bonuses are folded away, and asked for once.
    await me.tap(step(page));
    await press(page, "Ana: Black 14");
    await me.keyIn("Yes");
    await me.tap(page.locator(".keyboard .down"));
    await me.tap(step(page));
    await press(page, "Confirm the rest as 0");
    await expectText(page.locator(".round td"), /^30 1\/1\n10 0\/0\n– \n– $/);
    // The round that was begun outlasts a reload, empty as it is.
    await page.reload();
    await expectText(page.locator(".this-round"), "Round 2");
    // It is no part of the finished game, even when that is corrected.
    await press(page, "Finish game");
    await press(page, "Finish anyway");
    await page.reload();
    await press(page, "Edit");
    await expectText(page.locator(".this-round"), /^Round 1$/);
    await press(page, "New game");
    await totals(page, 0, 0);
    await expectText(page.locator(".shared-inputs label:has(:checked)"), "Rascal");
  });

  it("seats a late player, and takes the bids round the table from whoever begins", async () => {
    const played = (bid) => ({ rounds: [{ inputs: { bid, tricks: bid } }] });
    const page = await web.open(sheetOf("skull-king", [played(1), played(0), played(0)]));
    const me = finger(page);
    await step(page).tap();
    await press(page, "Confirm the rest as 0");
    await page.locator(".keyboard").waitFor();
    const name = page.locator(".naming .name input:focus");
    await page.locator(".adder").tap();
    await name.waitFor();
    await page.locator(".naming .bin").tap();
    await page.locator(".naming").waitFor({ state: "detached" });
    await page.locator(".adder").tap();
    expect((await name.boundingBox()).width).toBeGreaterThan(150);
    await page.keyboard.type("Dorothea\n");
    await expectText(page.locator(".ranking .who").last(), /^Dorothea$/);

    await entry(page, "Player 3", "Bid").tap();
    await me.keyIn(2, 1, 0, 1, 2);
    await expectText(page.locator("button.entry"), /^0\n1\n2\n1\n2\n*$/);

    // The dialog's styles have a panel of their own to pad, and leave the sheet as it is.
    const sheet = await page.locator(".paper table").boundingBox();
    await page.locator("h1 button").tap();
    const [panel, field] = await Promise.all(
      [".panel.inputs", ".panel.inputs .field"].map((part) => page.locator(part).first().boundingBox()),
    );
    expect(field.x - panel.x).toBeGreaterThan(8);
    expect((await page.locator(".paper table").boundingBox()).width).toBe(sheet.width);
  });

  it("lists blanks in the order of the rows, and calls no draw among those who have entered nothing", async () => {
    const page = await web.open(sheetOf("yahtzee", [{ inputs: { ones: 1 } }, { inputs: { twos: 1 } }, {}, {}]));
    await expectText(page.locator(".ranking .who"), /^Player 2\nPlayer 1\nPlayer 3\nPlayer 4$/);
    await step(page).tap();
    await expectText(page.locator(".doubts li > span"), /^Nothing is entered\.\nDice showing 1\nDice showing 2\n/);
  });

  it("adds the seats' inputs to their cards, and names the default that will count", async () => {
    const cards = ["acorn_woodpecker", "anhinga", "great_horned_owl"];
    const page = await web.open(sheetOf("wingspan", [{ cards }, { cards: ["barn_owl"] }]));
    await addCards(page, ["Falconer"], page.locator("[data-field=bonus_cards] .button"));
    await page.locator("button.entry").first().tap();
    // Four goals, eggs, cached food and tucked cards, each for both players.
    await page.keyboard.type([2, 2, 0, 3, 0, 0, 0, 0, 5, 1, 2, 0, 3, 0].join("\n"));
    await page.keyboard.press("Escape");
    await totals(page, 19 + 4 + 2 + 5 + 2 + 3, 5 + 2 + 5 + 1);
    await expectText(page.locator(".entries .sum td"), /^35\n13$/);
    await press(page, "Finish game");
    await expectText(page.locator(".doubts li"), /: Green/);
    await press(page, "Use the values listed, and 0 for the rest");
    await expectText(page.locator(".finished"), "Player 1: 35 · Player 2: 13");
  });

  it("lets a guest write in the own column alone", async () => {
    const sheet = sheetOf(
      "score-sheet",
      ["Ana", "Bo", "Cy"].map((name) => ({ name, rounds: typed("points", 1, 2, 3) })),
    );
    const page = await web.open(sheet);
    await page.evaluate(
      (only) => {
        const key = Object.keys(localStorage).find((name) => name.startsWith("tanteo.sheet."));
        const saved = JSON.parse(localStorage[key]);
        localStorage[key] = JSON.stringify({ ...saved, local: { ...saved.local, only } });
        dispatchEvent(new StorageEvent("storage"));
      },
      [sheet.seats[1].id],
    );
    await expectText(page.locator("button.entry"), /^1\n23\n36$/);
    await page.locator("button.entry").first().tap();
    // Next passes the other players, and the rounds that are done.
    await finger(page).keyIn(-40);
    await expectText(page.locator(".this-round:focus"), "Round 3");
    await totals(page, 6, -35, 6);
  });

  it("changes the sign of a shared number without the text keyboard", async () => {
    const page = await web.open(sheetOf("tricks", [{}, {}]));
    const field = page.locator(".stepper input");
    expect(await page.locator(".stepper .sign").isDisabled()).toBe(true);
    await field.fill("15");
    await press(page, "Change sign: wind");
    expect([await field.inputValue(), await field.getAttribute("inputmode")]).toEqual(["-15", "numeric"]);
  });

  it("names an outright win", async () => {
    const page = await web.open(
      sheetOf("seven-wonders-duel", [{ inputs: { blue: 9 } }, { inputs: { supremacy: "science" } }]),
    );
    await step(page).tap();
    await expectText(page.locator(".finished"), "Winner: Player 2Scientific supremacy");
    await expectText(page.locator(".bar .total"), /^Player 2 0$/);
  });

  it.each(["de", "ru"])("cuts no figure and no button at 360 pixels, with up to 16 seats, in %s", async (locale) => {
    const device = await web.device({ ...PHONE, locale });
    const seats = Array.from({ length: 16 }, (_, i) => ({ rounds: typed("points", -1000 * i, 83) }));
    const page = await web.open(sheetOf("score-sheet", seats), device);
    await totals(page, 83, -917, -1917, -2917);
    expect(await overflowing(page)).toEqual([]);
    await page.locator("button.entry").last().click();
    await page.keyboard.press("Enter");
    await totals(page, -3917, -4917, -5917, -6917);
    await page.locator(".pager .next").tap();
    await totals(page, -7917, -8917, -9917, -10917);

    const hands = Array.from({ length: 4 }, () => ({ rounds: [{ cards: ["ten"] }, { cards: ["ten"] }] }));
    const cards = await web.open(sheetOf("comeback", hands), device);
    await expectText(cards.locator(".figures .sum td"), /^20\n20\n20\n20$/);
    expect(await overflowing(cards)).toEqual([]);
  });
}
