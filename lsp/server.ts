import { TextDocuments, TextDocumentSyncKind, type ClientCapabilities, type Connection } from "vscode-languageserver";
import { TextDocument } from "vscode-languageserver-textdocument";
import { Store, type Files } from "./files/store.js";
import { normal } from "./files/uris.js";
import { Workspace } from "./games/workspace.js";
import { publisher } from "./publisher.js";

/** Answers on the connection until the editor ends it. */
export function serve(connection: Connection, files: Files): void {
  const client: ClientCapabilities = {};
  const store = new Store(files);
  const workspace = new Workspace(store);
  const publishSoon = publisher(connection, workspace, client);
  const refresh = (): void => void publishSoon().catch((error: unknown) => connection.console.error(String(error)));
  connection.onInitialize(({ capabilities }) => {
    Object.assign(client, capabilities);
    return { capabilities: { textDocumentSync: TextDocumentSyncKind.Incremental } };
  });
  const documents = new TextDocuments(TextDocument);
  documents.onDidChangeContent(({ document }) => {
    store.put(document.uri, document.version, document.getText());
    refresh();
  });
  documents.onDidClose(({ document }) => {
    store.open.delete(normal(document.uri));
    workspace.lookAgain();
    refresh();
  });
  documents.listen(connection);
  connection.listen();
}
