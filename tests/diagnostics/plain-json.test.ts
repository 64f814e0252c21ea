import { expect, test } from "vitest";
import { parseJson } from "../../compiler/parse/json.js";
import { plainJson } from "../../compiler/parse/plain-json.js";
import { MAX_DEPTH } from "../../compiler/schema/limits.js";

const nested = (depth) => "[".repeat(depth) + "]".repeat(depth);

function read(text) {
  const findings = [];
  return { value: parseJson({ path: "a.json", text }, findings), codes: findings.map(({ code }) => code) };
}

test.each([
  ['{ "b": [1.5, null, true], "2": { "__proto__": "é\\n" } }', true],
  [nested(MAX_DEPTH), true],
  [nested(MAX_DEPTH + 1), false],
  ['{ "a": 1, "a" : 2 }', false],
  ['{ "a": { "b": 1 }, "a": { "c": "\\":" } }', false],
  ['{ "é": 1, "e\u0301": 2 }', false],
  ['["e\\u0301"]', false],
  [`["q${"\u0301".repeat(256)}"]`, false],
  ["[-0]", false],
  ["[1e999]", false],
])("text %# is read the same with a comment, which the engine's parser refuses", (text, isPlain) => {
  expect(plainJson(text) !== undefined).toBe(isPlain);
  expect(read(text)).toStrictEqual(read(`${text} //`));
});
