import { beforeAll, expect, test } from "vitest";
import { loadGame } from "../support/compile.js";
import { outcome } from "../support/outcome.js";
import { card, pays, play } from "./play.js";

let game;
beforeAll(async () => {
  const base = [
    card("king", 8, "royal", { unique: true }),
    card("pawn", 1, "folk"),
    card("mimic", 0, "", { copy: { from: "hand", attributes: { points: true } } }),
    card("árbol", 3),
  ];
  const boxes = [
    { name: "base", cards: base },
    { name: "extra", cards: [card("guest", 2)] },
  ];
  game = await play([], { boxes, maxCards: 3, zones: { discard: {} }, inputs: { tokens: { max: 3, default: 0 } } });
});

// The hand, the code, and a word that the message must have.
test.each([
  [null, "bad-hand", "hand"],
  ["king", "bad-hand", "hand"],
  [{}, "bad-hand", "cards"],
  [{ cards: "king" }, "bad-hand", "cards"],
  [[7], "bad-hand", "id"],
  [[null], "bad-hand", "id"],
  [[{}], "bad-hand", "id"],
  [{ cards: [], boxes: [] }, "bad-hand", "box"],
  [{ cards: [], boxes: "base" }, "bad-hand", "box"],
  [{ cards: [], discard: "king" }, "bad-hand", "discard"],
  [{ cards: [], box: ["base"] }, "unknown-key", "box"],
  [JSON.parse('{ "cards": [], "__proto__": [] }'), "unknown-key", "__proto__"],
  [[{ id: "king", copy: "pawn" }, "pawn"], "unknown-key", "copy"],
  [[{ id: "king", points: 99 }], "unknown-key", "points"],
  [["kign"], "unknown-card", "kign"],
  [["constructor"], "unknown-card", "constructor"],
  [{ cards: [], discard: ["kign"] }, "unknown-card", "kign"],
  [{ cards: [], boxes: ["bsae"] }, "unknown-box", "bsae"],
  [["guest"], "not-in-play", "guest"],
  [["king", { id: "king" }], "repeated-card", "king"],
  [["pawn", "pawn", "pawn", "pawn"], "too-many-cards", "3"],
  [[{ id: "mimic", copy: "king" }], "illegal-choice", "king"],
  [{ cards: [], tokens: 4 }, "bad-value", "tokens"],
])("%j is refused with %s, and the next hand still scores", (hand, code, word) => {
  expect(game.total(hand)).toBe(code);
  for (const call of [game.score, game.explain, game.best]) {
    expect(() => call(hand)).toThrow(game.TanteoError);
    expect(() => call(hand)).toThrow(word);
    expect(game.score(["king", "pawn"])).toBe(9);
  }
});

test("a key that is undefined counts as left out", () => {
  expect(
    game.total({ cards: [{ id: "mimic", copy: undefined }], boxes: undefined, discard: undefined, tokens: undefined }),
  ).toBe(0);
});

test("an id scores the same in either Unicode form", () => {
  const tree = "árbol".normalize("NFD");
  expect(game.total([tree])).toBe(3);
  expect(game.total([tree, { id: "mimic", copy: tree }])).toBe(6);
  expect(game.cardIndex(tree)).toBe(game.cardIndex("árbol"));
});

test("a batch refuses what score refuses", () => {
  const batch = (indexes, size, options) =>
    outcome(() => game.scoreBatch(Uint16Array.from(indexes), size, new Int32Array(1), options));
  const [king, pawn, guest] = ["king", "pawn", "guest"].map(game.cardIndex);
  expect(outcome(() => game.cardIndex("kign"))).toBe("unknown-card");
  expect(batch([999], 1)).toBe("unknown-card");
  expect(batch([guest], 1)).toBe("not-in-play");
  expect(batch([king, king], 2)).toBe("repeated-card");
  expect(batch([pawn, pawn, pawn, pawn], 4)).toBe("too-many-cards");
  expect(batch([pawn], 1, { box: [] })).toBe("unknown-key");
  expect(batch([pawn], 1, { tokens: 4 })).toBe("bad-value");
});

test("a batch refuses arrays whose lengths do not fit", () => {
  const pawns = (count) => new Uint16Array(count).fill(game.cardIndex("pawn"));
  expect(outcome(() => game.scoreBatch(pawns(3), 2, new Int32Array(2)))).toBe("bad-hand");
  expect(outcome(() => game.scoreBatch(pawns(4), 2, new Int32Array(1)))).toBe("bad-hand");
  for (const size of [-1, 1.5, NaN])
    expect(outcome(() => game.scoreBatch(pawns(3), size, new Int32Array(9)))).toBe("bad-hand");
});

test("best refuses a space of choices that is past its limit", async () => {
  const options = Array.from({ length: 50 }, (_, i) => i);
  const dial = card("dial", 0, "", { choices: { n: { options } }, ...pays("hand.sum(c => c.n * c.n) % 97") });
  const dials = await loadGame({ game: "Test", boxes: [{ name: "base", cards: [dial] }] }, { oneFile: true });
  expect(outcome(() => dials.best(Array(12).fill("dial")))).toBe("too-many-choices");
});

test("an argument of the wrong kind is refused, and does not crash", async () => {
  const game = await play([card("ant", 1)]);
  expect(outcome(() => game.scoreBatch(null, 1, new Int32Array(1)))).toBe("bad-hand");
  expect(outcome(() => game.scoreBatch(Uint16Array.of(0), 1))).toBe("bad-hand");
  expect(outcome(() => game.searchKernel({}, null))).toBe("bad-hand");
  expect(outcome(() => game.bestSeat({ seats: [["ant"]] }, "length"))).toBe("seat-count");
});

test("a batch of hands of no cards cannot hold cards", () => {
  expect(outcome(() => game.scoreBatch(Uint16Array.of(1, 1), 0, new Int32Array(1)))).toBe("bad-hand");
});

test("a table given as a hand is sent to scoreTable", () => {
  expect(() => game.score({ seats: [["king"]] })).toThrow("scoreTable()");
});
