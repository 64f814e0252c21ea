// Worked examples: a JSON list of them, one by itself, or one on each line.
import { findingOf, inFile, MAX_FINDINGS, type Finding } from "../diagnostics/finding.js";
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
function dropForeignKeys(example: JsonObject, handKeys: readonly string[]): void {
  const known = Object.keys(validators.examples.shape.items?.properties ?? {});
  for (const key in example)
    if (!known.includes(key) && !handKeys.includes(key) && suggest(key, known) === undefined) delete example[key];
}

/** `onLine` is given for a line of a file, and has the keys of the game's hands. */
function readJson(file: SourceFile, onLine?: readonly string[]): Reading<ExampleFile[]> {
  const findings: Finding[] = [];
  const json = parseJson(file, findings);
  const isOne = isObject(json);
  if (onLine && json !== undefined && !isOne) {
    const suggestion = 'Write it as in {"hand": [...], "total": 7}.';
    const problem = { code: "wrong-type", path: [], message: "Each line must be an example.", suggestion } as const;
    return { diagnostics: publish([inFile(problem, file)], [file]) };
  }
  const report = (problem: Problem) =>
    findings.push(findingOf(problem, (path) => ({ file, path: isOne ? path.slice(1) : path })));
  if (onLine && isOne) dropForeignKeys(json, onLine);
  const valid = json === undefined ? undefined : validate(isOne ? [json] : json, validators.examples, report);
  const value = valid?.repairs.length === 0 ? valid.value : undefined;
  value?.flatMap(exampleProblems).forEach(report);
  const diagnostics = publish(findings, [file]);
  return value === undefined || diagnostics.some(isError) ? { diagnostics } : { value, diagnostics };
}

/** What was said of a line as if it were a whole file. */
function ofLine(found: Diagnostic, line: number): Diagnostic {
  const moved = <At extends Place>(at: At): At => ({ ...at, line, endLine: line });
  const message = found.message.replace(/^The file ends/, "The line ends").replace(/ on line 1\b/, "");
  return { ...moved(found), message, ...(found.related && { related: found.related.map(moved) }) };
}

/** An example without a name is called by its line. */
function readLines(
  path: string,
  lines: readonly { text: string; index: number }[],
  handKeys: readonly string[],
): Reading<ExampleFile[]> {
  const examples: ExampleFile[] = [];
  const diagnostics: Diagnostic[] = [];
  for (const { text, index } of lines) {
    const { value = [], diagnostics: own } = readJson({ path, text }, handKeys);
    examples.push(...value.map((example) => ({ name: `line ${index + 1}`, ...example })));
    diagnostics.push(...own.map((one) => ofLine(one, index + 1)));
    if (diagnostics.length >= MAX_FINDINGS && diagnostics.some(isError)) break;
  }
  return diagnostics.some(isError) ? { diagnostics } : { value: examples, diagnostics };
}

/** `handKeys` are those of the game's hands and tables. Beside a `hand` they are slips, and not a program's own. */
export function readExamples(file: SourceFile, handKeys: readonly string[] = []): Reading<ExampleFile[]> {
  const body = bodyOf(file);
  // A list, which is the usual form, is told at once.
  if (/^\s*\[/.test(body) || unreadable(file)) return readJson(file);
  const lines = body
    .split(/\r\n?|\n/)
    .map((text, index) => ({ text, index, code: withoutComments(text).trim() }))
    .filter(({ code }) => code !== "");
  const [first, second = first] = lines.map(({ code }) => code);
  const areLines = first?.startsWith("{") && (first.endsWith("}") || (lines.length > 1 && second!.startsWith("{")));
  return areLines ? readLines(file.path, lines, handKeys) : readJson(file);
}
