// The protocol: which request goes to which feature.
import {
  CodeActionKind,
  DidChangeWatchedFilesNotification,
  LSPErrorCodes,
  ResponseError,
  TextDocuments,
  TextDocumentSyncKind,
  type ClientCapabilities,
  type CodeAction,
  type Command,
  type Connection,
  type ServerCapabilities,
  type TextDocumentPositionParams,
  type WorkspaceEdit,
} from "vscode-languageserver";
import { TextDocument } from "vscode-languageserver-textdocument";
import { markup, workspaceEdit } from "./client.js";
import { coloursOf, LEGEND } from "./features/colours.js";
import { completionsAt } from "./features/completion.js";
import { distinct, mistakesAround, shown, type Mistake } from "./features/diagnostics.js";
import { fixesOf } from "./features/fixes.js";
import { hoverAt } from "./features/hover.js";
import { definitionsOf, referencesTo } from "./features/navigation.js";
import { checkRenamable, Refusal, rename } from "./features/rename.js";
import { Store, type Files } from "./files/store.js";
import { normal } from "./files/uris.js";
import { locationOf, occurrenceAt } from "./games/names.js";
import { Workspace } from "./games/workspace.js";
import { publisher } from "./publisher.js";

/** For an editor that takes a quick fix only as a command. */
const APPLY_FIX = "tanteo.applyFix";

const takesActions = ({ textDocument }: ClientCapabilities): boolean =>
  textDocument?.codeAction?.codeActionLiteralSupport !== undefined;

const capabilitiesFor = (client: ClientCapabilities): ServerCapabilities => ({
  textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, save: true },
  completionProvider: { triggerCharacters: [".", '"', "'"] },
  hoverProvider: true,
  definitionProvider: true,
  referencesProvider: true,
  documentHighlightProvider: true,
  renameProvider: client.textDocument?.rename?.prepareSupport ? { prepareProvider: true } : true,
  semanticTokensProvider: { legend: LEGEND, full: true },
  ...(takesActions(client)
    ? { codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix] } }
    : { codeActionProvider: true, executeCommandProvider: { commands: [APPLY_FIX] } }),
});

/** Answers on the connection until the editor ends it. */
export function serve(connection: Connection, files: Files): void {
  const client: ClientCapabilities = {};
  const workspace = new Workspace(new Store(files));
  connection.onInitialize(({ capabilities }) => {
    Object.assign(client, capabilities);
    return { capabilities: capabilitiesFor(client), serverInfo: { name: "tanteo" } };
  });
  followFiles(connection, workspace, client);
  answerOnNames(connection, workspace, client);
  offerFixes(connection, workspace, client);
  connection.listen();
}

function followFiles(connection: Connection, workspace: Workspace, client: ClientCapabilities): void {
  const log = (error: unknown): void => connection.console.error(String(error));
  const publishSoon = publisher(connection, workspace, client);
  const changed = (uri?: string): void => void publishSoon(uri).catch(log);
  const moved = (): void => {
    workspace.lookAgain();
    changed();
  };
  const documents = new TextDocuments(TextDocument);
  documents.onDidChangeContent(({ document }) => {
    workspace.store.put(document.uri, document.version, document.getText());
    changed(document.uri);
  });
  documents.onDidOpen(moved);
  documents.onDidSave(moved);
  documents.onDidClose(({ document }) => {
    workspace.store.open.delete(normal(document.uri));
    moved();
  });
  documents.listen(connection);
  connection.onDidChangeWatchedFiles(moved);
  connection.onInitialized(() => {
    if (!client.workspace?.didChangeWatchedFiles?.dynamicRegistration) return;
    const watchers = [{ globPattern: "**/*.{json,jsonc,csv,tsv,txt,xlsx}" }];
    connection.client.register(DidChangeWatchedFilesNotification.type, { watchers }).catch(log);
  });
}

/** Tells a refusal to the author in its own words. */
async function refusing<Result>(work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof Refusal ? new ResponseError(LSPErrorCodes.RequestFailed, error.message) : error;
  }
}

