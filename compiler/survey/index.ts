// Runs the checker for an editor: it reads on past mistakes, and gives what each name in the files stands for.
import { gameOf, type GameSource } from "../check/index.js";
import { CODES, type Path, type SourceFile, type Span } from "../diagnostics/index.js";
import type { Finding, PathSite } from "../diagnostics/finding.js";
import { inLine } from "../lower/def-lines.js";
import type { Place } from "../lower/problems.js";
import { parseJson } from "../parse/json.js";
import type { GameFile } from "../schema/index.js";
import { mentionsIn, noteDeclarations, type WrittenMention } from "./declarations.js";
import { mentionsInExamples } from "./examples.js";
import { Notebook, typeInWords, type Note } from "./notebook.js";

export type { Name, NameKind } from "../lower/notes.js";
export { STRUCK } from "./declarations.js";
export { typeInWords, type Circle, type Note } from "./notebook.js";

export interface WrittenExpression {
  readonly text: string;
  /** The span lies within one line. */
  readonly siteOf: (span: Span) => PathSite;
}

export interface Survey {
  /** Two may lie at one place, and the first then says more. */
  readonly notes: readonly Note[];
  readonly expressions: readonly WrittenExpression[];
  /** Those that bear on names. The checks of the whole game are not run. */
  readonly errors: readonly Finding[];
  /** The game with its mods and spreadsheets, if it could be read at all. */
  readonly file?: GameFile;
}

/** With `only`, it is quicker, and notes no other names. Its circles then mean nothing. */
export function survey(source: GameSource, examples: SourceFile | undefined, only?: readonly string[]): Survey {
  const findings: Finding[] = [];
  const notebook = new Notebook(only);
  let written: WrittenMention[] = [];
  const checked = gameOf(source, findings, {
    notes: notebook,
    read: (layers) => (written = layers.flatMap(mentionsIn)),
  });
  const errors = findings.filter(({ code }) => CODES[code].severity === "error");
  if (!checked) return { notes: [], expressions: [], errors };

  const { context, origin } = checked;
  const { file } = context;
  notebook.readTheRest();
  noteDeclarations(context, notebook);
  if (examples) written = written.concat(mentionsInExamples(examples, parseJson(examples, []) ?? null, context));

  if (only) written = written.filter(({ name }) => only.includes(name));

  const origins = new Map<Path, PathSite>();
  function siteOf(at: Place): PathSite {
    const { path, span, onKey } = inLine(at, file);
    const from = origins.get(path) ?? origin(path);
    origins.set(path, from);
    // There are thousands, and a spread takes several times as long.
    return { file: from.file, path: from.path, cell: from.cell, span, onKey };
  }
  const circleOf = notebook.circles();
  const others = written.map(({ kind, name, help, declares, site, type, source: from, offers }): Note => {
    const [types, circle] = [type ? [typeInWords(type)] : [], from === undefined ? undefined : circleOf(from)];
    return { kind, name, help, declares, site, types, circle, offers };
  });
  return {
    notes: notebook.notes(siteOf, circleOf).concat(others),
    expressions: [...notebook.expressions.values()].map(({ path, text }) => ({
      text,
      siteOf: (span) => siteOf({ path, span }),
    })),
    errors,
    file,
  };
}
