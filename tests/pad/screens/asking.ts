// No result is recorded from what nobody entered, and no round changes as players come and go.
import { expect, it } from "vitest";
import { addCards, expectAccessible, expectText, expectTotal, press } from "../browser.js";
import { entry } from "../keypad.js";
import { sheetOf } from "../sheets.js";

export function asking(web) {
  const doubts = (page) => page.locator(".doubts li");
  const totals = (page, ...each) => expectText(page.locator(".seats b"), new RegExp(`^${each.join("\n")}$`));
  const radio = (page, group, name) =>
    page.getByRole("radiogroup", { name: group }).getByRole("radio", { name, exact: true });
  const hand = (id, closed) => ({ cards: [id], inputs: closed ? { closed } : {} });

  it("asks for the gold on a purse, leads to it, and does not ask again for what was confirmed", async () => {
    const cards = ["steward", "vicar"].map((id, x) => ({ id, at: [x, 0] }));
    const page = await web.open(sheetOf("castle-combo", [{ name: "Ana", cards, inputs: { keys: 1 } }]));
    await press(page, "Finish game");
    await expectText(doubts(page), /\(Steward\)Ana\n.*\(Vicar\)Ana$/);
    await expectAccessible(page);
    await press(page, /^Ana: .*Steward/);
    await expect.poll(() => page.locator("[data-field$=gold]:focus-within").count()).toBe(1);
    await radio(page, "Steward", "3").tap();
    await press(page, "Finish game");
    await press(page, "Confirm the rest as 0");
    await expectText(page.locator(".finished h2"), "Ana: 7");
    await press(page, "Edit");
    await press(page, "Finish game");
    await expectText(page.locator(".finished h2"), "Ana: 7");
  });

  it("leads to a value of a card that lies in a slot", async () => {
    const page = await web.open(sheetOf("aviary", [{ cards: ["tree", { id: "owl", on: { host: 0, slot: "top" } }] }]));
    await press(page, "Finish game");
    await press(page, /^Player 1: eggs \(owl/);
    await radio(page.locator("dialog"), "owl: eggs", "2").tap();
    await expectTotal(page, 2);
  });

  it("asks for an open choice, unless the best choices left it so", async () => {
    const page = await web.open(sheetOf("guild", [{ cards: ["spy"] }, { cards: ["smith"] }]));
    await press(page, "Finish game");
    await expectText(doubts(page), /^Copies \(spy\)Player 1$/);

    const idle = await web.open(sheetOf("orchard", [{ cards: ["graft", "stone"] }]));
    await press(idle, "Best choices");
    await expectText(idle.locator(".toast"), "No other choices score better");
    await press(idle, "Finish game");
    await idle.locator(".finished").waitFor();
  });

  it("asks for a missing player and a missing closer before the next round, and for nothing else", async () => {
    const page = await web.open(sheetOf("skyjo", [{ name: "Ana", inputs: { typed_sum: 3 } }, { name: "Bo" }]));
    await press(page, "Next round");
    await press(page, "Bo: Nothing is entered.");
    await addCards(page, ["12", "-2"]);
    await press(page, "Next round");
    await expectText(doubts(page), /^Check: Nobody ended the roundAnaBo\nEnded the roundBo$/);
    await press(page, "Ana: Check: Nobody ended the round");
    await page.locator("[data-field=closed]:focus-within").waitFor();
    await entry(page, "Bo", "Ended the round").tap();
    await press(page, "Next round");
    await expectText(page.locator(".this-round:focus"), "Round 2");
    await totals(page, 3, 20);
  });

  it("keeps the rounds that were played as a player joins and another leaves", async () => {
    const page = await web.open(
      sheetOf("skyjo", [
        { name: "Ana", rounds: [hand("plus_9"), hand("plus_1", true)] },
        { name: "Bo", rounds: [hand("plus_2", true), hand("plus_3")] },
        { name: "Cy", rounds: [hand("plus_7")] },
      ]),
    );
    await press(page, "Next round");
    await press(page, "Confirm the rest as 0");
    await press(page, "Round 2");
    await press(page, "Add player");
    await totals(page, 11, 5, 7, 0);
    await press(page, "Round 3");
    await addCards(page, ["12"]);
    await page.locator(".seats").getByText("Cy").tap();
    await press(page, "Remove: Cy");
    await expectText(page.locator(".presence"), "Not playing this round");
    await totals(page, 11, 5, 7, 12);
    await page.locator(".seats").getByText("Bo").tap();
    await press(page, "Sit this round out");
    await expectText(
      page.locator(".ranking li"),
      /^1Ana11\n2Player 412\n3BoNot playing this round5\n4CyNot playing this round7$/,
    );
  });

  it("says so when a correction ends the game before a later round", async () => {
    const page = await web.open(
      sheetOf("skyjo", [{ rounds: [{ inputs: { typed_sum: 108 } }, hand("zero")] }, hand("zero")]),
    );
    await expectText(page.locator("main .prompts"), "The game ended before this round");
    await press(page, "Remove: Round 2");
    await totals(page, 108, 0);
  });

  it("asks nothing again when a game that ended early is corrected, even in another language", async () => {
    const page = await web.open(sheetOf("skyjo", [hand("plus_2"), hand("plus_5")]));
    await press(page, "Finish game");
    await expectText(doubts(page), /Nobody ended the round.*\n.*not over yet/);
    await press(page, "Confirm the rest as 0");
    await press(page, "Edit");
    await press(page, "Skyjo");
    await page.getByRole("combobox", { name: "Language" }).selectOption({ label: "Español" });
    await page.keyboard.press("Escape");
    await page.locator(".standings .actions .primary").click();
    await page.locator(".finished").waitFor();
  });

  it("says that too few players keep a game from being finished", async () => {
    const page = await web.open(sheetOf("orchard", [{ cards: ["fence"] }]));
    await press(page, "Finish game");
    await expectText(doubts(page), "This game is for 2 to 4 players.");
  });

  it("keeps a choice that the earlier rounds make the best", async () => {
    const rounds = [{ cards: ["ten"] }, { cards: [{ id: "bet", choices: { on: "past" } }] }];
    const page = await web.open(sheetOf("comeback", [{ rounds }, {}]));
    await press(page, "Best choices");
    await expectText(page.locator(".toast"), "No other choices score better");
    await expectTotal(page, 20);
    await press(page, "Next round");
    await press(page, "Confirm the rest as 0");
    await expectText(page.locator(".this-round:focus"), "Round 3");
    await expectText(page.locator(".by-round td"), /^10 \n– \n20 30\n0 0\n– \n– $/);
  });
}
