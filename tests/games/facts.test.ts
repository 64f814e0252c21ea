// The bundled games against the tables of card facts that may lie beside the project.
import { describe, expect, test } from "vitest";
import { loadGame } from "../support/compile.js";
import { bundledGame, hasShared, readJson, sharedFacts, sharedPath } from "../support/paths.js";

const cardsOf = (game) => game.boxes.flatMap((box) => box.cards.map((card) => ({ box: box.name, ...card })));
const cardsIn = (name, ...boxes) => cardsOf(bundledGame(name)).filter((c) => boxes.includes(c.box));
const amounts = (source, keys) => keys.map((key) => Number(source[key] ?? 0));
const words = (cell) => cell.split(" ").filter(Boolean);
const sorted = (list) => [...new Set<string>(list)].toSorted();
const RESOURCES = ["twigs", "resin", "pebbles", "berries"];

describe.skipIf(!hasShared)("card facts", () => {
  test("Fantasy Realms: boxes, suits, points, and which cards have a penalty", () => {
    const cards = cardsOf(bundledGame("fantasy-realms"));
    expect(cards.map((c) => [c.box, c.id, c.type ?? "", c.points, Boolean(c.penalty ?? c.blanks), c.copies])).toEqual(
      sharedFacts("fantasy-realms").map((f) => [f.box, f.id, f.suit, Number(f.points), f.penalty !== "", 1]),
    );
  });

  test.each(["en", "es", "de", "pt", "pl", "ru"])("Fantasy Realms: names in %s", (language) => {
    const { cards } = bundledGame("fantasy-realms").translations;
    // An id has one name, that of its first printing.
    const named = sharedFacts("fantasy-realms").filter(
      (f, i, all) => f[`name_${language}`] && all.findIndex(({ id }) => id === f.id) === i,
    );
    // The source leaves one Russian name in English.
    const translated = named.filter((f) => !(language === "ru" && f.name_ru === f.name_en));
    expect(translated.map((f) => cards[f.id][language])).toEqual(translated.map((f) => f[`name_${language}`]));
  });

  test("Everdell: the base cards", () => {
    const game = bundledGame("everdell");
    const city = cardsOf(game).filter((c) => c.box === "base" && !c.zone);
    const name = (id) => game.translations.cards[id].en;
    expect(
      city.map((c) => [c.id, name(c.id), c.type, c.metadata.colour, c.unique ?? false, c.points, c.copies]),
    ).toEqual(
      sharedFacts("everdell").map((f) => [
        f.id,
        f.name,
        f.kind,
        f.colour,
        f.unique === "true",
        +f.base_points,
        +f.copies,
      ]),
    );
    expect(city.map((c) => amounts(c.metadata, RESOURCES))).toEqual(
      sharedFacts("everdell").map((f) => amounts(f, RESOURCES)),
    );
  });

  test("Everdell: the small expansions", () => {
    const ours = cardsIn("everdell", "extra_extra", "legends", "rugwort_pack");
    const theirs = cardsOf(readJson(sharedPath("catalog/everdell.json"))).filter((c) => c.box !== "base");
    expect(ours.map((c) => [c.box, c.id, c.type, c.points, c.unique ?? false, c.metadata.colour])).toEqual(
      theirs.map((c) => [c.box, c.id, c.types[0], c.points, c.unique, c.metadata.cardType]),
    );
  });

  test("Everdell: Pearlbrook, Newleaf and Bellfaire", () => {
    const { cards: names } = bundledGame("everdell").translations;
    const ours = cardsIn("everdell", "pearlbrook", "newleaf", "bellfaire").map(({ metadata: m = {}, ...c }) => [
      c.id,
      {
        card: [c.box, names[c.id].en, c.type ?? c.types[0], m.colour ?? "", c.unique ?? false, c.points ?? 0, c.copies],
        play: [amounts(m, RESOURCES), m.spaceless ?? false, Boolean(c.bonus)],
      },
    ]);
    const theirs = sharedFacts("everdell-expansions").map((f) => [
      f.id,
      {
        card: [f.box, f.en, f.kind, f.colour, f.unique === "true", +f.base_points, +f.copies],
        play: [amounts(f, RESOURCES), f.takes_space === "no", f.rule !== ""],
      },
    ]);
    expect(Object.fromEntries(ours)).toEqual(Object.fromEntries(theirs));
  });

  test("Everdell: each event's kind, and the most that it pays", async () => {
    const file = bundledGame("everdell");
    const { scoreTable } = await loadGame(file, { name: "everdell" });
    const couple = ["husband", "wife"];
    const cards = ["dungeon", "monastery", "cemetery", ...couple, ...couple, ...couple, ...couple];
    const totalWith = (events) => scoreTable({ seats: [{ cards, events }] }).totals[0];
    const events = cardsOf(file).filter((c) => c.box === "base" && c.zone === "events");
    const listed = sharedFacts("everdell-events").filter((f) => f.kind !== "journey");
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
      [...sharedFacts("faraway"), ...sharedFacts("faraway-expansions")].map((f) => [
        f.id,
        f.colour,
        amounts(f, [...icons, "clues"]),
      ]),
    );
  });

  test("Sushi Go: copies", () => {
    expect(cardsOf(bundledGame("sushi-go")).map((c) => [c.id, c.copies])).toEqual(
      sharedFacts("sushi-go").map((f) => [f.id, Number(f.copies)]),
    );
  });

  test("7 Wonders: colours, points, symbols, and which cards have a rule", () => {
    const cards = cardsIn("seven-wonders", "base", "second_edition");
    const second = sharedFacts("seven-wonders-second");
    const gone = cards.filter((c) => c.metadata?.edition === "first_edition_only").map((c) => c.id);
    expect(gone).toEqual(second.filter((f) => f.change === "gone").map((f) => f.id));
    const rows = [...sharedFacts("seven-wonders"), ...second.filter((f) => f.change !== "gone")];
    const symbolOf = (c) => c.metadata?.symbol ?? c.modify?.[0].set.symbol ?? "";
    expect(cards.map((c) => [c.id, c.type, c.points ?? 0, symbolOf(c), Boolean(c.bonus ?? c.copy)])).toEqual(
      rows.map((f) => [f.id, f.colour, Number(f.points), f.symbol, f.rule !== ""]),
    );
  });

  test("Castle Combo: banners, costs, shields, discounts and purses", () => {
    const cards = cardsOf(bundledGame("castle-combo")).filter((c) => c.id !== "face_down");
    const holds = (rule) => Number(/holds (\d+)/.exec(rule)?.[1] ?? 0);
    expect(
      cards.map(({ id, type, metadata: m, inputs }) => [
        id,
        type,
        m.cost,
        m.shields,
        m.discount ?? false,
        inputs?.gold.max ?? 0,
      ]),
    ).toEqual(
      sharedFacts("castle-combo").map((f) => [
        f.id,
        f.banner,
        +f.cost,
        words(f.shields),
        f.discount === "true",
        holds(f.rule),
      ]),
    );
  });

  test("Forest Shuffle: types, and the sides, symbols and copies of all printings so far", () => {
    const rows = [...sharedFacts("forest-shuffle"), ...sharedFacts("forest-shuffle-promos")];
    const expected = rows.map((f, i) => {
      const earlier = rows.slice(0, i + 1).filter(({ id }) => id === f.id);
      const printings = earlier.flatMap((row) => words(row.printings)).map((printing) => printing.split(":"));
      const column = (n) => sorted(printings.map((printing) => printing[n]).filter((cell) => cell !== "-"));
      const copies = printings.reduce((sum, printing) => sum + Number(printing[2]), 0) || undefined;
      return [f.box, f.id, sorted(words(f.types)), f.counts_as, column(0), column(1), copies];
    });
    expect(
      cardsOf(bundledGame("forest-shuffle")).map(({ metadata = {}, ...c }) => [
        c.box,
        c.id,
        sorted(c.types ?? words(c.type ?? "")),
        metadata.counts_as ?? "",
        sorted(metadata.sides ?? []),
        sorted(c.inputs?.symbol.options ?? words(metadata.symbol ?? "")),
        c.copies,
      ]),
    ).toEqual(expected);
  });

  test.each(["en", "de", "nl", "pt-BR"])("Forest Shuffle: names in %s", (language) => {
    const { cards } = bundledGame("forest-shuffle").translations;
    const rows = [...sharedFacts("forest-shuffle"), ...sharedFacts("forest-shuffle-promos")];
    expect(rows.map((f) => cards[f.id][language])).toEqual(rows.map((f) => f[language]));
  });

  test("Marvel Remix: names, types, points and tags, in the order of the late changes", () => {
    const game = bundledGame("marvel-remix");
    const name = (id) => game.translations.cards[id].en;
    expect(cardsOf(game).map((c) => [c.id, name(c.id), c.type, c.points ?? 0, c.metadata?.tags ?? []])).toEqual(
      sharedFacts("marvel-remix").map((f) => [f.id, f.name, f.type, Number(f.points), words(f.tags)]),
    );
  });
});
