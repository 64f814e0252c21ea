// Files other than the game itself, read with the same tolerance and the same messages.
import { inFile, type Finding } from "../diagnostics/finding.js";
import { isError, type Diagnostic, type SourceFile } from "../diagnostics/index.js";
import { parseJson } from "../parse/json.js";
import type { HandFile } from "../schema/index.js";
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

/** A hand or a table. Its cards and keys are for the game to check, when it scores. */
export function readHand(file: SourceFile): Reading<HandFile> {
  const findings: Finding[] = [];
  const value = readValid(file, validators.hand, findings);
  const diagnostics = publish(findings, [file]);
  return value === undefined || diagnostics.some(isError) ? { diagnostics } : { value, diagnostics };
}