function answerOnNames(connection: Connection, workspace: Workspace, client: ClientCapabilities): void {
  /** Undefined in a file that is not Tanteo's. */
  async function cursorAt({ textDocument, position }: TextDocumentPositionParams) {
    const part = await workspace.partAt(normal(textDocument.uri));
    if (!part) return undefined;
    const [edition, offset] = [await workspace.editionOf(part), part.document.offsetAt(position)];
    return { part, edition, offset, name: () => edition && occurrenceAt(edition, part.document, offset) };
  }

  connection.onCompletion(async (params) => {
    const cursor = await cursorAt(params);
    if (!cursor) return null;
    const { part, edition, offset } = cursor;
    const formats = client.textDocument?.completion?.completionItem?.documentationFormat;
    const completions = await completionsAt(part, edition, offset, workspace.store);
    return completions.map(({ label, kind, detail, help, change }) => ({
      label,
      kind,
      ...(detail && { detail }),
      documentation: formats ? markup(help, formats) : markup(help).value,
      textEdit: { range: part.document.rangeOf(change), newText: change.text },
    }));
  });

  connection.onHover(async (params) => {
    const cursor = await cursorAt(params);
    const [help, span] = (cursor && hoverAt(cursor.part, cursor.edition, cursor.offset)) ?? [];
    if (!cursor || !help || !span) return null;
    const contents = markup(help, client.textDocument?.hover?.contentFormat);
    return { contents, range: cursor.part.document.rangeOf(span) };
  });

  connection.onDefinition(async (params) => {
    const name = (await cursorAt(params))?.name();
    return name ? definitionsOf(name).map(locationOf) : null;
  });

  connection.onReferences(async (params) => {
    const cursor = await cursorAt(params);
    const name = cursor?.name();
    if (!cursor || !name) return null;
    const editions = await workspace.editionsAround(cursor.part);
    return referencesTo(name, editions, params.context?.includeDeclaration ?? true).map(locationOf);
  });

  connection.onDocumentHighlight(async (params) => {
    const name = (await cursorAt(params))?.name();
    if (!name) return null;
    const here = referencesTo(name, [name.edition], true).filter(({ document }) => document === name.document);
    return here.map((each) => ({ range: locationOf(each).range }));
  });

  connection.onPrepareRename((params) =>
    refusing(async () => {
      const cursor = await cursorAt(params);
      if (!cursor) return null;
      const name = cursor.name();
      checkRenamable(name);
      return { range: locationOf(name).range, placeholder: name.note.name };
    }),
  );

  connection.onRenameRequest((params) =>
    refusing(async () => {
      const cursor = await cursorAt(params);
      if (!cursor) return null;
      const name = cursor.name();
      checkRenamable(name);
      const editions = await workspace.editionsAround(cursor.part);
      return workspaceEdit(await rename(name, params.newName, editions, workspace.store), client);
    }),
  );

  connection.languages.semanticTokens.on(async ({ textDocument }) => {
    const part = await workspace.partAt(normal(textDocument.uri));
    const edition = part && (await workspace.editionOf(part));
    return part && edition ? coloursOf(part.document, edition) : { data: [] };
  });
}

function offerFixes(connection: Connection, workspace: Workspace, client: ClientCapabilities): void {
  connection.onCodeAction(async ({ textDocument, range, context }) => {
    const part = await workspace.partAt(normal(textDocument.uri));
    if (!part || context?.only?.every((kind) => kind !== CodeActionKind.QuickFix && kind !== "")) return null;
    const { document } = part;
    const mistakes: Mistake[] = [];
    for (const each of [part, ...(await workspace.openParts())])
      if (each.game === part.game) mistakes.push(...(await mistakesAround(each, workspace)));

    // An editor may ask at the cursor, and send the diagnostics of its whole line.
    const asked = [range, ...(context?.diagnostics ?? []).map((each) => each.range)].map((each) =>
      document.spanOf(each),
    );
    const isAsked = (mistake: Mistake): boolean => {
      const { start, end } = document.spanOf(document.rangeAt(mistake.diagnostic));
      return mistake.document.uri === document.uri && asked.some((span) => span.start <= end && start <= span.end);
    };
    return distinct(mistakes.filter(isAsked)).flatMap((mistake) =>
      fixesOf(mistake).map(({ title, changes, isPreferred }): CodeAction | Command => {
        const edit = workspaceEdit(changes, client);
        if (!takesActions(client)) return { title, command: APPLY_FIX, arguments: [edit] };
        const preferred = isPreferred && client.textDocument?.codeAction?.isPreferredSupport && { isPreferred };
        return { title, kind: CodeActionKind.QuickFix, diagnostics: [shown(mistake, client)], edit, ...preferred };
      }),
    );
  });

  connection.onExecuteCommand(async ({ command, arguments: [edit] = [] }) => {
    if (command === APPLY_FIX && edit) await connection.workspace.applyEdit(edit as WorkspaceEdit);
  });
}
