// The decks of Flip 7 and Lost Cities against the tables of card facts that may lie beside the project.
import { describe, expect, test } from "vitest";
import { bundledGame, hasShared, readText, sharedPath } from "../support/paths.js";

const facts = (name) =>
  readText(sharedPath(`facts/${name}.csv`))
    .trim()
    .split(/\r?\n/)
    .slice(1);

/** The game's cards as rows of the facts. */
function rowsOf(name, describeCard) {
  const { boxes, translations } = bundledGame(name);
  return boxes[0].cards.map((card) =>
    [card.id, ...describeCard(card), card.copies, translations.cards[card.id].en].join(),
  );
}

describe.skipIf(!hasShared)("card facts", () => {
  test("Flip 7", () => {
    const kindOf = ({ type, points, bonus }) =>
      bonus ? ["multiplier", 2] : [type === "number" ? type : "plus", points];
    expect(rowsOf("flip-7", kindOf)).toEqual(facts("flip-7"));
  });

  test("Lost Cities", () => {
    expect(rowsOf("lost-cities", ({ types, metadata }) => [types[0], metadata?.value])).toEqual(facts("lost-cities"));
  });
});
