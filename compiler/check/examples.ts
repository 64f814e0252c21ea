// Worked examples: a JSON list of them, one by itself, or one on each line.
import { findingOf, MAX_FINDINGS, type Finding } from "../diagnostics/finding.js";
import { isError, suggest, type Diagnostic, type Place, type Problem, type SourceFile } from "../diagnostics/index.js";
import { bodyOf } from "../diagnostics/lines.js";
import { withoutComments } from "../parse/comments.js";
import { unreadable } from "../parse/encoding.js";
import { parseJson } from "../parse/json.js";
import { isObject, type JsonObject } from "../parse/value.js";
import type { ExampleFile } from "../schema/index.js";
import * as validators from "../schema/validators.gen.js";
import { publish } from "./publish.js";
import type { Reading } from "./read.js";
import { validate } from "./validate.js";

const EXPECTATIONS = {
  hand: ["total", "best", "broken"],
  table: ["totals", "ranks", "wins", "broken", "over"],
} as const;

/** An example that expects nothing, or something that its input cannot give, would pass whatever the game does. */
function exampleProblems(example: ExampleFile, index: number): Problem[] {
  const given = (key: keyof ExampleFile) => example[key] !== undefined;
  const missing = (message: string): Problem => ({ code: "missing-key", path: [index], message });
  const misfit = (key: string, message: string): Problem => ({
    code: "conflicting-keys",
    path: [index, key],
    onKey: true,
    message,
  });
  if (given("hand") && given("table")) return [misfit("table", 'An example has a "hand" or a "table", not both.')];
  if (!given("hand") && !given("table")) return [missing('An example needs a "hand" or a "table".')];

  const [own, other] = given("hand") ? (["hand", "table"] as const) : (["table", "hand"] as const);
  const problems = EXPECTATIONS[other]
    .filter((key) => key !== "broken" && given(key))
    .map((key) => misfit(key, `"${key}" is for a ${other}, and this example has a ${own}.`));
  if (problems.length === 0 && !given("error") && !EXPECTATIONS[own].some(given))
    problems.push(missing("This example expects nothing."));
  const suggestion = `A ${own} can expect ${EXPECTATIONS[own].map((key) => `"${key}"`).join(", ")} or "error".`;
  return problems.map((problem) => ({ ...problem, suggestion }));
}

/** The programs that write lines add keys of their own. One that looks like a slip stays, and so is an error. */
function dropForeignKeys(example: JsonObject): void {
  const known = Object.keys(validators.examples.shape.items?.properties ?? {});
  for (const key in example) if (!known.includes(key) && suggest(key, known) === undefined) delete example[key];
}

function readJson(file: SourceFile, isLine: boolean): Reading<ExampleFile[]> {
  const findings: Finding[] = [];
  const json = parseJson(file, findings);
  const isOne = isLine || isObject(json);
  const report = (problem: Problem) =>
    findings.push(findingOf(problem, (path) => ({ file, path: isOne ? path.slice(1) : path })));
  if (isLine && isObject(json)) dropForeignKeys(json);
  const valid = json === undefined ? undefined : validate(isOne ? [json] : json, validators.examples, report);
  const value = valid?.repairs.length === 0 ? valid.value : undefined;
  value?.flatMap(exampleProblems).forEach(report);
  const diagnostics = publish(findings, [file]);
  return value === undefined || diagnostics.some(isError) ? { diagnostics } : { value, diagnostics };
}

/** An example without a name is called by its line. */
function readLines(path: string, lines: readonly { text: string; index: number }[]): Reading<ExampleFile[]> {
  const examples: ExampleFile[] = [];
  const diagnostics: Diagnostic[] = [];
  for (const { text, index } of lines) {
    const moved = <At extends Place>(at: At): At => ({ ...at, line: index + 1, endLine: index + 1 });
    const { value = [], diagnostics: own } = readJson({ path, text }, true);
    examples.push(...value.map((example) => ({ name: `line ${index + 1}`, ...example })));
    diagnostics.push(...own.map((one) => ({ ...moved(one), ...(one.related && { related: one.related.map(moved) }) })));
    if (diagnostics.length >= MAX_FINDINGS) break;
  }
  return diagnostics.some(isError) ? { diagnostics } : { value: examples, diagnostics };
}

export function readExamples(file: SourceFile): Reading<ExampleFile[]> {
  const body = bodyOf(file);
  // A list, which is the usual form, is told at once.
  if (/^\s*\[/.test(body) || unreadable(file)) return readJson(file, false);
  const lines = body
    .split(/\r\n?|\n/)
    .map((text, index) => ({ text, index, code: withoutComments(text).trim() }))
    .filter(({ code }) => code !== "");
  const [first, second = first] = lines.map(({ code }) => code);
  const areLines = first?.startsWith("{") && (first.endsWith("}") || (lines.length > 1 && second!.startsWith("{")));
  return areLines ? readLines(file.path, lines) : readJson(file, false);
}
