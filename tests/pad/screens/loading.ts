// A first visit, before and after its first touch.
import { expect, it, onTestFinished } from "vitest";
import { bundledGames } from "../../../disk/package.js";
import { buildShell } from "../../../pad/build/site.js";
import { bundledGame } from "../../support/paths.js";
import { checked, expectText, expectTotal, PHONE, typeCards } from "../browser.js";
import { firstLoad, LONGEST } from "../sizes.js";

export function loading(web) {
  /** The site of these tests builds the same files for a game, under the same names. */
  async function untouched(names, options) {
    const shell = await buildShell(
      checked(Object.fromEntries(names.map((name) => [name, bundledGame(name)]))),
      "static",
    );
    const device = await web.device({ ...PHONE, ...options });
    const load = await firstLoad({ ...shell, make: web.hosted.site.make }, device);
    onTestFinished(load.hosted.close);
    return load;
  }

  /** The scorer does not come until the function that this gives is called. */
  async function slowly(name) {
    const { page } = await untouched([name]);
    let arrive;
    const arrived = new Promise((resolve) => (arrive = resolve));
    await page.route("**/*-scorer.js", (route) => arrived.then(() => route.continue()));
    return [page, arrive];
  }

  // Boards are the largest. The scorer decides how Kingdomino and Skyjo are laid out.
  it("fetches at most 64 KB until it is touched, and shows the blank sheet as it does with the rest", async () => {
    async function check(name, part) {
      const { page, size } = await untouched([name], LONGEST);
      expect(size, name).toBeLessThanOrEqual(64_000);
      expect(await page.locator(part).count(), name).toBeGreaterThan(0);
      const shown = () => page.locator(".top, nav.seats, .sheet, .bar").allTextContents();
      const before = await shown();
      await page.reload();
      await page.locator(".standings .ranking").waitFor();
      await expect.poll(shown, { message: name, timeout: 20_000 }).toEqual(before);
    }
    const parts = { "fantasy-realms": "#add", azul: ".cell", kingdomino: ".cell", skyjo: ".entry" };
    await Promise.all(Object.entries(parts).map(([name, part]) => check(name, part)));
    for (const names of [["cascadia"], bundledGames()])
      expect((await untouched(names, LONGEST)).size).toBeLessThanOrEqual(64_000);
  });

  it("loses no touch while the scorer is on its way, and shows no total meanwhile", async () => {
    const [[paper, arrive], [cards, arriveToo]] = await Promise.all([slowly("skyjo"), slowly("fantasy-realms")]);
    await paper.locator("button.entry").first().tap();
    for (const key of ["1", "2"]) await paper.locator(".keys button", { hasText: key }).tap();
    await paper.locator(".keyboard .primary").tap();
    await paper.locator(".keys button", { hasText: "7" }).tap();
    await paper.locator('.entry[aria-label="Player 2, Ended the round"]').tap();
    await paper.locator(".bar > .primary").tap();
    await expectText(paper.locator(".seats b").first(), /^–$/);
    arrive();
    await expectText(paper.locator(".seats b"), /^12\n7$/);
    await expectText(paper.locator(".this-round"), "Round 2");

    await cards.locator("#add").tap();
    arriveToo();
    await typeCards(cards, ["king"]);
    await expectTotal(cards, 8);
  });

  it("asks for a player's name at the very first touch", async () => {
    const { page } = await untouched(["skyjo"]);
    await page.locator("th.seats button").first().tap();
    await page.locator(".naming input:focus").waitFor();
  });

  it("says so if the scorer does not come, and keeps what was entered for the next load", async () => {
    const { page } = await untouched(["skyjo"]);
    await page.route("**/*-scorer.js", (route) => route.abort());
    await page.locator("button.entry").first().tap();
    for (const key of ["1", "2"]) await page.locator(".keys button", { hasText: key }).tap();
    await expectText(page.locator(".sheet"), /could not be loaded/);
    await expectText(page.locator(".seats b").first(), /^–$/);
    await page.unroute("**/*-scorer.js");
    await page.reload();
    await expectText(page.locator(".seats b").first(), /^12$/);
  });
}
