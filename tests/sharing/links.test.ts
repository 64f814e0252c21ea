// One table on three phones, through a static host.
import { describe, expect, it } from "vitest";
import { addCards, expectAccessible, expectText, noBrowser, PHONE, press, useBrowser, visit } from "../pad/browser.js";
import { closeDialog, dialog, expectTotals, linkFrom, market, expectBalances } from "./phones.js";
import { rename, scanned, selectSeat, setStake, startTable } from "./phones.js";

describe.skipIf(noBrowser("the tests of sharing by link"))("sharing by link", () => {
  const web = useBrowser(() => ({ market }));
  const phone = () => web.device(PHONE);
  const sheetsOn = (page) =>
    page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(".sheet.")).length);

  async function guest(invitation, name, cards) {
    const page = await visit(await phone(), invitation);
    await press(page, `Sit as ${name}`);
    await addCards(page, cards);
    return page;
  }

  it("fills in one table, in any order and more than once, and counts it once on each phone", async () => {
    const ana = await startTable(await phone(), web.url, ["Ana", "Ben", "Cy"]);
    const fetched = () =>
      ana.evaluate(() =>
        performance
          .getEntriesByType("resource")
          .map(({ name }) => name)
          .join(),
      );
    expect(await fetched()).not.toContain("sharing");
    await setStake(ana, "5", "chips");
    expect(await fetched()).toContain("sharing");
    await press(ana, "Share");
    await press(ana, "Invite players");
    const invitation = await scanned(ana);
    await expectAccessible(ana);
    await closeDialog(ana);
    await addCards(ana, ["plum"]);

    const ben = await guest(invitation, "Ben", ["fig"]);
    const early = await linkFrom(ben, "Send my seat");
    await addCards(ben, ["kiwi"]);
    const late = await linkFrom(ben, "Send my seat");
    await selectSeat(ben, 0);
    expect(await ben.getByRole("button", { name: /^(Add cards|Add player|Finish game)$/ }).count()).toBe(0);

    // By keyboard, and with no network once the page is there.
    const cy = await visit(await phone(), invitation);
    await expectText(cy.locator(".table-bar"), "Take a seatStake: 5 chips");
    await cy.getByRole("button", { name: "Sit as Cy" }).focus();
    await expectAccessible(cy);
    await cy.context().setOffline(true);
    await cy.keyboard.press("Enter");
    await cy.locator("#add:focus").waitFor();
    await addCards(cy, ["fig", "fig"]);
    await press(cy, "Send my seat");
    const cys = await scanned(cy);
    await closeDialog(cy);
    await cy.context().setOffline(false);

    await ana.goto(late);
    await expectText(ana.getByRole("alert"), "Added to the table: Ben");
    await press(ana, "Share");
    await ana.getByLabel("Paste a link").fill(`Here you are: ${cys}.`);
    await ana.keyboard.press("Enter");
    await expectText(ana.getByRole("alert"), "Added to the table: Cy");
    const tab = await visit(ana.context(), early);
    await expectText(tab.getByRole("alert"), "nothing new");
    await tab.goto(invitation);
    await expectTotals([ana, tab], 100, 11, 2);
    expect(await sheetsOn(ana)).toBe(1);

    await press(ana, "Finish game");
    await expectText(ana.locator(".pot"), /Pot: 15 chips.*Ben owes Ana 5 chips.*Cy owes Ana 5 chips/);
    const result = await linkFrom(ana, "Share");
    for (const page of [ben, cy]) for (const link of [result, invitation, result]) await page.goto(link);
    await expectTotals([ana, ben, cy], 100, 11, 2);
    const debts = "^Ben owes Ana 5 chips\nCy owes Ana 5 chips\nBalance: Ana \\+10 chips\n.*\n.*";
    await expectBalances([ana], new RegExp(`${debts}$`));
    await expectBalances([ben, cy], new RegExp(`${debts}\nGames that their host may have corrected.*: 1$`));
  });

  it("seats two guests who took one seat that the host has edited, each with their own name and cards", async () => {
    const ana = await startTable(await phone(), web.url, ["Ana", ""]);
    const invitation = await linkFrom(ana, "Share", "Invite players");
    const [ben, cy] = [await guest(invitation, "Player 2", ["kiwi"]), await guest(invitation, "Player 2", ["plum"])];
    await Promise.all([rename(ben, "Ben"), rename(cy, "Cy"), selectSeat(ana, 1)]);
    await addCards(ana, ["fig"]);
    const reply = await linkFrom(ben, "Send my seat");
    await ana.goto(reply);
    await expectText(ana.getByRole("alert"), "Two versions: Ben");
    await ana.goto(await linkFrom(cy, "Send my seat"));
    await expectText(ana.getByRole("alert"), /^Without a seat: CyChoose\nTwo versions: BenChoose$/);

    await press(ana, "Choose");
    await expectText(ana.locator(".draft"), /^BenFrom a guest10kiwiUse this one\nBenEntered here1figUse this one$/i);
    await expectAccessible(ana);
    await press(ana.locator(".draft").first(), "Use this one");
    await cy.goto(await linkFrom(ana, "Invitation"));
    await expectText(cy.locator(".table-bar"), /You have no seat.*CyEntered hereplum/i);
    await press(ana, "Choose");
    await press(ana, "Give a new seat");
    await press(ana, "Finish game");
    await press(ana, "Confirm the rest as 0");
    await cy.goto(await linkFrom(ana, "Invitation"));
    for (const page of [ana, cy]) await expectText(page.locator(".finished"), /Cy: 100 · Ben: 10 · Ana: 0/);

    // A phone's camera may open a reply in another browser than the one that has the table.
    await cy.goto(reply);
    await expectText(cy.getByRole("alert"), /not started in this browser.*Copy link/);
    expect(await cy.locator("[role=alert] input").inputValue()).toBe(reply);
  });

  it("gives a guest whose seat was removed a new one under the same name", async () => {
    const ana = await startTable(await phone(), web.url, ["Ana", "Ben"]);
    const ben = await guest(await linkFrom(ana, "Share", "Invite players"), "Ben", ["kiwi"]);
    await selectSeat(ana, 1);
    await press(ana, "Remove: Ben");
    await ana.goto(await linkFrom(ben, "Send my seat"));
    await press(ana, "Choose");
    await press(ana, "Give a new seat");
    await expectText(ana.locator("nav.seats > div > button"), /^Ana 0\nBen 10$/);
  });

  it("says that a correction has not reached the host, shows how it differs, and names what balances leave out", async () => {
    const ana = await startTable(await phone(), web.url, ["Ana", "Ben", ""]);
    await setStake(ana, "5", "chips");
    const ben = await guest(await linkFrom(ana, "Share", "Invite players"), "Ben", ["fig", "seed"]);
    await ben.getByLabel("seed: size").selectOption({ label: "1" });
    await ana.goto(await linkFrom(ben, "Send my seat"));
    await expectTotals([ana], 0, 2, 0);
    await press(ana, "Finish game");
    await press(ana, "Confirm the rest as 0");
    await ben.getByLabel("seed: size").selectOption({ label: "3" });
    await expectBalances([ben], /^Left out, with no result on this device: Market \(.*\)$/);
    await ben.goto(await linkFrom(ana, "Invitation"));
    await expectText(ben.getByRole("alert"), "Two versions: Ben. The host may not have yours yet. Send it.");
    await ana.goto(await linkFrom(ben, "Send my seat"));
    await press(ana, "Choose");
    await expectText(dialog(ana).locator("mark"), /^seed \(1\)\nseed \(3\)$/i);
    await press(ana, "Use this one");
    await press(ana, "Finish game");

    // The correction comes with the next invitation, and a guest's New game makes no table of its own.
    await press(ben, "New game");
    await expectText(ben.getByRole("alert").first(), "The host starts the next game");
    await press(ana, "New game");
    await ben.goto(await linkFrom(ana, "Invitation"));
    await press(ben, "Sit as Ben");
    await expectBalances([ana, ben], /^Ana owes Ben 5 chips\nPlayer 3 \(.*\) owes Ben 5 chips\n.*Left out/s);
    await press(ben, "Saved games");
    await expectText(ben.locator(".saved"), "Ben 4");
  });

  it("lets an old copy hide nothing", async () => {
    const ana = await startTable(await phone(), web.url, ["Ana", "Ben"]);
    await addCards(ana, ["fig"]);
    await press(ana, "Share");
    await press(ana, "Send a copy");
    const copy = await scanned(ana, /#3\./);
    await closeDialog(ana);
    await addCards(ana, ["kiwi"]);
    await ana.goto(copy);
    await expectText(ana.getByRole("alert"), "another version");
    await expectTotals([ana], 11, 0);
    await press(ana, "Open it too");
    await expectTotals([ana], 1, 0);
    expect(await sheetsOn(ana)).toBe(2);
  });
});
