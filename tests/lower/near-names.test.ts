import { test } from "vitest";
import { expectOne, gameWith } from "./support.js";

test.each([
  [{ type: "Ship" }, "Ship", 'Write "ship"'],
  [{ types: ["building", "ship "] }, "ship ", 'Write "ship"'],
  [{ metadata: { Masts: 2 } }, "Masts", 'Write "masts"'],
])("%j is most likely a slip", (card, at, says) => {
  expectOne(gameWith(card), "near-name", at, says);
});

test("the rarer spelling is the slip, even if it comes first", () => {
  const more = [{ id: "tower", type: "Building" }];
  expectOne(gameWith({ type: "Building" }, { more }), "near-name", "building", 'Write "Building"');
});
