// However a rule is phrased, it scores the same, and as the reference interpreter does.
import { describe, expect, test } from "vitest";
import { reference } from "../reference/index.js";
import { loadGame } from "../support/compile.js";
import { readJson, readText } from "../support/paths.js";
import { dealt, isTable, pathIn, PHRASED_GAMES, phrasingsOf } from "./games.js";

function valueOf(heading, cell) {
  if (heading === "types" || heading.endsWith("[]")) return cell.split(",");
  return /^(\d+|true|false)$/.test(cell) ? JSON.parse(cell) : cell;
}

/** The reference reads no spreadsheets, so their rows are written into the game. */
function cardsOf(path) {
  const [headings, ...rows] = readText(path)
    .trim()
    .split("\n")
    .map((line) => line.split(";"));
  return rows.map((cells) => {
    const card = { metadata: {} };
    for (const [i, heading] of headings.entries()) {
      const owner = ["id", "points", "copies", "type", "types"].includes(heading) ? card : card.metadata;
      if (cells[i] !== "") owner[heading.replace("[]", "")] = valueOf(heading, cells[i]);
    }
    return card;
  });
}

const totalsOf = (scorer, input) => (isTable(input) ? scorer.scoreTable(input).totals : scorer.score(input));

describe.each(PHRASED_GAMES)("%s", (name) => {
  const boxes = [{ name: "base", cards: cardsOf(pathIn(name, "cards.csv")) }];
  const games = phrasingsOf(name).map(({ path }) => ({ ...readJson(path), boxes }));

  test("every phrasing scores the worked hands, and dealt ones as the others and the reference do", async () => {
    const examples = readJson(pathIn(name, "examples.json"));
    const inputs = await dealt(name, 1, 20);
    let agreed;
    for (const game of games) {
      const module = await loadGame(game);
      for (const { hand, table, total, totals } of examples)
        expect(totalsOf(module, hand ?? table)).toEqual(total ?? totals);

      const scored = inputs.map((input) => totalsOf(module, input));
      expect(scored).toEqual((agreed ??= scored));
      // The reference is slow, so it checks one hand of each phrasing.
      const index = games.indexOf(game);
      expect(scored[index]).toEqual(totalsOf(reference(game), inputs[index]));
    }
  });
});
