// The edits that would mend a mistake: its `fixes`, or else what its suggestion says to write.
import { isWorkbook } from "../../compiler/parse/table.js";
import { grouped } from "../../compiler/tree/group.js";
import type { Changes } from "../client.js";
import type { Change, Document } from "../files/document.js";
import type { Mistake } from "./diagnostics.js";
import { rewriteOf } from "./rewrites.js";

export interface QuickFix {
  readonly title: string;
  readonly changes: Changes;
  readonly isPreferred: boolean;
}

function suggested(mistake: Mistake): QuickFix | undefined {
  const { diagnostic, document } = mistake;
  const rewrite = isWorkbook(document.file) ? undefined : rewriteOf(diagnostic);
  const changes = rewrite?.repair(mistake, document.spanOf(document.rangeAt(diagnostic))) ?? [];
  if (!rewrite || changes.every(({ start, end, text }) => text === document.text.slice(start, end))) return undefined;
  return { title: rewrite.title, changes: new Map([[document, changes]]), isPreferred: true };
}

export function fixesOf(mistake: Mistake): QuickFix[] {
  const { diagnostic, documents } = mistake;
  const fixes = (diagnostic.fixes ?? []).map(({ title, edits }): QuickFix => {
    const changes = edits.flatMap((edit): [Document, Change][] => {
      const document = documents.get(edit.file);
      return document ? [[document, { ...document.spanOf(document.rangeAt(edit)), text: edit.text }]] : [];
    });
    return { title, changes: grouped(changes), isPreferred: false };
  });
  return [...fixes, ...[suggested(mistake) ?? []].flat()];
}
