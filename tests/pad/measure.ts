// npx tsx tests/pad/measure.ts [sizes | taps [GAME...]]
// Prints the first load of each bundled game and of the site of all, and the main thread's time for a tap at a full
// table: all of it, from the touch to the paint, the part that is script, style and layout, and what waits for a pause.
import { bundledGames } from "../../disk/package.js";
import { buildShell } from "../../pad/build/site.js";
import { bundledGame } from "../support/paths.js";
import { checked, launch, newDevice, PHONE, siteOf } from "./browser.js";
import { firstLoad, LONGEST } from "./sizes.js";
import { TABLES, tapsIn } from "./taps.js";

async function sizes(browser) {
  const games = Object.fromEntries(bundledGames().map((name) => [name, bundledGame(name)]));
  async function rowOf(site) {
    const { hosted, page, size } = await firstLoad(site, await newDevice(browser, { ...PHONE, ...LONGEST }));
    await page.close();
    hosted.close();
    return { "first load": size };
  }
  const rows = { "all together": await rowOf(await buildShell(checked(games), "static")) };
  for (const [name, game] of Object.entries(games)) rows[name] = await rowOf(await siteOf({ [name]: game }));
  console.table(rows);
}

async function taps(browser, names) {
  const rows = [];
  for (const name of names) rows.push(...(await tapsIn(browser, name)));
  console.table(Object.fromEntries(rows));
}

const [what, ...names] = process.argv.slice(2);
const browser = await launch();
if (what !== "taps") await sizes(browser);
if (what !== "sizes") await taps(browser, names.length > 0 ? names : Object.keys(TABLES));
await browser.close();
