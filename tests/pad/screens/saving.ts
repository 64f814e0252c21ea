// That nothing a player entered is lost.
import { beforeAll, afterAll, expect, it } from "vitest";
import { readLink, writeLink } from "../../../pad/storage/link.js";
import { projectPath, readJson, readText } from "../../support/paths.js";
import { addCards, expectText, expectTotal, host, press, siteOf, visit } from "../browser.js";
import { guild, orchard } from "../orchard.js";
import { writeIn } from "../keypad.js";
import { sheetOf } from "../sheets.js";

const format1 = (name) => projectPath(`tests/pad/fixtures/format1-${name}.json`);
const format2 = (name) => projectPath(`tests/pad/fixtures/format2-${name}.json`);

const expectTotals = (page, totals) => expectText(page.locator(".seats b"), new RegExp(`^${totals.join("\n")}$`));

function fillStorage() {
  for (let size = 2 ** 22; size >= 1; size /= 2) {
    try {
      localStorage.setItem("filler", (localStorage.getItem("filler") ?? "") + "x".repeat(size));
    } catch {}
  }
}

export function saving(all) {
  // A site of one game opens on it.
  const web = { device: all.device };
  beforeAll(async () => void Object.assign(web, await host(await siteOf({ orchard }))));
  afterAll(() => web.close());
  const alerts = (page) => page.getByRole("alert");

  async function started(device) {
    const page = await visit(device ?? (await web.device()), web.url);
    await page.getByLabel("Name").fill("Ana");
    await addCards(page, ["apple", "seed"]);
    await page.getByLabel("seed: size").selectOption({ label: "2" });
    await expectTotal(page, 5);
    return page;
  }

  it("survives a reload, and two tabs keep in step", async () => {
    const one = await started();
    await one.reload();
    await expectTotal(one, 5);
    const two = await visit(one.context(), web.url);
    await addCards(two, ["stone"]);
    await expectTotal(one, 6);
    await addCards(one, ["apple"]);
    await expectTotal(two, 9);

    await press(two, "New game");
    await addCards(two, ["stone"]);
    await one.reload();
    await expectTotal(one, 9);
  });

  it("goes whole into a link, which opens beside a game in progress", async () => {
    const sender = await started();
    await press(sender, "Share");
    await press(sender, "Send a copy");
    await expect.poll(() => sender.getByLabel("Link", { exact: true }).inputValue()).toMatch(/#\d\./);
    const link = await sender.getByLabel("Link", { exact: true }).inputValue();

    const page = await visit(await web.device(), web.url);
    await page.getByLabel("Name").fill("Bo");
    await addCards(page, ["stone"]);
    await page.goto(link);
    await expectTotal(page, 5);
    expect(await page.getByLabel("Name").inputValue()).toBe("Ana");
    await expectText(alerts(page), "Your other game is under Saved games.");
    await addCards(page, ["apple"]);
    await page.reload();
    await expectTotal(page, 8);
    await press(page, "Saved games");
    await page.locator(".saved").getByText("Bo").click();
    await expectTotal(page, 1);
  });

  it("is untouched by links and records that cannot be opened", async () => {
    const page = await started();
    const link = await writeLink(sheetOf("chess", [{}]));
    for (const [fragment, message] of [
      [link.slice(0, -9), "This link is damaged"],
      [link, "not here: chess"],
      ["#99.abc", "needs a newer version"],
    ]) {
      await page.goto(web.url + fragment);
      await expectText(alerts(page), message);
    }
    await page.goto(`${web.url}#top`);
    await page.reload();
    await expectTotal(page, 5);
    expect(await alerts(page).count()).toBe(0);
    const odd = { "tanteo.sheet.cut": "{", "tanteo.sheet.next": '{"format":99}', "tanteo.settings": "7" };
    await page.evaluate((items) => void Object.assign(localStorage, items), odd);
    await page.reload();
    await expectText(alerts(page), /A saved game is damaged/);
    await expectText(alerts(page), /saved by a newer version/);
    await addCards(page, ["stone"]);
    await expectTotal(page, 6);
    expect(await page.evaluate(() => Object.fromEntries(Object.entries(localStorage)))).toMatchObject(odd);
  });

  it("survives a reload when storage is full", async () => {
    const page = await started();
    await page.evaluate(fillStorage);
    await addCards(page, ["stone"]);
    await expectText(alerts(page), "storage is full or blocked");
    await page.waitForURL(/#\d\./);
    await page.reload();
    await expectTotal(page, 6);
  });

  it("survives a reload when storage is blocked", async () => {
    const device = await web.device();
    await device.addInitScript(() => {
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("Blocked", "SecurityError");
        },
      });
    });
    const page = await started(device);
    await expectText(alerts(page), "storage is full or blocked");
    await expect
      .poll(async () => (await readLink(new URL(page.url()).hash)).seats[0].rounds[0].zones.cards[1].choices)
      .toBeDefined();
    await page.reload();
    await expectTotal(page, 5);
  });

  it("moves to another device by export and import", async () => {
    const device = await web.device({ timezoneId: "Pacific/Auckland" });
    await device.clock.setFixedTime("2027-03-01T23:00Z");
    const old = await started(device);
    await press(old, "Finish game");
    await press(old, "Confirm the rest as 0");
    await press(old, "Saved games");
    const [download] = await Promise.all([old.waitForEvent("download"), press(old.locator("dialog"), "Export")]);
    expect(download.suggestedFilename()).toBe("tanteo-2027-03-02.json");
    const exported = readText(await download.path());

    const page = await visit(await web.device(), web.url);
    await press(page, "Saved games");
    for (const [text, message] of [
      [exported.slice(0, -5), "This file is damaged"],
      [`\ufeff${exported}`, "Games added: 1. Orchard: 1."],
      [exported, "Games added: 0."],
    ]) {
      await page
        .locator("[type=file]")
        .setInputFiles({ name: "games.json", mimeType: "text/plain", buffer: Buffer.from(text) });
      await expectText(page.locator(".note"), message);
    }
    await expectText(page.locator("dialog .ranking"), /^1Ana.*52Player 2.*0$/);
    await page.locator(".saved").getByText("Ana").click();
    await press(page, "Edit");
    await addCards(page, ["stone"]);
    await expectTotal(page, 6);
  });

  it("opens the links and the storage of format 1 with the totals that they had", async () => {
    const device = await all.device();
    const page = await device.newPage();
    for (const { fragment, totals } of readJson(format1("links"))) {
      await page.goto(all.url + fragment);
      await expectTotals(page, totals);
    }
    await page.evaluate(
      (items) => [localStorage.clear(), void Object.assign(localStorage, items)],
      readJson(format1("storage")),
    );
    await page.reload();
    await expectText(page.locator(".card .title"), /^Region 12\nRegion 40\nRegion 7$/);
    await expectText(alerts(page), "An earlier version saved this game");
  });

  /** The fixtures were saved by a site at the root of its host. */
  async function holding(items) {
    const page = await (await all.device()).newPage();
    await page.goto(all.url);
    await page.locator(".games").waitFor();
    const site = new URL(all.url).pathname;
    for (const [key, text] of Object.entries(items)) {
      const moved = text.replace('"site":"/"', `"site":"${site}"`);
      await page.evaluate((item) => localStorage.setItem(...item), [key, moved]);
    }
    return page;
  }

  async function reopen(page, record) {
    await page.evaluate((open) => history.replaceState({ open }, ""), record);
    await page.reload();
  }

  it("opens the links and the storage of format 2 with the totals that they had", async () => {
    const [linked, stored] = [await holding({}), await holding(readJson(format2("storage")))];
    for (const { about, fragment, record, totals, exceeds = false } of readJson(format2("links"))) {
      await linked.goto(all.url + fragment);
      await reopen(stored, record);
      for (const page of [linked, stored]) {
        await expectText(page.locator("h1"), about.split(":")[0]);
        await expectTotals(page, totals);
        const text = await page.locator("main").textContent();
        expect(text, about).not.toMatch(/Not counted|These are the saved totals/);
        if (exceeds) await expectText(alerts(page), /Too many copies|too many cards/);
        else expect(text, about).not.toMatch(/Too many copies|too many cards|From 0 to/);
      }
    }
  });

  it("shows a value beyond its new bounds, and takes no other", async () => {
    const page = await holding(readJson(format2("storage")));
    await reopen(page, readJson(format2("links")).at(-1).record);
    const victories = page.locator("[data-field=victories] > .entry");
    await expectText(alerts(page), "= 28. From 0 to 18");
    await writeIn(page, "victories", 19);
    await expectText(victories, /^28$/);
    await writeIn(page, "victories", 18);
    await expectTotal(page, 26);
    expect(await alerts(page).allTextContents()).not.toContainEqual(expect.stringContaining("From 0 to 18"));
  });

  it("lists a corrected game once after an older export is imported", async () => {
    const page = await holding(readJson(format2("storage")));
    await reopen(page, readJson(format2("links"))[1].record);
    await press(page, "Saved games");
    await page.locator("[type=file]").setInputFiles(format2("older-export"));
    await expectText(page.locator(".note"), "Games added: 0. Other versions: 1.");
    const listed = page.locator(".saved li:visible b");
    await expectText(listed, /^45\n6$/);
    await page.locator(".versions summary").click();
    await expectText(listed, /^45\n6\n6\n3$/);
  });

  it("keeps its games when only the title is edited, and when the rules then change too", async () => {
    const hosted = await all.publish({ orchard });
    const page = await visit(await all.device(), hosted.url);
    await addCards(page, ["apple"]);
    const grove = { ...orchard, game: "Grove" };
    for (const [game, total, notice] of [
      [grove, 3, /^$/],
      [{ ...grove, rules: { gift: "10" } }, 13, "The rules have changed"],
    ]) {
      hosted.site = await siteOf({ orchard: game });
      await page.reload();
      await expectTotal(page, total);
      await expectText(alerts(page), notice);
    }
  });

  it("moves games only to a game that knows their cards, and back again after a reload", async () => {
    const hosted = await all.publish({ copy: { ...orchard, rules: { gift: "10" } } });
    const page = await visit(await all.device(), hosted.url);
    await addCards(page, ["apple"]);
    async function publish(games) {
      hosted.site = games ? await siteOf(games) : hosted.site;
      await page.reload();
      await press(page, "Saved games");
    }
    await publish({ guild });
    await expectText(page.locator(".others"), /^Orchard \(.*copy\)Saved games: 1$/);
    await publish({ orchard });
    expect(await page.locator(".saved li").count()).toBe(0);
    await press(page, "Move to Orchard");
    await publish();
    await expectText(page.locator(".saved li"), "Player 1");
    await press(page, "Move back");
    await expectText(page.locator(".saved li"), /^$/);
    await publish({ copy: { ...orchard, rules: { gift: "10" } } });
    await page.locator(".saved button").first().click();
    await expectTotal(page, 13);
  });

  it("goes on with a table that format 2 shared", async () => {
    const { invitation, invited, reply, replied, guest } = readJson(format2("table"));
    const host = await holding(readJson(format2("storage")));
    await host.goto(all.url + reply);
    await expectText(alerts(host), "Added to the table: Blue");
    await expectTotals(host, replied);

    const newcomer = await visit(await all.device(), all.url + invitation);
    await expectTotals(newcomer, invited);
    await press(newcomer, "Sit as Blue");

    const seated = await holding(guest);
    await seated.reload();
    await expectTotals(seated, replied);
    await press(seated, "Send my seat");
  });

  it("says under which games an import went, and when it could not be saved", async () => {
    const page = await started();
    await page.evaluate(fillStorage);
    await press(page, "Saved games");
    await page.locator("[type=file]").setInputFiles(format1("export"));
    await expectText(
      page.locator(".note"),
      /^Not saved, since storage is full or blocked: 4\..* everdell: 1\..*not on this site/,
    );
    await expectText(page.locator(".others"), "sushi-go");
  });
}
