// The bundled games against the tables of card facts that may lie beside the project.
import { describe, expect, test } from "vitest";
import { loadGame } from "../support/compile.js";
import { bundledGame, hasShared, readJson, readText, sharedPath } from "../support/paths.js";

function facts(name) {
  const cellsOf = (line) => [...line.matchAll(/(?:^|,)(?:"([^"]*)"|([^,]*))/g)].map((cell) => cell[1] ?? cell[2]);
  const [header, ...rows] = readText(sharedPath(`facts/${name}.csv`))
    .trim()
    .split(/\r?\n/)
    .map(cellsOf);
  return rows.map((row) => Object.fromEntries(header.map((key, i) => [key, row[i]])));
}

const cardsOf = (game) => game.boxes.flatMap((box) => box.cards.map((card) => ({ box: box.name, ...card })));
const amounts = (source, keys) => keys.map((key) => Number(source[key] ?? 0));
const RESOURCES = ["twigs", "resin", "pebbles", "berries"];

describe.skipIf(!hasShared)("card facts", () => {
  test("Fantasy Realms: boxes, suits, points, and which cards have a penalty", () => {
    const cards = cardsOf(bundledGame("fantasy-realms"));
    expect(cards.map((c) => [c.box, c.id, c.type ?? "", c.points, Boolean(c.penalty ?? c.blanks), c.copies])).toEqual(
      facts("fantasy-realms").map((f) => [f.box, f.id, f.suit, Number(f.points), f.penalty !== "", 1]),
    );
  });

  test.each(["en", "es", "de", "pt", "pl", "ru"])("Fantasy Realms: names in %s", (language) => {
    const { cards } = bundledGame("fantasy-realms").translations;
    // An id has one name, that of its first printing.
    const named = facts("fantasy-realms").filter(
      (f, i, all) => f[`name_${language}`] && all.findIndex(({ id }) => id === f.id) === i,
    );
    expect(named.map((f) => cards[f.id][language])).toEqual(named.map((f) => f[`name_${language}`]));
  });

  test("Everdell: the base cards", () => {
    const game = bundledGame("everdell");
    const city = cardsOf(game).filter((c) => c.box === "base" && !c.zone);
    const name = (id) => game.translations.cards[id].en;
    expect(
      city.map((c) => [c.id, name(c.id), c.type, c.metadata.colour, c.unique ?? false, c.points, c.copies]),
    ).toEqual(
      facts("everdell").map((f) => [f.id, f.name, f.kind, f.colour, f.unique === "true", +f.base_points, +f.copies]),
    );
    expect(city.map((c) => amounts(c.metadata, RESOURCES))).toEqual(
      facts("everdell").map((f) => amounts(f, RESOURCES)),
    );
  });

  test("Everdell: the expansions", () => {
    const ours = cardsOf(bundledGame("everdell")).filter((c) => c.box !== "base");
    const theirs = cardsOf(readJson(sharedPath("catalog/everdell.json"))).filter((c) => c.box !== "base");
    expect(ours.map((c) => [c.box, c.id, c.type, c.points, c.unique ?? false, c.metadata.colour])).toEqual(
      theirs.map((c) => [c.box, c.id, c.types[0], c.points, c.unique, c.metadata.cardType]),
    );
  });

  test("Everdell: each event's kind, and the most that it pays", async () => {
    const file = bundledGame("everdell");
    const { scoreTable } = await loadGame(file, { name: "everdell" });
    const couple = ["husband", "wife"];
    const cards = ["dungeon", "monastery", "cemetery", ...couple, ...couple, ...couple, ...couple];
    const totalWith = (events) => scoreTable({ seats: [{ cards, events }] }).totals[0];
    const events = cardsOf(file).filter((c) => c.zone === "events");
    const listed = facts("everdell-events").filter((f) => f.kind !== "journey");
    expect(events.map((c) => [c.id, c.type])).toEqual(listed.map((f) => [f.id, `${f.kind}_event`]));

    for (const { id, max_points } of listed.filter((f) => f.max_points)) {
      const inputs = Object.entries(events.find((c) => c.id === id).inputs ?? {});
      const entry = { id, ...Object.fromEntries(inputs.map(([key, { max }]) => [key, max])) };
      expect(totalWith([entry]) - totalWith([]), id).toBe(Number(max_points));
    }
  });

  test("Faraway: colours and icons", () => {
    const icons = ["night", "stone", "chimera", "thistle"];
    const cards = cardsOf(bundledGame("faraway"));
    expect(cards.map((c) => [c.id, c.type ?? "none", amounts(c.metadata, [...icons, "clue"])])).toEqual(
      facts("faraway").map((f) => [f.id, f.colour, amounts(f, [...icons, "clues"])]),
    );
  });

  test("Sushi Go: copies", () => {
    expect(cardsOf(bundledGame("sushi-go")).map((c) => [c.id, c.copies])).toEqual(
      facts("sushi-go").map((f) => [f.id, Number(f.copies)]),
    );
  });
});
