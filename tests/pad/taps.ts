// What a tap costs at a full table.
import { setTimeout as sleep } from "node:timers/promises";
import { idOf } from "../../pad/build/modules.js";
import { writeLink } from "../../pad/storage/link.js";
import { loadGame } from "../support/compile.js";
import { bundledGame } from "../support/paths.js";
import { checked, host, newDevice, PHONE, siteOf, visit } from "./browser.js";
import { fingerOn } from "./finger.js";
import { sheetOf } from "./sheets.js";

/** A table is full only after hundreds of taps, so the first few, which run cold code, are reported apart. */
const WARM_UP = 20;
const TAPS = 100;
/** How long the page has to show what a tap did, and then for what it puts off until a pause. */
const [SHOWN_MS, PAUSE_MS] = [50, 250];
/** Seats, and cards for each. */
export const TABLES = { "fantasy-realms": [6, 6], "forest-shuffle": [5, 45], cascadia: [4, 41] };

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
      // The last host of a tableau stays bare.
      for (const host of hosts.slice(0, game.grid ? undefined : -1).keys()) {
        const found = mine.findIndex(({ fits }) => fits.includes(slot));
        if (found >= 0 && cards.length < size) cards.push({ ...cardOf(mine.splice(found, 1)[0]), on: { host, slot } });
      }
    }
    return { cards };
  });
}

/** Runs in the page. Brings the first of these that nothing covers into view, and gives its middle. */
async function aim(selector) {
  for (const element of document.querySelectorAll(selector)) {
    for (const scrolls of [false, true]) {
      if (scrolls) element.scrollIntoView({ block: "center" });
      await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(resolve))));
      const { x, y, width, height } = element.getBoundingClientRect();
      const middle = [x + width / 2, y + height / 2];
      if (element.contains(document.elementFromPoint(...middle))) return middle;
    }
  }
  throw new Error(`There is no ${selector} to tap.`);
}

/** Gives a function that taps with a finger, and says how much processor time the page's main thread then took. */
async function timerOn(page) {
  const [finger, session] = [await fingerOn(page), await page.context().newCDPSession(page)];
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  async function clocks() {
    const { metrics } = await session.send("Performance.getMetrics");
    const ms = (name) => 1000 * metrics.find((metric) => metric.name === `${name}Duration`).value;
    return { all: ms("Task") - ms("DevToolsCommand"), laidOut: ms("Script") + ms("RecalcStyle") + ms("Layout") };
  }
  return async (selector) => {
    const point = await page.evaluate(aim, selector);
    const before = await clocks();
    await finger.touch(point);
    await sleep(SHOWN_MS);
    const after = await clocks();
    await sleep(PAUSE_MS);
    const later = (await clocks()).all - after.all;
    return { all: after.all - before.all, laidOut: after.laidOut - before.laidOut, later };
  };
}

/** Adds a card and takes it back, over and over. Gives the times of each kind of tap. */
async function play(page, { grid, slots }) {
  const tap = await timerOn(page);
  const saved = () => page.evaluate(() => Object.values(localStorage).join().length);
  const free = ".tile > [aria-disabled=false]:not([aria-pressed=true])";
  const times = {};
  if (grid) await tap(".palette input");
  for (let i = 0; i < WARM_UP + TAPS; i++) {
    const note = (kind, time) => (times[kind] ??= []).push(time);
    const before = await saved();
    if (grid) note("paint a cell", await tap(".cell:not(.vacant) + .vacant"));
    else if (slots.length > 0) {
      note("open a slot's picker", await tap(`.host:last-child [data-slot="${slots[i % slots.length].name}"]`));
      note("pick, which closes it", await tap(free));
      if (await page.evaluate(() => !!document.querySelector(".picker"))) throw new Error("The picker is still open.");
    } else {
      note("open the picker", await tap("#add"));
      note("pick", await tap(free));
    }
    if ((await saved()) === before) throw new Error("The tap added nothing.");
    const total = await page.evaluate(() => {
      const shown = document.querySelector("main .total b").textContent;
      document.querySelector("dialog")?.close();
      dispatchEvent(new KeyboardEvent("keydown", { key: "z", ctrlKey: true }));
      return shown;
    });
    if (!/\d/.test(total)) throw new Error("The table has no total.");
    // What the undo puts off must not fall into the next tap.
    await sleep(PAUSE_MS);
  }
  return times;
}

function summary(times) {
  const at = (key, share) => {
    const sorted = times
      .slice(WARM_UP)
      .map((time) => time[key])
      .sort((a, b) => a - b);
    return Number(sorted[Math.ceil(TAPS * share) - 1].toFixed(1));
  };
  return {
    first: Number(times[0].all.toFixed(1)),
    median: at("all", 0.5),
    p95: at("all", 0.95),
    "script to layout": at("laidOut", 0.5),
    "its p95": at("laidOut", 0.95),
    "in the pause": at("later", 0.5),
  };
}

/** A row for each kind of tap in this game, in milliseconds. */
export async function tapsIn(browser, name) {
  const games = { [name]: bundledGame(name) };
  const [hosted, module] = [await host(await siteOf(games)), await loadGame(games[name])];
  const boxes = module.game.slots.length > 0 ? module.game.boxes : ["base"];
  const sheet = {
    ...sheetOf(name, deal(module, ...TABLES[name]), { boxes }),
    game: idOf(name, checked(games).get(name)),
  };
  const page = await visit(await newDevice(browser, PHONE), hosted.url + (await writeLink(sheet)));
  await page.waitForLoadState("networkidle");
  // tsx names functions through a helper that the page lacks.
  await page.evaluate("globalThis.__name = (named) => named");
  const times = await play(page, module.game);
  await page.close();
  hosted.close();
  return Object.entries(times).map(([kind, all]) => [`${name}: ${kind}`, summary(all)]);
}
