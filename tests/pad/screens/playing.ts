// Scoring hands and tables of cards.
import { expect, it } from "vitest";
import { hasShared, readJson, sharedCases, sharedPath } from "../../support/paths.js";
import { addCards, cardRow, expectText, expectTotal, PHONE, press, prompts, typeCards, visit } from "../browser.js";
import { writeIn } from "../keypad.js";
import { MARKUP } from "../orchard.js";
import { sheetOf } from "../sheets.js";

export function playing(web) {
  const open = (sheet, options = {}) => web.open(sheet, options);

  it("scores a Fantasy Realms hand with choices, and says why", async () => {
    const page = await visit(await web.device(PHONE), web.url, /^Fantasy Realms( fantasy-realms)?$/);
    await page.locator("#add").tap();
    for (const name of [/^King/, /^Wildfire/]) await page.locator(".tile").getByRole("button", { name }).tap();
    await expectText(page.locator("dialog .total b"), /^40$/);
    await typeCards(page, ["ISL", "doppelganger", "knig"]);
    await press(page, "Done");
    await expectText(cardRow(page, "King"), "Blanked by Wildfire");

    const island = page.getByLabel("Island: Clears");
    expect(await island.locator("option").allTextContents()).toEqual(["Choose…", "Wildfire", "Island"]);
    await island.selectOption("Wildfire");
    await expectTotal(page, 8 + 5 + 40 + 14 + 20);
    await expectText(cardRow(page, "Wildfire"), "Penalty cleared by Island");
    await expectText(cardRow(page, "King"), "+5 Knights");

    await press(page, "Best choices");
    await expectTotal(page, 8 + 10 + 40 + 14 + 20 + 20);
    await press(page, "Remove: Knights");
    expect(await page.getByLabel("Doppelgänger: Copies").inputValue()).toBe("-1");
    await page.locator(".top").getByRole("button", { name: "Undo" }).click();
    await expectTotal(page, 112);
  });

  it("scores an Everdell city with events, once its count is given", async () => {
    const page = await open(sheetOf("everdell", [{}]));
    await addCards(page, ["farm", "farm", "king", "architect"]);
    await expectTotal(page, "–");
    await press(page, "Fill in: Leftover resin and pebbles (Architect)");
    await page.keyboard.type("4");
    await expectTotal(page, 1 + 1 + 4 + 2 + 4);
    await addCards(page, ["harvest", "tax relief"], page.getByRole("button", { name: "Add: Events" }));
    await writeIn(page, "tokens", 1);
    await expectTotal(page, 12 + 3 + 3 + (1 + 2) + 1);
    await addCards(page, ["flying doctor"], page.getByRole("button", { name: "Add: Events" }));
    await expectText(prompts(page), "Scored as a solo game");
  });

  it("ranks a Sushi Go table with a tie-break, a draw and teams, and keeps the result", async () => {
    const page = await visit(await web.device(), web.url, "Sushi Go!");
    const ranking = page.locator(".standings .ranking li");
    await page.getByLabel("Name").fill("Ana");
    await addCards(page, ["squid", "wasabi"]);
    await page.getByLabel("Position: Wasabi").selectOption({ label: "1" });
    await expectTotal(page, 9);

    await page.locator(".seats").getByText("Player 2").click();
    await page.getByLabel("Name").fill("Bo");
    await page.locator("#add").click();
    await typeCards(page, ["tempura", "egg"]);
    await page.locator("dialog").getByRole("radio", { name: "2" }).check();
    await typeCards(page, ["tempura", "salmon"]);
    await press(page, "Done");
    await expectTotal(page, 3);
    await addCards(page, ["pudding"]);
    await addCards(page, ["squid", "squid"]);
    await expectText(ranking, /^1BoMost puddings: 19\n2AnaMost puddings: 09$/);
    await press(page, "Remove: Pudding");
    await expectText(ranking, /^1AnaDraw.*9\n1BoDraw.*9$/);

    await press(page, "Add player");
    await page.getByLabel("Team").fill("Nori");
    await addCards(page, ["single maki"]);
    await page.locator(".seats").getByText("Ana").click();
    await page.getByLabel("Team").fill("nori");
    await expectText(ranking, /^1noriAna 9 · Player 3 615\n2Bo9$/);
    await expectText(page.locator(".columns tr"), "Maki, round 1006");
    // A rule that nobody scores has no row.
    expect(await page.locator(".figures").textContent()).not.toMatch("Maki, round 2");

    await press(page, "Finish game");
    await press(page, "Confirm the rest as 0");
    await expectText(page.locator(".finished h2"), "Winner: nori");
    await press(page, "Saved games");
    await expectText(page.locator("dialog tbody tr"), /^Ana100\nBo010$/);
    await expectText(page.locator("dialog .ranking .points"), /^9\n9\n6$/);
  });

  it.skipIf(!hasShared).each(["everdell", "fantasy-realms"])("scores the catalog's own %s file", async (name) => {
    const plain = ({ hand: { cards, boxes = [] } }) =>
      boxes.length < 2 && cards.length >= 5 && cards.every((card) => typeof card === "string");
    const { hand, total } = sharedCases(`catalog-${name}`).find(plain);
    const { translations } = readJson(sharedPath(`catalog/${name.replace("-", "_")}.json`));
    const page = await open(sheetOf(`catalog-${name}`, [{}]), { locale: "es" });
    await addCards(
      page,
      hand.cards.map((id) => translations.cards[id].es),
    );
    await expectTotal(page, String(total).replace("-", "−"));
    expect(
      await page
        .locator(".card")
        .first()
        .evaluate((card) => card.style.boxShadow),
    ).toMatch(/10px 0px 0px inset/);
  });

  it("asks for what a half-entered hand lacks, in the player's language", async () => {
    const page = await open(sheetOf("orchard", [{ cards: ["basket", "trader", "oak", "fence"] }]), { locale: "ru-RU" });
    await press(page, "Добавить игрока");
    await expectText(page.locator(".standings"), "Ещё не заполнено: Игрок 1");
    await page.locator(".seats button").first().click();
    await expectText(prompts(page), "Укажите: Собрано груш (basket)");
    await press(page, "Больше: basket: Собрано груш");
    await expectText(prompts(page), "market: добавьте карты");
    await press(page, "Там пусто");
    await expectTotal(page, "–");
    await press(page, "Укажите: years");
    await page.keyboard.type("1");
    await expectText(page.getByRole("alert"), "От 5 до 99");
    await page.keyboard.type("2");
    await expectTotal(page, 13);
    await page.locator(".seats button").nth(1).click();
    await press(page, "Убрать: Игрок 2");
    await expectText(prompts(page), "Счёт зависит от других игроков");
  });

  it("shows broken requirements and cards that are not counted beside the total", async () => {
    const page = await open(sheetOf("orchard", [{ cards: [...Array(9).fill("apple"), "frost", "withdrawn"] }]));
    await expectTotal(page, 27);
    await expectText(prompts(page), /Not counted: frost, withdrawn\..*Check: small hand/);
    await press(page, "Orchard");
    await page.getByLabel("winter").check();
    await expectTotal(page, 77);
  });

  it("paints each view and theme as the layout says, and shows markup as text", async () => {
    const page = await open(sheetOf("orchard", [{ name: MARKUP, cards: ["apple", "__proto__"] }]));
    const styleOf = (locator, key) => locator.evaluate((element, name) => getComputedStyle(element)[name], key);
    const apple = cardRow(page, "Apple");
    expect(await styleOf(apple, "boxShadow")).toBe("rgb(17, 34, 51) 10px 0px 0px 0px inset");
    expect(await styleOf(apple, "backgroundImage")).toContain("rgb(128, 16, 16)");
    await page.emulateMedia({ colorScheme: "dark" });
    await expect.poll(() => styleOf(apple, "boxShadow")).toBe("rgba(170, 187, 204, 0.5) 0px -3px 0px 0px inset");

    await page.locator("#add").click();
    const tile = page.locator(".tile", { hasText: "Apple(7)" });
    expect(await styleOf(tile, "boxShadow")).toMatch(/^rgb\(0, 255, 0\) 0px 0px 0px 2px inset, rgba\(170/);
    expect(await styleOf(tile, "backgroundImage")).toBe("none");
    await expectText(page.locator("dialog h2"), MARKUP);
    await expectText(page.locator(".card .title"), MARKUP);
    expect(await page.locator("img").count()).toBe(0);
  });

  it("works by keyboard alone", async () => {
    const page = await open(sheetOf("orchard", [{}]));
    const focused = () => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
    async function tabTo(name, key = "Tab") {
      for (let i = 0; i < 40 && (await focused()) !== name; i++) await page.keyboard.press(key);
      expect(await focused()).toBe(name);
    }
    await tabTo("Add cards");
    await page.keyboard.press("Enter");
    await page.getByRole("searchbox").waitFor();
    await page.keyboard.type("stone\nseed\nwasp\nx");
    await page.keyboard.press("Escape");
    await expect.poll(() => page.getByRole("searchbox").inputValue()).toBe("");
    // The picker is modal, to the keys and to screen readers.
    expect(await page.getByRole("main").count()).toBe(0);
    for (const [key, name] of [
      ["Shift+Tab", "Close"],
      ["Shift+Tab", "Done"],
      ["Tab", "Close"],
    ]) {
      await page.keyboard.press(key);
      expect(await focused()).toBe(name);
    }
    await page.locator("#add").focus();
    expect(await focused()).toBe("Player 1 · Cards");
    await page.keyboard.press("Escape");
    await page.getByRole("main").waitFor();
    await expect.poll(focused).toBe("Add cards");
    await tabTo("Remove: wasp", "Shift+Tab");
    await page.keyboard.press("Space");
    await expect.poll(focused).toBe("Remove: seed");
    await tabTo("seed: size");
    await page.keyboard.press("End");
    await expectTotal(page, 4);
    await page.keyboard.press("Control+z");
    await expectTotal(page, 1);
    for (const button of ["Finish game", "Confirm the rest as 0"]) {
      await tabTo(button);
      await page.keyboard.press("Enter");
    }
    await expect.poll(focused).toMatch(/Player 1: 1Finished/);
  });
}
