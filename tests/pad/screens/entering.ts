// Whole games typed in through the screens of a small phone, as a player would, must give their known totals.
import { expect, it } from "vitest";
import { compile } from "../../../compiler/compile.js";
import { loadFiles, loadGame, sourceOf } from "../../support/compile.js";
import { bundledGame, hasShared, projectPath, readJson, sharedCases } from "../../support/paths.js";
import { expectText, press, typeCards } from "../browser.js";
import { writeIn } from "../keypad.js";
import { sheetOf } from "../sheets.js";

export const SHAPED_GAMES = ["forest-shuffle", "castle-combo", "seven-wonders", "skyjo", "marvel-remix"];

const entryOf = (card) => (typeof card === "string" ? { id: card } : card);
const handOf = (hand) => (Array.isArray(hand) ? { cards: hand } : hand);
const radio = (scope, name) => scope.getByRole("radio", { name, exact: true });

/** Counts the taps that it makes. */
function player(page, module) {
  const { game, cardName, cardInfo, translate } = module;
  const me = { taps: 0, enter };
  const tap = (locator) => locator.tap().then(() => me.taps++);
  const tile = (id) =>
    page.locator(".tile > button:first-child", { has: page.getByText(cardName(id), { exact: true }) });
  const inputsOf = (entry) => cardInfo(entry.id).inputs.filter(({ name }) => name in entry);

  async function give(scope, label, value) {
    if (typeof value === "boolean")
      return tap(radio(scope.getByRole("radiogroup", { name: label }), value ? "Yes" : "No"));
    const field = scope.getByLabel(label, { exact: true });
    if (typeof value === "number" && (await field.evaluate((element) => element.tagName === "INPUT")))
      return field.fill(String(value));
    await tap(radio(field, typeof value === "string" ? translate(value) : String(value)));
  }

  async function list(cards, opener = page.locator("#add")) {
    await tap(opener);
    await typeCards(
      page,
      cards.map((card) => cardName(entryOf(card).id)),
    );
    me.taps += cards.length;
    await tap(page.locator("dialog .primary"));
  }

  async function tableau(cards) {
    const hosts = cards.map(entryOf);
    await list(hosts);
    const laid = [...hosts];
    for (const [i, host] of hosts.entries()) {
      for (const { name } of game.slots) {
        for (const [nth, entry] of (host[name] ?? []).map(entryOf).entries()) {
          const spot = page.locator(".host").nth(i).locator(`[data-slot=${name}]`);
          if (nth === 0 || (await spot.getAttribute("aria-expanded")) === "false") await tap(spot);
          if (nth > 0) await tap(page.getByRole("button", { name: "Add another here" }));
          await tap(tile(entry.id));
          laid.push(entry);
          await answer(laid);
        }
      }
    }
  }

  /** The list of open questions knows each card by its place in the hand. */
  async function answer(laid) {
    const open = await page
      .locator("dialog .missing")
      .evaluateAll((fields) => fields.map(({ dataset }) => dataset.field));
    for (const key of open) {
      const [, index, , name] = key.split(" ");
      await tap(radio(page.locator(`dialog [data-field="${key}"]`), translate(laid[index][name])));
    }
  }

  async function spread(cards) {
    await tap(page.locator(".cell").first());
    for (const card of cards) await tap(tile(entryOf(card).id));
    await complete(cards);
  }

  async function hand(cards) {
    await list(cards);
    await complete(cards);
  }

  async function complete(cards) {
    for (const entry of cards.map(entryOf)) {
      for (const { name } of inputsOf(entry))
        await give(page, `${cardName(entry.id)}: ${translate(name)}`, entry[name]);
    }
  }

  async function enter({ cards = [], ...rest }) {
    if (cards.length > 0) await (game.grid ? spread : game.slots.length > 0 ? tableau : hand)(cards);
    for (const { name } of game.zones.filter((zone) => rest[zone.name]?.length)) {
      await list(rest[name], page.getByRole("button", { name: `Add: ${translate(name)}`, exact: true }));
    }
    for (const { name, default: usual, per, type } of game.inputs) {
      const value = rest[name] ?? usual;
      if (value === usual) continue;
      if (per === "seat") await writeIn(page, name, type === "text" ? translate(value) : value);
      else if (type === "boolean") await page.locator(`[data-field=${name}] input`).setChecked(value);
      else await give(page, translate(name), value);
    }
  }
  return me;
}

async function play(web, name, { hand, table = { seats: [hand] }, total, totals = [total] }) {
  const rounds = table.rounds ?? [table];
  // Without its rules, a game compiles in a moment.
  const only = ["game", "cardName", "cardInfo", "translate"];
  const module = loadFiles((await compile(sourceOf(bundledGame(name)), { only, format: false })).files);
  const boxes = rounds[0].boxes ?? hand?.boxes ?? module.game.boxes.slice(0, 1);
  const page = await web.open(
    sheetOf(
      name,
      rounds[0].seats.map(() => ({})),
      { boxes },
    ),
  );
  const me = player(page, module);
  for (const [round, { seats, ...shared }] of rounds.entries()) {
    if (round > 0) await press(page, "Next round");
    for (const [seat, entered] of seats.entries()) {
      await page.locator(".seats button").nth(seat).tap();
      await me.enter({ ...shared, ...handOf(entered) });
    }
  }
  if ((await page.locator(".best").count()) > 0) await press(page, "Best choices");
  await expectText(page.locator(".seats b"), new RegExp(`^${totals.join("\n").replaceAll("-", "−")}$`));
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  return me.taps;
}

const size = (example) => JSON.stringify(example.hand ?? example.table).length;

/** Of a middling size, to keep the suite quick. A bounded board is entered whole, and choices are left to the button. */
function sample(name, examples, least) {
  const { grid } = bundledGame(name);
  const suits = (example) => {
    const { cards = [] } = handOf(example.hand ?? {});
    if (name === "marvel-remix") return "best" in example || (!("name" in example) && cards.includes("vision"));
    return (
      !grid?.columns || (cards.length === grid.columns * grid.rows && cards.every((card) => card && !entryOf(card).at))
    );
  };
  const scored = examples.filter((example) => !example.error && suits(example)).sort((a, b) => size(a) - size(b));
  const chosen = scored.find((example) => size(example) >= least) ?? scored.at(-1);
  return { ...chosen, total: chosen.best ?? chosen.total };
}

export function entering(web) {
  it.each(SHAPED_GAMES)("one of the examples of %s", async (name) => {
    await play(web, name, sample(name, readJson(projectPath(`games/${name}/examples.json`)), 270));
  });

  it.skipIf(!hasShared).each(SHAPED_GAMES)("a shared case of %s", async (name) => {
    await play(web, name, sample(name, sharedCases(name), 600));
  });

  it("a forest in two taps a card", async () => {
    const tree = (id, top, bottom) => ({
      id,
      top: [top],
      bottom: [bottom],
      left: ["european_hare"],
      right: ["european_hare"],
    });
    const hand = [tree("oak", "tawny_owl", "wood_ant"), tree("birch", "goshawk", "hedgehog")];
    const { score } = await loadGame(bundledGame("forest-shuffle"));
    expect(await play(web, "forest-shuffle", { table: { seats: [hand] }, total: score(hand) })).toBeLessThanOrEqual(
      2 * 10,
    );
  });
}
