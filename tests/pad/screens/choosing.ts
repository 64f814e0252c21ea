// Choices, numbers, and what is said about them.
import { expect, it } from "vitest";
import { addCards, cardRow, expectText, expectTotal, press, prompts } from "../browser.js";
import { sheetOf } from "../sheets.js";

export function choosing(web) {
  it("asks for a required choice, whose options follow an earlier one", async () => {
    const page = await web.open(sheetOf("guild", [{ cards: ["smith", "baker", "teacher"] }]));
    await page.getByLabel("teacher: pupil").selectOption("smith");
    await expectTotal(page, "–");
    await press(page, "Fill in: skill (teacher)");
    expect(await page.locator("select:focus option").allTextContents()).toEqual(["Choose…", "iron", "gold"]);
    await page.getByLabel("teacher: skill").selectOption("iron");
    await expectTotal(page, 7);
    await page.getByLabel("teacher: pupil").selectOption("baker");
    await expectTotal(page, "–");
    await press(page, "Best choices");
    await expectTotal(page, 17);
  });

  it("says that a choice is half made, and that one has been reset", async () => {
    const page = await web.open(
      sheetOf("guild", [
        { cards: ["dice", "smith", { id: "teacher", picks: { pupil: [1] }, choices: { skill: "gold" } }] },
      ]),
    );
    await page.getByLabel("dice: faces 1").selectOption({ label: "4" });
    await expectText(prompts(page), "Not counted until complete: faces (dice)");
    await page.getByLabel("dice: faces 2").selectOption({ label: "1" });
    await expectTotal(page, 5 + 2 + 10);
    await press(page, "Remove: smith");
    await expectText(prompts(page), /^Not counted: pupil \(teacher\)\. That choice is no longer possible\.$/);
  });

  it("copies from a neighbour, and from nobody further", async () => {
    const page = await web.open(sheetOf("guild", [{ cards: ["spy"] }, { cards: ["smith"] }, { cards: ["baker"] }, {}]));
    expect(await page.getByLabel("spy: Copies").locator("option").allTextContents()).toEqual(["Choose…", "smith"]);
    await press(page, "Best choices");
    await expectTotal(page, 2);
  });

  it("goes on answering while the best choices are sought, however long that takes", async () => {
    const page = await web.open(sheetOf("orchard", [{ cards: ["seed"] }]));
    await page
      .context()
      .route("**/*-optimiser.js", (route) =>
        route.fulfill({ contentType: "text/javascript", body: "onmessage = () => {};" }),
      );
    const [worker] = await Promise.all([page.waitForEvent("worker"), press(page, "Best choices")]);
    await page.getByLabel("Name").fill("Ana");
    await expectText(page.locator(".seats"), "Ana");
    await Promise.all([new Promise((resolve) => worker.on("close", resolve)), press(page, "Stop")]);
  });

  it("keeps a number when one out of range is typed over it, and undoes each tap alone", async () => {
    const page = await web.open(sheetOf("orchard", [{ cards: [{ id: "basket", counts: { constructor: 7 } }] }]));
    await page.locator(".stepper input").tap();
    await page.keyboard.type("14000");
    await page.getByLabel("Name").tap();
    await expectText(page.locator(".stepper [role=alert]"), "From 0 to 9999");
    await expectTotal(page, 7);
    for (let i = 0; i < 3; i++) await page.locator(".stepper .plus").click();
    await press(page, "Undo");
    await expectTotal(page, 9);
  });

  it("leads to the field that the prompt names", async () => {
    const page = await web.open(
      sheetOf("orchard", [{ cards: ["oak"] }, {}], { rounds: [{ zones: { market: [{ id: "basket" }] }, inputs: {} }] }),
    );
    await addCards(page, ["trader", "basket"]);
    await press(page, "Fill in: Pears picked (basket)");
    await page.keyboard.type("2");
    await press(page, "Fill in: years");
    expect(await page.locator(":focus").getAttribute("aria-label")).toBe("Player 1, years");
  });

  it("leads from Best choices to a value that they need, and from a broken requirement to its cards", async () => {
    const page = await web.open(sheetOf("orchard", [{ cards: ["seed", "basket"] }]));
    await page.locator(".best").click({ force: true });
    await expectText(page.locator(".toast"), /^Fill in: Pears picked \(basket\)$/);
    expect(await page.locator(":focus").getAttribute("aria-label")).toBe("basket: Pears picked");

    const on = (id) => ({ id, on: { host: 0, slot: "left" } });
    const cards = ["oak", on("lynx"), on("wolf")];
    const forest = await web.open(sheetOf("forest-shuffle", [{ cards }]), page.context());
    await prompts(forest).locator("button", { hasText: "(Oak)" }).click({ force: true });
    await expectText(forest.locator(".spot.culprit.lit"), /^Oak/);
  });

  it("removes one card on a double tap", async () => {
    const page = await web.open(sheetOf("orchard", [{ cards: ["stone", "stone", "stone"] }]));
    await page.getByRole("button", { name: "Remove: stone" }).first().dblclick();
    await expectTotal(page, 2);
    await page.locator(".toast").getByRole("button", { name: "Undo" }).click();
    await expectTotal(page, 3);
  });

  it("gives every amount a cause or a rule, and files a converted card under its new type", async () => {
    const cards = ["dragon", "king", { id: "book_of_changes", picks: { convert: [1] }, types: ["flood"] }];
    const page = await web.open(sheetOf("fantasy-realms", [{ cards }]));
    await expectText(cardRow(page, "Dragon"), /−40 Penalty .*Wizard/);
    await expectText(page.locator(".columns tbody tr"), /^Flood8\nBeast−10\nArtifact3\nTotal1$/);

    const quest = await web.open(sheetOf("faraway", [{ cards: ["region_57"] }]));
    await expectText(cardRow(quest, "57").locator(".reasons"), /^0 Not met: Thistles 0\/3 /);
  });
}
