import { describe, expect, test } from "vitest";
import { bundledGame, hasShared, readText, sharedPath } from "../support/paths.js";
import { MISTAKES, waysToMake } from "./mistakes.js";
import { checkText } from "./support.js";

function eachMistakeGivesOneMessage(read, name) {
  test.each(Object.entries(MISTAKES))("%s", (_, mistake) => {
    const text = read();
    const known = new Set(checkText(text, name).diagnostics.map(({ message }) => message));
    const ways = waysToMake(mistake, text);
    expect(ways.length).toBeGreaterThan(0);
    for (const way of process.env.TANTEO_RUNS ? ways : [ways[ways.length >> 1]]) {
      const added = checkText(way.text(), name).diagnostics.filter(({ message }) => !known.has(message));
      expect(added).toMatchObject([{ severity: "error", code: mistake[0], line: way.line }]);
    }
  });
}

describe("a mistake in a bundled game gives one message, on its line", () =>
  eachMistakeGivesOneMessage(() => JSON.stringify(bundledGame("fantasy-realms"), null, 4), "fantasy-realms"));

describe.skipIf(!hasShared)("a mistake in a catalog file gives one message, on its line", () =>
  eachMistakeGivesOneMessage(() => readText(sharedPath("catalog/fantasy_realms.json")), "fantasy_realms"),
);
