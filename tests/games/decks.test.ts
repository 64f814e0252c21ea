// The decks that are kept in spreadsheets, against the tables of card facts that may lie beside the project.
import { describe, expect, test } from "vitest";
import { loadGame } from "../support/compile.js";
import { bundledGame, hasShared, sharedFacts } from "../support/paths.js";

const words = (cell) => cell.split(" ").filter(Boolean);
const cardsOf = (name) =>
  bundledGame(name).boxes.flatMap((box) => box.cards.map((card) => ({ box: box.name, ...card, ...card.metadata })));
const byId = (items, describeItem) => Object.fromEntries(items.map((item) => [item.id, describeItem(item)]));
const copiesOf = (fact) => (fact.copies === "any" ? undefined : Number(fact.copies));

describe.skipIf(!hasShared)("card facts", () => {
  test.each([
    ["wingspan", "wingspan", "en da de es fr lt nl pl tr"],
    ["wingspan", "wingspan-bonus", "en da de es fr lt nl pl"],
    ["sea-salt-paper", "sea-salt-paper", "en"],
    ["sushi-go-party", "sushi-go-party", "en"],
    ["forest-shuffle-dartmoor", "forest-shuffle-dartmoor", "en de es fr nl"],
  ])("%s: the names in %s.csv", (name, table, languages) => {
    const { cards } = bundledGame(name).translations;
    for (const language of words(languages)) {
      const named = sharedFacts(table).filter((f) => f[language]);
      expect(named).not.toEqual([]);
      expect(byId(named, (f) => cards[f.id][language])).toEqual(byId(named, (f) => f[language]));
    }
  });

  test("Wingspan: what each bird prints", () => {
    const birds = cardsOf("wingspan").filter((c) => !c.zone);
    const lists = ["habitats", "food", "name_has"];
    expect(
      byId(birds, (c) => [
        [c.copies, c.points, c.egg_limit, c.wingspan, c.nest ?? "", c.power ?? ""],
        lists.map((key) => c[key] ?? []),
      ]),
    ).toEqual(
      byId(sharedFacts("wingspan"), (f) => [
        [1, +f.points, +f.egg_limit, +f.wingspan, f.nest, f.power],
        lists.map((key) => words(f[key])),
      ]),
    );
  });

  test("Wingspan: what each bonus card pays for 0 to 10 birds that it counts", async () => {
    const { scoreTable } = await loadGame(bundledGame("wingspan"), { name: "wingspan" });
    function isCounted(bird, counts) {
      const [column, ...rest] = words(counts);
      const [value, cell] = [rest.at(-1), bird[column === "eggs_on" ? "egg_limit" : column]];
      const comparisons = { "<": +cell < +value, "<=": +cell <= +value, ">": +cell > +value, ">=": +cell >= +value };
      if (rest[0] === "only") return cell === value;
      return comparisons[rest[0]] ?? (cell === "star" || words(cell).includes(value));
    }
    function worth(pays, n) {
      if (pays.endsWith("each")) return n * parseInt(pays);
      const tiers = words(pays).map((tier) => tier.split("+:").map(Number));
      return tiers.findLast(([least]) => n >= least)?.[1] ?? 0;
    }

    // Ecologist counts no kind of bird, and has worked examples.
    for (const { id, counts, pays } of sharedFacts("wingspan-bonus").filter((f) => f.id !== "ecologist")) {
      const birds = counts === "cards_in_hand" ? [] : sharedFacts("wingspan");
      const others = birds.filter((bird) => !isCounted(bird, counts)).slice(0, 5);
      for (let n = 0; n <= 10; n++) {
        const held = [...others, ...birds.filter((bird) => isCounted(bird, counts)).slice(0, n)];
        const cards = held.map((bird) => ({ id: bird.id, eggs_on: +bird.egg_limit }));
        const totalWith = (bonus_cards) => scoreTable({ seats: [{ cards, bonus_cards, cards_in_hand: n }] }).totals[0];
        expect(totalWith([id]) - totalWith([]), `${id} with ${n}`).toBe(worth(pays, n));
      }
    }
  });

  test("Sea Salt & Paper: boxes, kinds, colours and copies", () => {
    expect(byId(cardsOf("sea-salt-paper"), (c) => [c.box, c.kind, c.colour, c.copies])).toEqual(
      byId(sharedFacts("sea-salt-paper"), (f) => [f.box, f.kind, f.colour, +f.copies]),
    );
  });

  test("Sushi Go Party: courses, colours, icons, and the copies with three Special Orders", () => {
    const iconsOf = (c) => String(c.types.includes("nigiri") ? c.points : (c.rolls ?? c.fruit?.join(" ") ?? ""));
    expect(byId(cardsOf("sushi-go-party"), (c) => [c.types, c.colour, iconsOf(c), c.copies && c.copies - 3])).toEqual(
      byId(sharedFacts("sushi-go-party"), (f) => [[f.course || "special"], f.colour, f.icons, copiesOf(f)]),
    );
  });

  test("Dartmoor: types, sides, copies, and which cards need a moor", () => {
    expect(
      byId(cardsOf("forest-shuffle-dartmoor"), (c) => [c.types, c.sides ?? [], c.copies, c.moor_only ?? false]),
    ).toEqual(
      byId(sharedFacts("forest-shuffle-dartmoor"), (f) => [
        words(f.types),
        words(f.slots),
        copiesOf(f),
        f.moor_only !== "",
      ]),
    );
  });
});
