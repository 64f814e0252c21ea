// Files other than the game itself, read with the same tolerance and the same messages.
import { inFile, type Finding } from "../diagnostics/finding.js";
import { isError, type Diagnostic, type Problem, type SourceFile } from "../diagnostics/index.js";
import { parseJson } from "../parse/json.js";
import type { ExampleFile, HandFile } from "../schema/index.js";
import type { Validator } from "../schema/validator.js";
import * as validators from "../schema/validators.gen.js";
import { publish } from "./publish.js";
import { validate } from "./validate.js";

export interface Reading<Value> {
  /** There only if there is no error. */
  readonly value?: Value;
  readonly diagnostics: Diagnostic[];
}

/** The file's value, if it parses and fits its schema without repair. */
export function readValid<Value>(file: SourceFile, schema: Validator<Value>, findings: Finding[]): Value | undefined {
  const json = parseJson(file, findings);
  if (json === undefined) return undefined;
  const { value, repairs } = validate(json, schema, (problem) => findings.push(inFile(problem, file)));
  return repairs.length === 0 ? value : undefined;
}

function read<Value>(file: SourceFile, schema: Validator<Value>, judge?: (value: Value) => Problem[]): Reading<Value> {
  const findings: Finding[] = [];
  const value = readValid(file, schema, findings);
  if (value !== undefined) for (const problem of judge?.(value) ?? []) findings.push(inFile(problem, file));
  const diagnostics = publish(findings, [file]);
  return value === undefined || diagnostics.some(isError) ? { diagnostics } : { value, diagnostics };
}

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

/** A game's worked examples. */
export const readExamples = (file: SourceFile): Reading<ExampleFile[]> =>
  read(file, validators.examples, (examples) => examples.flatMap(exampleProblems));

/** A hand or a table. Its cards and keys are for the game to check, when it scores. */
export const readHand = (file: SourceFile): Reading<HandFile> => read(file, validators.hand);
