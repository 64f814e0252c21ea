// Runs the small examples that stand beside the rules of the manual. The word after `json` says what a block is:
//
//   game   a whole game, which the blocks below it start from
//   cards  cards to add to its first box
//   keys   keys to add to it
//
// Added cards and keys last until the next `js` block, whose calls must give what their comments say: a value, or
// `throws` and a code, and then perhaps a reason in brackets. The game must be clean, unless a block has `error=code`.
import { readdirSync } from "node:fs";
import { compileFunction } from "node:vm";
import { parse } from "acorn";
import { describe, expect, test } from "vitest";
import { codesOf } from "../lower/support.js";
import { loadGame } from "../support/compile.js";
import { outcome } from "../support/outcome.js";
import { projectPath, readText } from "../support/paths.js";

const read = (page) => readText(projectPath(`docs/${page}`));
const valueOf = (text) => compileFunction(`return ${text}`)();

function withCards(game, added) {
  const [box, ...others] = game.boxes;
  const kept = box.cards.filter(({ id }) => !added.some((card) => card.id === id));
  return { ...game, boxes: [{ ...box, cards: [...kept, ...added] }, ...others] };
}

function examplesOf(page) {
  const text = read(page);
  const examples = [];
  let base;
  let game;
  for (const { 1: info, 2: body, index } of text.matchAll(/^```(.*)\n([^]*?)^```$/gm)) {
    const [language, use, error] = info.replace("error=", "").split(" ");
    if (language === "json" && !use.startsWith("title=")) {
      expect(["game", "cards", "keys"]).toContain(use);
      const part = JSON.parse(body);
      if (use === "game") game = base = part;
      else game = use === "cards" ? withCards(game, part) : { ...game, ...part };
    }
    if (info === "js" || error) {
      examples.push({ line: text.slice(0, index).split("\n").length, game, error, calls: body });
      game = base;
    }
  }
  expect(game, `The last example of ${page} is not run.`).toBe(base);
  return examples;
}

/** The block as a function's body, in which each call that has a comment is handed to `check`. */
function checking(calls) {
  const statements = parse(calls, { ecmaVersion: "latest" }).body.map(({ start, end }) => {
    const source = calls.slice(start, end - 1);
    const [, said] = /^ \/\/ (.+?)(?: \(.*\))?\n/.exec(calls.slice(end)) ?? [];
    return said ? `check(() => ${source}, ${JSON.stringify(said)}, ${JSON.stringify(source)})` : source;
  });
  return statements.join(";\n");
}

function check(call, said, source) {
  const [, code] = /^throws (.+)/.exec(said) ?? [];
  expect.soft(outcome(call), source).toEqual(code ?? valueOf(said));
}

const PAGES = readdirSync(projectPath("docs")).filter((name) => name.endsWith(".md") && /^```js$/m.test(read(name)));

describe.each(PAGES.filter((page) => read(page).includes("```json game\n")))("%s", (page) => {
  test.each(examplesOf(page))("the example at line $line does what it says", async ({ game, error, calls }) => {
    expect(codesOf(game)).toEqual(error ? [error] : []);
    if (error) return;
    expect(checking(calls)).toContain("check(");
    const exported = { ...(await loadGame(game)), check };
    compileFunction(checking(calls), Object.keys(exported))(...Object.values(exported));
  });
});

/** An expression that holds if the given one has this value. Lists cannot be compared, so their items are. */
function equalling(expression, value) {
  if (!Array.isArray(value)) return `(${expression}) === ${JSON.stringify(value)}`;
  const items = value.map((item, i) => equalling(`(${expression}).at(${i})`, item));
  return [`(${expression}).length === ${value.length}`, ...items].join(" && ");
}

describe("the tables of expressions.md", () => {
  const page = read("expressions.md");
  const base = JSON.parse(/^```json game\n([^]*?)^```$/m.exec(page)[1]);
  const hand = valueOf(/the hand `(.+?)`/.exec(page)[1]);
  const rows = [...page.matchAll(/^\| Expression +\| Value.*\n.*\n((?:\|.*\n)+)/gm)]
    .flatMap(([, table]) => table.trimEnd().split("\n"))
    .map((row) => /^\| `(.+?)` +\| (Error |Throws )?`(.+?)`/.exec(row))
    .map(([, expression, fault, said]) => [expression, fault?.trim(), said]);

  test.each(rows)("%s", async (expression, fault, said) => {
    const shown = fault ? expression : `${equalling("value", valueOf(said))} ? 1 : 0`;
    const game = { ...base, ...(!fault && { defs: { value: expression } }), rules: { shown } };
    expect(codesOf(game)).toEqual(fault === "Error" ? [said] : []);
    if (fault === "Error") return;
    const { explain } = await loadGame(game);
    expect(outcome(() => explain(hand).rules[0].points)).toBe(fault ? said : 1);
  });
});
