// The language server's diagnostics with their quick fixes, which CodeMirror's client leaves to its user.
import { setDiagnostics } from "@codemirror/lint";
import { LSPPlugin, type LSPClient } from "@codemirror/lsp-client";
import type { CodeAction, Diagnostic, PublishDiagnosticsParams } from "vscode-languageserver";

export interface Problem {
  readonly line: number;
  readonly severity: "error" | "warning";
  readonly message: string;
  readonly fixes: readonly { readonly name: string; readonly apply: () => void }[];
  /** Puts the cursor on it. */
  readonly show: () => void;
}

export const PROBLEM_CAPABILITIES = {
  textDocument: {
    publishDiagnostics: { versionSupport: true },
    codeAction: { codeActionLiteralSupport: { codeActionKind: { valueSet: ["quickfix"] } } },
  },
};

/** The rest get theirs as these are mended. */
const MOST_WITH_FIXES = 20;

async function fixesOf(client: LSPClient, uri: string, diagnostic: Diagnostic): Promise<CodeAction[]> {
  const params = { textDocument: { uri }, range: diagnostic.range, context: { diagnostics: [diagnostic] } };
  const actions = await client.request<object, CodeAction[] | null>("textDocument/codeAction", params);
  // Another mistake may touch this one.
  return actions?.filter(({ diagnostics }) => diagnostics?.some(({ message }) => message === diagnostic.message)) ?? [];
}

/** It asks again, since any of the files may have changed since the fix was offered. */
async function applyFix(client: LSPClient, uri: string, diagnostic: Diagnostic, title: string): Promise<void> {
  client.sync();
  await client.withMapping(async (mapping) => {
    const fix = (await fixesOf(client, uri, diagnostic)).find((each) => each.title === title);
    for (const [file, edits] of Object.entries(fix?.edit?.changes ?? {})) {
      const changes = edits.map(({ range, newText }) => ({
        from: mapping.mapPosition(file, range.start),
        to: mapping.mapPosition(file, range.end),
        insert: newText,
      }));
      const view = await client.workspace.displayFile(file);
      view?.dispatch({ changes, selection: { anchor: changes[0]?.from ?? 0 }, scrollIntoView: true });
    }
  });
}

/** Underlines them in their file's editor. It gives undefined if the file has changed since they were found. */
export async function showProblems(
  client: LSPClient,
  { uri, version, diagnostics }: PublishDiagnosticsParams,
  onError: (error: unknown) => void,
): Promise<Problem[] | undefined> {
  const offered = await Promise.all(diagnostics.slice(0, MOST_WITH_FIXES).map((each) => fixesOf(client, uri, each)));
  const file = client.workspace.getFile(uri);
  if (file && version !== undefined && version !== file.version) return undefined;
  const view = file?.getView();
  const plugin = view && LSPPlugin.get(view);
  const problems = diagnostics.map((diagnostic, i) => {
    const { range, message } = diagnostic;
    const [from = 0, to = 0] = [range.start, range.end].map((position) =>
      plugin?.unsyncedChanges.mapPos(
        Math.min(plugin.fromPosition(position, plugin.syncedDoc), plugin.syncedDoc.length),
      ),
    );
    const fixes = (offered[i] ?? []).map(({ title }) => ({
      name: title,
      apply: () => void applyFix(client, uri, diagnostic, title).catch(onError),
    }));
    function show(): void {
      void client.workspace.displayFile(uri);
      const [anchor = 0, head = 0] = [from, to].map((at) => Math.min(at, view?.state.doc.length ?? 0));
      view?.dispatch({ selection: { anchor, head }, scrollIntoView: true });
    }
    const severity = diagnostic.severity === 1 ? ("error" as const) : ("warning" as const);
    const text = typeof message === "string" ? message : message.value;
    return { from, to, line: range.start.line + 1, severity, message: text, fixes, actions: fixes, show };
  });
  view?.dispatch(setDiagnostics(view.state, problems));
  return problems;
}
