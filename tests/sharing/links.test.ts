// One table on three phones, through a static host.
import { describe, expect, it } from "vitest";
import { addCards, expectAccessible, expectText, noBrowser, PHONE, press, useBrowser, visit } from "../pad/browser.js";
import { closeDialog, dialog, expectTotals, linkFrom, market, recordsOf } from "./phones.js";
import { scanned, selectSeat, setStake, startTable } from "./phones.js";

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
    await dialog(ana).waitFor();
    await expectAccessible(ana);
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
    await cy.getByRole("button", { name: "Sit as Cy" }).focus();
    await expectAccessible(cy);
    await cy.context().setOffline(true);
    await cy.keyboard.press("Enter");
    await cy.locator("#add:focus").waitFor();
    await addCards(cy, ["fig", "fig"]);
    await press(cy, "Send my seat");
    const cys = await scanned(cy);
    await expectAccessible(cy);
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
    for (const page of [ana, ben, cy]) {
      expect(await recordsOf(page)).toEqual(["Ana 1 0 0 +10 chips", "Ben 0 1 0 −5 chips", "Cy 0 1 0 −5 chips"]);
    }
    await expectAccessible(cy);
  });

  it("asks about two edits of one seat, and keeps both", async () => {
    const ana = await startTable(await phone(), web.url, ["Ana", "Ben"]);
    const ben = await guest(await linkFrom(ana, "Share", "Invite players"), "Ben", ["fig", "kiwi"]);
    await selectSeat(ana, 1);
    await addCards(ana, ["fig", "plum"]);
    const reply = await linkFrom(ben, "Send my seat");
    await ana.goto(reply);
    await expectText(ana.getByRole("alert"), "Two versions: Ben");
    await press(ana, "Choose");
    await expectText(dialog(ana).locator("mark"), /^(kiwi\nplum|plum\nkiwi)$/i);
    await expectAccessible(ana);
    await press(ana.locator(".draft", { hasText: "From a guest" }), "Use this one");
    await expectTotals([ana], 0, 11);
    await ana.reload();
    await press(ana, "Share");
    await press(ana, "Use this one");
    await expectTotals([ana], 0, 101);

    const stranger = await visit(await phone(), reply);
    await expectText(stranger.getByRole("alert"), "not in this browser");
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
