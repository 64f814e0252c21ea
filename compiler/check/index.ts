// The front end: parse, read the spreadsheets, apply the mods, validate, lower, and say where each mistake lies.
import { findingOf, inFile, type Finding, type PathSite } from "../diagnostics/finding.js";
import { isError, type Diagnostic, type Path, type Problem } from "../diagnostics/index.js";
import type { Context } from "../lower/context.js";
import { lower } from "../lower/index.js";
import type { Notes } from "../lower/notes.js";
import type { Layer } from "../mods/layer.js";
import { applyMods } from "../mods/merge.js";
import { parseJson } from "../parse/json.js";
import { isObject } from "../parse/value.js";
import * as validators from "../schema/validators.gen.js";
import type { Game } from "../tree/game.js";
import { consequencesOf } from "./consequences.js";
import { differingId, newerFormat } from "./manifest.js";
import { readLayers } from "./layers.js";
import { publish } from "./publish.js";
import { oversize } from "./size.js";
import { filesOf, type GameSource } from "./source.js";
import { validate } from "./validate.js";

export type { SourceFile } from "../diagnostics/index.js";
export { sheetsNamedIn } from "../sheets/references.js";
export { readExamples } from "./examples.js";
export { readHand, type Reading } from "./read.js";
export { filesOf, type GameSource, type ModSource } from "./source.js";

/** A game without errors, with what it takes to check more against it and to point into its files. */
export interface Checked {
  readonly game: Game;
  readonly context: Context;
  /** Which file supplied the value at a path of `game.file`, and where. */
  readonly origin: (path: Path) => PathSite;
  readonly source: GameSource;
}

export type CheckResult = (Checked | { readonly game?: undefined }) & { readonly diagnostics: Diagnostic[] };

/** An editor's part in a check. */
export interface Onlooker {
  readonly notes: Notes;
  /** It is called before the layers are merged, which changes them. */
  read(layers: readonly Layer[]): void;
}

/** The game means something only if no error was found. */
export function gameOf(source: GameSource, findings: Finding[], onlooker?: Onlooker): Checked | undefined {
  const json = parseJson(source.game, findings);
  const { layers, isWhole } = readLayers(source, json, findings);
  if (json === undefined) return undefined;

  const idProblem = differingId(json, source.name);
  if (idProblem) findings.push(inFile(idProblem, source.game));
  // Without one of its mods or spreadsheets, the game is not the one that the author means.
  if (!isWhole && !onlooker) return undefined;
  onlooker?.read(layers);

  const [own, ...others] = layers;
  const origin =
    own && isObject(json) ? applyMods(own, others, findings) : (path: Path) => ({ file: source.game, path });
  const report = (problem: Problem) => void findings.push(findingOf(problem, origin));
  const refusal = newerFormat(json) ?? oversize(json);
  if (refusal) return report(refusal);

  const { value: file, repairs } = validate(json, validators.game, report);
  const ignored = findings.flatMap((finding) => finding.ignored ?? []);
  const isConsequence = consequencesOf(repairs, ignored, json);
  const lowered = file && lower(file, (problem) => isConsequence(problem) || report(problem), onlooker?.notes);
  return lowered && { ...lowered, origin, source };
}

export function check(source: GameSource): CheckResult {
  const findings: Finding[] = [];
  const checked = gameOf(source, findings);
  const diagnostics = publish(findings, filesOf(source));
  return checked && !diagnostics.some(isError) ? { ...checked, diagnostics } : { diagnostics };
}
