// Every input ends in a result or a diagnostic, and every accepted game in a module that loads and passes tsc.
import { deepStrictEqual } from "node:assert";
import { expect, test } from "vitest";
import { check, filesOf, readExamples, readHand } from "../../compiler/check/index.js";
import { forAll, timeout } from "../properties/property.js";
import { compileGame, loadFiles, sourceOf } from "../support/compile.js";
import { projectPath, readJson } from "../support/paths.js";
import { typeErrors } from "../support/typecheck.js";
import { INPUTS, mutatedText, mutatedValue } from "./inputs.js";
import { expectWellFormed } from "./well-formed.js";

/** Compiling costs many times what checking does, so an ordinary run compiles only the first few games. */
const COMPILED = process.env.TANTEO_RUNS ? Infinity : 6;

test.each(Object.keys(INPUTS))("%s", { timeout }, async (reader) => {
  const modules = [];
  let refused = 0;
  await forAll(200, INPUTS[reader], async ({ game, mods = [] }) => {
    const source = sourceOf(game, { mods });
    const result = check(source);
    expectWellFormed(result.game, result.diagnostics, filesOf(source));
    if (!result.game) refused++;
    else if (modules.length < COMPILED) {
      const files = await compileGame(game, { mods, name: `game${modules.length}` });
      expect(loadFiles(files).score).toBeTypeOf("function");
      modules.push(files);
    }
  });
  expect(Math.min(refused, modules.length)).toBeGreaterThan(0);
  expect(globalThis.escaped).toBeUndefined();
  for (let start = 0; start < modules.length; start += 200) {
    expect(typeErrors(modules.slice(start, start + 200).flat(), ["nodenext"])).toEqual([]);
  }
});

test("a file reads the same with a comment", { timeout }, async () => {
  const make = (dice) => {
    const { game } = INPUTS[dice.pick(["game text", "game structure"])](dice);
    return typeof game === "string" ? game : JSON.stringify(game);
  };
  await forAll(200, make, (text) => {
    const read = (first) => readHand({ path: "file.json", text: `${first}\n${text}` });
    deepStrictEqual(read("    "), read("/**/"));
  });
});

test("examples and hands", { timeout }, async () => {
  const examples = readJson(projectPath("games/fantasy-realms/examples.json"));
  const make = (dice) => {
    const some = structuredClone(dice.some(examples, 1, 3));
    return dice.chance(0.5) ? mutatedText(dice, some) : JSON.stringify(mutatedValue(dice, some));
  };
  await forAll(200, make, (text) => {
    const file = { path: "file.json", text };
    for (const { value, diagnostics } of [readExamples(file), readHand(file)])
      expectWellFormed(value, diagnostics, [file]);
  });
});
