import { describe, expect, test } from "vitest";
import { bundledGames } from "../../disk/package.js";
import { bundledGame } from "../support/paths.js";
import { expectExamplesPass, expectNoDiagnostics } from "./run.js";

/** Every key of `translations.others` that a score pad asks for. */
function shownKeys(game) {
  const cards = game.boxes.flatMap((box) => box.cards);
  const laidOut = [...JSON.stringify(game.layouts ?? {}).matchAll(/%(\w+)%/g)].map(([, field]) => field);
  const asked = cards.flatMap((card) => Object.entries({ ...card.inputs, ...card.choices }));
  const cardKeys = cards.flatMap((card) => [
    card.type,
    card.types,
    card.bonus?.translation,
    card.penalty?.translation,
    ...laidOut.map((field) => card.metadata?.[field]),
    ...(card.bonus?.countOtherItems ?? []).map((count) => count.translation),
  ]);
  const keys = [
    ...game.boxes.map((box) => box.name),
    ...Object.keys({ ...game.zones, ...game.slots, ...game.inputs, ...game.rules, ...game.requires }),
    ...(game.tieBreak ?? []).map((tieBreak) => tieBreak.translation),
    ...asked.flatMap(([name, { options }]) => [name, options]),
    ...cardKeys,
  ];
  // A mark such as ♛ is the same in every language.
  return keys.flat().filter((key) => typeof key === "string" && /\w/.test(key));
}

describe.each(bundledGames())("%s", (name) => {
  const folder = `games/${name}`;

  test("has no errors or warnings", () => expectNoDiagnostics(folder));
  test("scores its worked examples", () => expectExamplesPass(folder, folder));

  test("has every text in English, Spanish and each other language that it uses", () => {
    const game = bundledGame(name);
    const { cards = {}, others } = game.translations;
    const ids = game.boxes.flatMap((box) => box.cards.map((card) => card.id));
    for (const language of new Set(["en", "es", ...Object.values(cards).flatMap(Object.keys)])) {
      const unnamed = ids.filter((id) => !cards[id]?.[language]);
      const unworded = shownKeys(game).filter((key) => !others[key]?.[language]);
      expect([...unnamed, ...unworded], language).toEqual([]);
    }
  });
});

describe("the High Seas mod", () => {
  const mod = "games/mods/high-seas";

  test("has no errors or warnings", () => expectNoDiagnostics("fantasy-realms", "--mod", mod));
  test("scores its worked examples", () => expectExamplesPass(mod, "fantasy-realms", "--mod", mod));
});
