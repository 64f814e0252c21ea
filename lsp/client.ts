// What differs from one editor to the next. Every capability is optional.
import type { ClientCapabilities, MarkupContent, MarkupKind, WorkspaceEdit } from "vscode-languageserver";
import type { Change, Document } from "./files/document.js";

export type Changes = ReadonlyMap<Document, readonly Change[]>;

export function workspaceEdit(changes: Changes, { workspace }: ClientCapabilities): WorkspaceEdit {
  const files = [...changes].map(([document, own]) => ({
    textDocument: { uri: document.clientUri, version: document.opened?.version ?? null },
    edits: own.map((change) => ({ range: document.rangeOf(change), newText: change.text })),
  }));
  if (workspace?.workspaceEdit?.documentChanges) return { documentChanges: files };
  return { changes: Object.fromEntries(files.map(({ textDocument, edits }) => [textDocument.uri, edits])) };
}

export interface Help {
  /** Shown as it is. It may hold the author's text. */
  readonly code?: string | undefined;
  /** Tanteo's own words, with code between backticks. */
  readonly prose?: string | undefined;
}

/** `formats` are those that the editor takes, the best first. */
export function markup({ code, prose }: Help, formats: readonly MarkupKind[] = []): MarkupContent {
  const kind = formats[0] === "markdown" ? "markdown" : "plaintext";
  const fence = "`".repeat((code?.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), 3));
  const shown = code && kind === "markdown" ? `${fence}text\n${code}\n${fence}` : code;
  return { kind, value: [shown, prose].filter(Boolean).join("\n\n") };
}
