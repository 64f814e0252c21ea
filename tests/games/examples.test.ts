import { describe, expect, test } from "vitest";
import { bundledGames } from "../../disk/package.js";
import { bundledGame } from "../support/paths.js";
import { expectExamplesPass, expectNoDiagnostics } from "./run.js";

/** Every key of `translations.others` that a score pad asks for. */
function shownKeys(game) {
  const cards = game.boxes.flatMap((box) => box.cards);
  const cardKeys = cards.flatMap((card) => [
    card.type,
    card.bonus?.translation,
    card.penalty?.translation,
    ...Object.keys({ ...card.inputs, ...card.choices }),
    ...Object.values(card.metadata ?? {}),
    ...(card.bonus?.countOtherItems ?? []).map((count) => count.translation),
  ]);
  return [
    ...game.boxes.map((box) => box.name),
    ...Object.keys({ ...game.zones, ...game.inputs, ...game.rules, ...game.requires }),
    ...(game.tieBreak ?? []).map((tieBreak) => tieBreak.translation),
    ...cardKeys.filter((key) => typeof key === "string"),
  ];
}

describe.each(bundledGames())("%s", (name) => {
  const folder = `games/${name}`;

  test("has no errors or warnings", () => expectNoDiagnostics(folder));
  test("scores its worked examples", () => expectExamplesPass(folder, folder));

  test.each(["en", "es"])("has every text in %s", (language) => {
    const game = bundledGame(name);
    const { cards, others } = game.translations;
    const ids = game.boxes.flatMap((box) => box.cards.map((card) => card.id));
    expect(ids.filter((id) => !cards[id]?.[language])).toEqual([]);
    expect(shownKeys(game).filter((key) => !others[key]?.[language])).toEqual([]);
  });
});

describe("the High Seas mod", () => {
  const mod = "games/mods/high-seas";

  test("has no errors or warnings", () => expectNoDiagnostics("fantasy-realms", "--mod", mod));
  test("scores its worked examples", () => expectExamplesPass(mod, "fantasy-realms", "--mod", mod));
});
