// npx tsx tests/pad/measure.ts
// Prints the pad's size with each bundled game, and the time from a tap on a card until the new total is laid out.
import { writeLink } from "../../pad/storage/link.js";
import { loadGame } from "../support/compile.js";
import { bundledGame } from "../support/paths.js";
import { host, launch, newDevice, PHONE, siteOf, sizesOf, visit } from "./browser.js";
import { sheetOf } from "./sheets.js";

const TAPS = 100;
const TABLES = { "fantasy-realms": [6, 7], everdell: [4, 15], faraway: [6, 7], "sushi-go": [5, 20] };

/** A full table, of cards that need nothing typed. */
function deal(game, seats, size) {
  const deck = game
    .cardsInPlay()
    .filter(({ zones, counts, needs }) => zones.includes("cards") && counts.length + needs.zones.length === 0)
    .flatMap(({ id, inputs, unique, copies }) => Array(unique ? 1 : copies).fill({ id, inputs }));
  const cardOf = ({ id, inputs }) => ({ id, inputs: Object.fromEntries(inputs.map(({ name, min }) => [name, min])) });
  return Array.from({ length: seats }, (_, seat) => ({
    cards: deck
      .filter((_, i) => i % seats === seat)
      .slice(0, size)
      .map(cardOf),
  }));
}

/** Runs in the page: takes a held card back and adds it again, over and over. */
async function tap(taps) {
  const tile = document.querySelector(".tile.held");
  const times = [];
  const states = new Set();
  for (let i = 0; i < taps; i++) {
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    tile.querySelector(i % 2 ? "button" : "button:last-child").click();
    await Promise.resolve();
    document.body.getBoundingClientRect();
    states.add(document.querySelector("dialog .bar").textContent);
    times.push(performance.now() - start);
  }
  if (states.size !== 2 || [...states].some((text) => text.includes("–")))
    throw new Error(`The dialog showed ${[...states].join()}.`);
  return times.sort((a, b) => a - b);
}

const browser = await launch();
const rows = {};
for (const [name, [seats, size]] of Object.entries(TABLES)) {
  const hosted = await host(await siteOf({ [name]: bundledGame(name) }));
  const sheet = sheetOf(name, deal(await loadGame(bundledGame(name)), seats, size));
  const page = await visit(await newDevice(browser, PHONE), hosted.url + (await writeLink(sheet)));
  await page.locator("#add").click();
  const times = await page.evaluate(tap, TAPS);
  const at = (share) => Number(times[Math.floor(TAPS * share)].toFixed(1));
  rows[name] = { ...sizesOf(hosted.site), seats, "median ms": at(0.5), "p95 ms": at(0.95) };
  await page.close();
  hosted.close();
}
await browser.close();
console.table(rows);
