// `scoreBatch` and search kernels, with cards in zones.
import { beforeAll, expect, test } from "vitest";
import { outcome } from "../support/outcome.js";
import { card, pays, play } from "./play.js";

const IDS = ["coin", "gem", "king", "thief"];
let game;
beforeAll(async () => {
  const zone = ["cards", "discard", "awards"];
  const cards = [
    card("coin", 1, "", { zone }),
    card("gem", 4, "", { zone, copies: 2 }),
    card("king", 8, "", { zone, unique: true }),
    card("thief", 0, "", pays("discard.sum(c => c.points * (c.position + 1))")),
    card("cup", 0, "", { zone: "awards", inputs: { wins: { max: 9, default: 2 } }, ...pays("wins") }),
  ];
  game = await play(cards, { zones: { discard: { shared: true }, awards: { scoring: true } } });
});

const numbers = (ids) => Uint16Array.from(ids, (id) => game.cardIndex(id));

test.each([
  { discard: ["coin", "gem", "king"] },
  { discard: ["gem"], awards: ["king", "coin"] },
  { discard: ["coin"], awards: ["cup"] },
  { discard: ["coin"], awards: [{ id: "cup", wins: 5 }] },
])("beside %j, each hand scores or is refused as it is alone, whatever is scored between", (shared) => {
  const kernel = game.searchKernel(shared);
  for (const cards of IDS.flatMap((one) => IDS.map((other) => [one, other, "thief"]))) {
    const expected = game.total({ ...shared, cards });
    expect(outcome(() => kernel.score(numbers(cards)))).toBe(expected);
    const totals = new Int32Array(2);
    const refusal = outcome(() => game.scoreBatch(numbers([...cards, ...cards]), 3, totals, shared));
    expect(refusal ?? totals[1]).toBe(expected);
  }
});

test("a zone is read once for a batch, not for each hand", () => {
  const readsFor = (count) => {
    let reads = 0;
    const discard = new Proxy(["coin", "gem"], { get: (list, key) => (reads++, list[key]) });
    const totals = new Int32Array(count);
    game.scoreBatch(numbers(Array(count).fill("thief")), 1, totals, { discard });
    expect(totals.at(-1)).toBe(9);
    return reads;
  };
  expect(readsFor(50)).toBe(readsFor(1));
});

test("a total that the caller's array cannot hold is refused", () => {
  expect(outcome(() => game.scoreBatch(numbers(Array(200).fill("coin")), 200, new Int8Array(1)))).toBe("bad-hand");
});
