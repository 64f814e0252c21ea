// An editor's side of the protocol, for a server in this process or in another.
import { PassThrough } from "node:stream";
import { TextDocument } from "vscode-languageserver-textdocument";
import {
  createConnection,
  createMessageConnection,
  StreamMessageReader,
  StreamMessageWriter,
} from "vscode-languageserver/node";
import { URI } from "vscode-uri";
import { serve } from "../../lsp/index.js";

export const CAPABLE = {
  workspace: { workspaceEdit: { documentChanges: true }, didChangeWatchedFiles: { dynamicRegistration: true } },
  textDocument: {
    hover: { contentFormat: ["markdown"] },
    publishDiagnostics: { relatedInformation: true },
    rename: { prepareSupport: true },
    codeAction: { codeActionLiteralSupport: { codeActionKind: { valueSet: ["quickfix"] } } },
  },
};

/** `saved` reads a file that is not open. A place is given as the text round it, with `‸` for the cursor. */
export async function editor(input, output, root: string, saved, capabilities: object = CAPABLE) {
  const connection = createMessageConnection(new StreamMessageReader(input), new StreamMessageWriter(output));
  const uriOf = (name) => URI.file(`${root}/${name}`).toString();
  const nameOf = (uri) => URI.parse(uri).path.slice(URI.file(root).path.length + 1);
  const open = new Map<string, TextDocument>();
  const documentOf = (name) => open.get(name) ?? TextDocument.create("", "", 0, saved(name).replace(/^\ufeff/, ""));
  const published = new Map();
  const logged: string[] = [];
  const asked: { method: string; params }[] = [];
  let wake = () => {};
  let lastEdited: string | undefined;
  connection.onNotification("textDocument/publishDiagnostics", (params) => {
    published.set(nameOf(params.uri), params);
    wake();
  });
  connection.onNotification("window/logMessage", ({ message }) => void logged.push(message));
  connection.onRequest((method, params) => (asked.push({ method, params }), { applied: true }));
  connection.listen();
  const started = await connection.sendRequest("initialize", { processId: null, rootUri: null, capabilities });
  await connection.sendNotification("initialized", {});

  function at(name, around) {
    const start = documentOf(name).getText().indexOf(around.replace("‸", ""));
    if (start < 0) throw new Error(`${name} has no ${around}`);
    return { textDocument: { uri: uriOf(name) }, position: documentOf(name).positionAt(start + around.indexOf("‸")) };
  }

  const self = {
    connection,
    capabilities: started.capabilities,
    logged,
    asked,
    uriOf,
    at,
    text: (name) => documentOf(name).getText(),
    textAt: (name, range) => documentOf(name).getText(range),
    request: (method, params) => connection.sendRequest(`textDocument/${method}`, params),
    ask: (method, name, around, more = {}) => self.request(method, { ...at(name, around), ...more }),

    /** Opens the file, or changes it. */
    write(name, text = saved(name)) {
      const version = (open.get(name)?.version ?? 0) + 1;
      const textDocument = { uri: uriOf(name), version, languageId: "json", text };
      const method = `textDocument/${open.has(name) ? "didChange" : "didOpen"}`;
      open.set(name, TextDocument.create("", "", version, text));
      lastEdited = name;
      void connection.sendNotification(method, { textDocument, contentChanges: [{ text }] });
    },

    /** Sends only the change. */
    replace(name, old, text) {
      const range = { start: at(name, `‸${old}`).position, end: at(name, `${old}‸`).position };
      const { version } = TextDocument.update(open.get(name), [{ range, text }], open.get(name).version + 1);
      lastEdited = name;
      const params = { textDocument: { uri: uriOf(name), version }, contentChanges: [{ range, text }] };
      void connection.sendNotification("textDocument/didChange", params);
    },

    close(name) {
      open.delete(name);
      lastEdited = undefined;
      void connection.sendNotification("textDocument/didClose", { textDocument: { uri: uriOf(name) } });
    },

    published,
    /** Those that follow the last edit of any file. After another kind of change, `passes` must tell the new ones. */
    async diagnostics(name, passes = (_diagnostics) => true) {
      async function until(holds) {
        while (!holds()) await new Promise<void>((resolve) => (wake = resolve));
      }
      await until(() => !lastEdited || published.get(lastEdited)?.version === open.get(lastEdited).version);
      // Those of all files are sent together, so they come before any later answer.
      await connection.sendRequest("workspace/executeCommand", { command: "none" });
      await until(() => published.has(name) && passes(published.get(name).diagnostics));
      return published.get(name).diagnostics;
    },

    /** The text of each file after the edit. */
    edited({ changes = {}, documentChanges = [] }) {
      const files = [...Object.entries(changes), ...documentChanges.map((each) => [each.textDocument.uri, each.edits])];
      return Object.fromEntries(
        files.map(([uri, edits]) => [nameOf(uri), TextDocument.applyEdits(documentOf(nameOf(uri)), edits)]),
      );
    },

    /** Each location as its file and its text. */
    shown: (locations) => locations.map(({ uri, range }) => `${nameOf(uri)} ${self.textAt(nameOf(uri), range)}`),
  };
  return self;
}

/** A server in this process, which sees only these files. */
export function editorOf(files: Record<string, unknown>, capabilities?: object) {
  const saved = (name) => {
    const file = files[name];
    return typeof file === "object" && !(file instanceof Uint8Array) ? JSON.stringify(file, null, 2) : file;
  };
  const nameOf = (uri) => URI.parse(uri).path.slice("/my games/".length);
  const list = (uri) => {
    const folder = `${URI.parse(uri).path}/`;
    const paths = Object.keys(files).map((name) => `/my games/${name}`);
    return paths.filter((path) => path.startsWith(folder)).map((path) => path.slice(folder.length).split("/")[0]);
  };
  const [up, down] = [new PassThrough(), new PassThrough()];
  const connection = createConnection(new StreamMessageReader(up), new StreamMessageWriter(down));
  serve(connection, { read: (uri) => saved(nameOf(uri)), list });
  return editor(down, up, "/my games", saved, capabilities);
}
