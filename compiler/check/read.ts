// Files other than the game itself, read with the same tolerance and the same messages.
import { inFile, type Finding } from "../diagnostics/finding.js";
import type { Diagnostic, Problem, SourceFile } from "../diagnostics/index.js";
import { parseJson } from "../parse/json.js";
import type { ExampleFile, HandFile } from "../schema/index.js";
import type { Validator } from "../schema/validator.js";
import * as validators from "../schema/validators.gen.js";
import { isError, publish } from "./publish.js";
import { validate } from "./validate.js";

export interface Reading<Value> {
  /** There only if there is no error. */
  readonly value?: Value;
  readonly diagnostics: Diagnostic[];
}

/** The file's value, if it parses and fits its schema without repair. */
export function readValid<Value>(
  file: SourceFile,
  validator: Validator<Value>,
  findings: Finding[],
): Value | undefined {
  const json = parseJson(file, findings);
  if (json === undefined) return undefined;
  const { value, repairs } = validate(json, validator, (problem) => findings.push(inFile(problem, file)));
  return repairs.length === 0 ? value : undefined;
}

function read<Value>(
  file: SourceFile,
  validator: Validator<Value>,
  problemsOf: (value: Value) => Problem[],
): Reading<Value> {
  const findings: Finding[] = [];
  const value = readValid(file, validator, findings);
  if (value !== undefined) for (const problem of problemsOf(value)) findings.push(inFile(problem, file));
  const diagnostics = publish(findings, [file]);
  return value === undefined || findings.some(isError) ? { diagnostics } : { value, diagnostics };
}

const EXPECTATIONS = { hand: ["total", "best", "broken"], table: ["totals", "ranks", "broken", "over"] } as const;

/** An example that expects nothing, or something that its input cannot give, would pass whatever the game does. */
function exampleProblems(example: ExampleFile, index: number): Problem[] {
  if (example.hand !== undefined && example.table !== undefined) {
    return [
      {
        code: "conflicting-keys",
        path: [index, "table"],
        onKey: true,
        message: 'An example has a "hand" or a "table", not both.',
      },
    ];
  }
  if (example.hand === undefined && example.table === undefined) {
    return [{ code: "missing-key", path: [index], message: 'An example needs a "hand" or a "table".' }];
  }
  const [own, other] = example.hand === undefined ? (["table", "hand"] as const) : (["hand", "table"] as const);
  const given = (key: keyof ExampleFile) => example[key] !== undefined;
  const suggestion = `A ${own} can expect ${EXPECTATIONS[own].map((key) => `"${key}"`).join(", ")} or "error".`;
  const misfits = EXPECTATIONS[other]
    .filter((key) => key !== "broken" && given(key))
    .map((key): Problem => ({
      code: "conflicting-keys",
      path: [index, key],
      onKey: true,
      message: `"${key}" is for a ${other}, and this example has a ${own}.`,
      suggestion,
    }));
  if (misfits.length > 0 || given("error") || EXPECTATIONS[own].some(given)) return misfits;
  return [{ code: "missing-key", path: [index], message: "This example expects nothing.", suggestion }];
}

/** A game's worked examples. */
export const readExamples = (file: SourceFile): Reading<ExampleFile[]> =>
  read(file, validators.examples, (examples) => examples.flatMap(exampleProblems));

/** A hand or a table. Its cards and keys are for the game to check, when it scores. */
export const readHand = (file: SourceFile): Reading<HandFile> => read(file, validators.hand, () => []);
