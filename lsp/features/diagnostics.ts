// The mistakes in every game of which a file is open.
import { DiagnosticSeverity, type ClientCapabilities, type Diagnostic as Shown } from "vscode-languageserver";
import { readExamples } from "../../compiler/check/index.js";
import { publish } from "../../compiler/check/publish.js";
import type { Finding } from "../../compiler/diagnostics/finding.js";
import { quote, type Diagnostic } from "../../compiler/diagnostics/index.js";
import { parseJson } from "../../compiler/parse/json.js";
import { unknownCardsIn } from "../../compiler/survey/examples.js";
import { once } from "../../compiler/tree/once.js";
import type { Document } from "../files/document.js";
import { isInside, nameOf } from "../files/uris.js";
import { checkOf, type Edition } from "../games/edition.js";
import { spanOfSite } from "../games/names.js";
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

/** Their shape, and the cards that they name. Whether they pass is for `tanteo test` to say. */
const ofExamples = once((edition: Edition): Diagnostic[] => {
  const [{ examples }, checked] = [edition, checkOf(edition)];
  if (!examples) return [];
  const { value, diagnostics } = readExamples(examples.file);
  if (!value || !checked.game) return diagnostics;
  const findings = unknownCardsIn(examples.file, examples.json, checked.context).flatMap((finding): Finding | [] => {
    const span = spanOfSite(finding.site, examples);
    return span ? { ...finding, site: { file: examples.file, start: span.start - 1, end: span.end + 1 } } : [];
  });
  return [...diagnostics, ...publish(findings, [examples.file])];
});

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
  let diagnostics = checkOf(edition).diagnostics;
  const { mod, game } = part;
  if (mod && diagnostics.some(({ file }) => !isInside(file, mod.folder))) {
    const [plain, name] = [await workspace.editionOf({ game }), quote(nameOf(mod.folder))];
    const own = new Set(plain && checkOf(plain).diagnostics.map(keyOf));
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
