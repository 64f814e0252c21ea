// Hands on which the cards can be read in several ways, against the community's scorer. The game's README gives the
// rulings for the kinds that are not held here.
import { expect, test } from "vitest";
import { loadGame } from "../support/compile.js";
import { bundledGame, hasShared, sharedCases } from "../support/paths.js";

test.skipIf(!hasShared)("Marvel Remix scores the disputed hands as its rulings say", async () => {
  const { best } = await loadGame(bundledGame("marvel-remix"), { name: "marvel-remix" });
  const cases = sharedCases("marvel-remix-open");
  const differing = (kind) => {
    const hands = cases.filter(({ why }) => why === kind);
    expect(hands, kind).not.toEqual([]);
    return hands.filter(({ hand, total }) => best(hand).total !== total).map(({ hand }) => hand);
  };
  for (const kind of ["fearless", "pick of a card blanked anyway", "lair-juggernaut cycle", "gained tag (same order)"])
    expect(differing(kind), kind).toEqual([]);

  // These two also turn on Intel that is gained late, and on what Selene's victim costs.
  expect(differing("lair intel count")).toEqual([
    expect.arrayContaining(["xavier_mansion", "professor_x"]),
    expect.arrayContaining(["selene", "jean_grey"]),
  ]);
});
