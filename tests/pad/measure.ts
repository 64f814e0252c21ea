// npx tsx tests/pad/measure.ts [sizes|taps]
// Prints the first load of each bundled game and of the site of all, and the time from a tap until the new total is laid
// out at a full table.
// A picker for one slot shows that total and then closes. "closed" is the tap and the work of closing together.
import { bundledGames } from "../../disk/package.js";
import { buildShell } from "../../pad/build/site.js";
import { writeLink } from "../../pad/storage/link.js";
import { loadGame } from "../support/compile.js";
import { bundledGame } from "../support/paths.js";
import { checked, host, launch, newDevice, PHONE, siteOf, visit } from "./browser.js";
import { sheetOf } from "./sheets.js";
import { firstLoad, LONGEST } from "./sizes.js";

const TAPS = 60;
/** Seats, and cards for each. */
const TABLES = {
  "fantasy-realms": [6, 7],
  everdell: [4, 15],
  "sushi-go": [5, 20],
  "forest-shuffle": [5, 45],
  cascadia: [4, 43],
};

/** Cards that need nothing typed, each with the first value of its inputs. A game with slots gets hosts to fill. */
function deal({ game, cardsInPlay }, seats, size) {
  const deck = cardsInPlay(game.slots.length > 0 ? game.boxes : undefined)
    .filter(({ zones, counts, needs }) => zones.includes("cards") && counts.length + needs.zones.length === 0)
    .flatMap((info) => Array(info.unique ? 1 : (info.copies ?? 12)).fill(info));
  // One card for each slot is left for the tap.
  for (const { name } of game.slots)
    deck.splice(
      deck.findLastIndex(({ fits }) => fits.includes(name)),
      1,
    );
  const cardOf = ({ id, inputs }) => ({
    id,
    inputs: Object.fromEntries(inputs.map((input) => [input.name, input.min ?? input.options[0]])),
  });
  return Array.from({ length: seats }, (_, seat) => {
    const mine = deck.filter((_, i) => i % seats === seat);
    const hosts = mine
      .filter(({ fits }) => fits.length === 0)
      .slice(0, game.slots.length > 0 ? size / Math.max(1.8, game.slots.length) : size);
    const cards = hosts.map((info, i) => ({ ...cardOf(info), ...(game.grid && { at: [i % 5, Math.floor(i / 5)] }) }));
    for (const { name: slot } of game.slots) {
      for (const host of hosts.keys()) {
        const found = mine.findIndex(({ fits }) => fits.includes(slot));
        if (found >= 0 && cards.length < size) cards.push({ ...cardOf(mine.splice(found, 1)[0]), on: { host, slot } });
      }
    }
    return { cards };
  });
}

/** Runs in the page: adds a card and takes it back, over and over, and times the taps that add it. */
async function tap(taps) {
  const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const find = (selector) => document.querySelector(selector);
  const cards = () => JSON.stringify(Object.values(localStorage)).length;
  const [times, wholes] = [[], []];
  /** From the end of the frame that shows the total, until the page is laid out without the picker. */
  async function closing() {
    const start = await painted;
    while (find(".picker")) await new Promise((resolve) => setTimeout(resolve));
    document.body.getBoundingClientRect();
    return performance.now() - start;
  }
  let painted;
  const [board, tableau] = [find(".board"), find(".hosts")];
  if (!tableau) find(board ? ".palette input" : "#add").click();
  for (let i = 0; i < taps; i++) {
    if (tableau) find(".spot.vacant").click();
    await frame();
    const before = cards();
    painted = frame().then(() => performance.now());
    const start = performance.now();
    find(board ? ".cell:not(.vacant) + .vacant" : ".tile > [aria-disabled=false]:not([aria-pressed=true])").click();
    for (let turn = 0; turn < 5; turn++) await Promise.resolve();
    document.body.getBoundingClientRect();
    const took = performance.now() - start;
    const shown = (find("dialog .total b") ?? find(".total b")).textContent;
    times.push(took);
    if (cards() === before) throw new Error("The tap added nothing.");
    wholes.push(took + (tableau ? await closing() : 0));
    await frame();
    if (!find("dialog") && shown !== find(".total b").textContent) throw new Error("The total came late.");
    find("dialog:not(.picker)")?.close();
    dispatchEvent(new KeyboardEvent("keydown", { key: "z", ctrlKey: true }));
    await frame();
    if (find(".total b").textContent === "–") throw new Error("The table has no total.");
  }
  return [times, wholes].map((all) => all.sort((a, b) => a - b));
}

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

async function taps(browser) {
  const rows = {};
  for (const [name, [seats, size]] of Object.entries(TABLES)) {
    const hosted = await host(await siteOf({ [name]: bundledGame(name) }));
    const module = await loadGame(bundledGame(name));
    const hands = deal(module, seats, size);
    const sheet = sheetOf(name, hands, { boxes: module.game.slots.length > 0 ? module.game.boxes : ["base"] });
    const page = await visit(await newDevice(browser, PHONE), hosted.url + (await writeLink(sheet)));
    await page.waitForLoadState("networkidle");
    // tsx names functions through a helper that the page lacks.
    await page.evaluate("globalThis.__name = (named) => named");
    const [times, wholes] = await page.evaluate(tap, TAPS);
    const at = (all, share) => Number(all[Math.floor(TAPS * share)].toFixed(1));
    const cards = hands.flatMap((hand) => hand.cards).length;
    rows[name] = {
      seats,
      cards,
      "median ms": at(times, 0.5),
      "p95 ms": at(times, 0.95),
      "closed, median": at(wholes, 0.5),
      "closed, p95": at(wholes, 0.95),
    };
    await page.close();
    hosted.close();
  }
  console.table(rows);
}

const browser = await launch();
if (process.argv[2] !== "taps") await sizes(browser);
if (process.argv[2] !== "sizes") await taps(browser);
await browser.close();
