// The types and data of a module stay in proportion to its game, and change as little as the game does.
import { expect, test } from "vitest";
import { compileGame } from "../support/compile.js";
import { bundledGame } from "../support/paths.js";
import { typeErrors } from "../support/typecheck.js";
import { harbour } from "./game.js";

const textOf = (files, name) => files.find(({ path }) => path.endsWith(`/${name}.ts`)).text;

/** Each card has a field, a name and a filter of its own. */
function crowd(size) {
  const ids = Array.from({ length: size }, (_, i) => `card${i}`);
  const cards = ids.map((id, i) => ({
    id,
    points: i,
    unique: true,
    metadata: { [`field${i}`]: i },
    copy: { from: "hand", attributes: { points: true }, where: `card.points >= ${i >> 1}` },
  }));
  const languages = (i) =>
    ["en", "de", "es", "fr", "it", "pl", "pt", "nl", "cs", "ja"].filter((_, k) => ((i + 1) >> k) & 1);
  const names = ids.map((id, i) => [id, Object.fromEntries(languages(i).map((tag) => [tag, id]))]);
  return { game: "Crowd", boxes: [{ name: "base", cards }], translations: { cards: Object.fromEntries(names) } };
}

test("a game of over a thousand cards type-checks, with types that grow in step with it", async () => {
  const files = await compileGame(crowd(1200), { name: "crowd" });
  expect(textOf(files, "types").length).toBeLessThan(1200 * 100);
  const text = 'import { score } from "./crowd/index.js";\nscore([{ id: "card1", copy: "card2" }, "card1200"]);';
  const errors = typeErrors([...files, { path: "use.ts", text }], ["nodenext"]);
  expect(errors).toEqual([expect.stringContaining('"card1200"')]);
});

test("no type is told from another by a number", async () => {
  for (const game of [harbour, bundledGame("fantasy-realms"), bundledGame("forest-shuffle")]) {
    const names = [...textOf(await compileGame(game), "types").matchAll(/\btype (\w+) =/g)].map(([, name]) => name);
    expect(names).toContain("Entry");
    expect(names.filter((name) => /\d$/.test(name))).toEqual([]);
  }
});

test("a new first card only adds to the types and data", async () => {
  const piecesOf = async (game) => {
    const files = await compileGame(game);
    return (textOf(files, "types") + textOf(files, "data")).split(/[,|=:[\n]/).map((piece) => piece.trim());
  };
  const game = structuredClone(bundledGame("fantasy-realms"));
  const before = await piecesOf(game);
  game.boxes[0].cards.unshift({ id: "oasis", points: 3, type: "land", unique: true, bonus: { expr: "hand.length" } });
  const after = await piecesOf(game);
  const kept = new Set(after);
  const fingerprint = expect.stringMatching(/^"[\da-f]{16}"$/);
  expect(before.filter((piece) => !kept.has(piece))).toEqual([fingerprint]);
  expect(after.length - before.length).toBeLessThan(40);
});
