// The mistakes in every game of which a file is open.
import { DiagnosticSeverity, type ClientCapabilities, type Diagnostic as Shown } from "vscode-languageserver";
import { readExamples } from "../../compiler/check/index.js";
import { publish } from "../../compiler/check/publish.js";
import type { Finding } from "../../compiler/diagnostics/finding.js";
import { quote, type Diagnostic } from "../../compiler/diagnostics/index.js";
import { parseJson } from "../../compiler/parse/json.js";
import { once } from "../../compiler/tree/once.js";
import type { Document } from "../files/document.js";
import { isInside, nameOf } from "../files/uris.js";
import { diagnosticsOf, type Edition } from "../games/edition.js";
import type { Part, Workspace } from "../games/workspace.js";

export interface Mistake {
  readonly diagnostic: Diagnostic;
  readonly document: Document;
  /** The files that its other places may lie in. */
  readonly documents: ReadonlyMap<string, Document>;
}

const keyOf = ({ file, line, column, code, message }: Diagnostic): string => [file, line, column, code, message].join();

const among = (documents: Mistake["documents"], diagnostics: readonly Diagnostic[]): Mistake[] =>
  diagnostics.flatMap((diagnostic) => {
    const document = documents.get(diagnostic.file);
    return document ? { diagnostic, document, documents } : [];
  });

const ofExamples = once(({ examples }: Edition): Diagnostic[] =>
  examples ? readExamples(examples.file).diagnostics : [],
);

function withoutGame({ document }: Part): Mistake[] {
  const findings: Finding[] = [];
  if (!document.isSheet) parseJson(document.file, findings);
  findings.push({
    code: "mod-no-effect",
    site: { file: document.file, start: 0, end: 0 },
    message: "No game was found for this mod, so only its syntax is checked.",
    suggestion: 'Open the game, or give its path or name as "game" in modinfo.json.',
  });
  return among(new Map([[document.uri, document]]), publish(findings, [document.file]));
}

/** Those of the part's game, in whichever file they lie. */
export async function mistakesAround(part: Part, workspace: Workspace): Promise<Mistake[]> {
  const edition = await workspace.editionOf(part);
  if (!edition) return withoutGame(part);
  let diagnostics = diagnosticsOf(edition);
  const { mod, game } = part;
  if (mod && diagnostics.some(({ file }) => !isInside(file, mod.folder))) {
    const [plain, name] = [await workspace.editionOf({ game }), quote(nameOf(mod.folder))];
    const own = new Set(plain && diagnosticsOf(plain).map(keyOf));
    const isOfMod = ({ file }: Diagnostic): boolean => edition.mods.some(({ folder }) => isInside(file, folder));
    diagnostics = diagnostics.map((each) =>
      isOfMod(each) || own.has(keyOf(each)) ? each : { ...each, message: `With the mod ${name}: ${each.message}` },
    );
  }
  return among(edition.documents, [...diagnostics, ...ofExamples(edition)]);
}

/** Several editions may find the same mistake. */
export const distinct = (mistakes: readonly Mistake[]): Mistake[] => [
  ...new Map(mistakes.map((mistake) => [keyOf(mistake.diagnostic), mistake])).values(),
];

export function shown({ diagnostic, document, documents }: Mistake, { textDocument }: ClientCapabilities): Shown {
  const { severity, code, message, suggestion, cell, related = [] } = diagnostic;
  const relatedInformation = related.flatMap((other) => {
    const at = documents.get(other.file);
    return at ? { message: other.message, location: { uri: at.clientUri, range: at.rangeAt(other) } } : [];
  });
  const isRelated = related.length > 0 && textDocument?.publishDiagnostics?.relatedInformation === true;
  return {
    range: document.rangeAt(diagnostic),
    severity: severity === "error" ? DiagnosticSeverity.Error : DiagnosticSeverity.Warning,
    source: "tanteo",
    code,
    message: [cell && `${cell}:`, message, suggestion].filter(Boolean).join(" "),
    ...(isRelated && { relatedInformation }),
  };
}
