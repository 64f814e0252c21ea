// The language server over stdio: how long each request takes, straight after an edit of a large game.
import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { TextDocument } from "vscode-languageserver-textdocument";
import { createMessageConnection, StreamMessageReader, StreamMessageWriter } from "vscode-languageserver/node";
import { packagePath } from "../disk/package.js";
import { duration, median, TANTEO, type Row } from "./measure.js";

const GAME = packagePath("games", "forest-shuffle", "game.json");
const RULE = "2 * self.attached.length";
const [WARM_UPS, ROUNDS] = [5, 15];

/** What the rule is changed to, with `‸` for the cursor, and the method, if it is not the row's name. */
const EDITS: Record<string, readonly [rule: string, method?: string]> = {
  diagnostics: ["self.attached.len‸ght"],
  completion: ["hand.count(c => c.‸"],
  hover: ["tree‸Species"],
  definition: ["tree‸Species"],
  references: ["ofType('tr‸ee')"],
  rename: ["named(me, 'lin‸den').length"],
  fixes: ["self.attached.len‸ght", "codeAction"],
  colours: ["‸treeSpecies", "semanticTokens/full"],
};

async function timesOf(name: string, rule: string, method: string): Promise<number[]> {
  const server = spawn(process.execPath, [TANTEO, "lsp", "--stdio"]);
  const editor = createMessageConnection(new StreamMessageReader(server.stdout), new StreamMessageWriter(server.stdin));
  let onDiagnostics = (_: unknown): void => {};
  editor.onNotification("textDocument/publishDiagnostics", (sent: { diagnostics: unknown }) =>
    onDiagnostics(sent.diagnostics),
  );
  const diagnostics = (): Promise<unknown> => new Promise((resolve) => (onDiagnostics = resolve));
  editor.listen();
  try {
    const [uri, saved] = [pathToFileURL(GAME).href, readFileSync(GAME, "utf8")];
    await editor.sendRequest("initialize", { processId: null, rootUri: null, capabilities: {} });
    await editor.sendNotification("textDocument/didOpen", { textDocument: { uri, version: 0, text: saved } });
    await diagnostics();
    const times: number[] = [];
    for (let version = 1; version <= WARM_UPS + ROUNDS; version++) {
      const marked = saved.replace(RULE, `${version} + ${rule}`);
      const text = marked.replace("‸", "");
      const position = TextDocument.create(uri, "", 0, text).positionAt(marked.indexOf("‸"));
      const textDocument = { uri, version };
      const params = { textDocument, position, range: { start: position, end: position }, newName: "lime" };
      const [published, started] = [diagnostics(), performance.now()];
      await editor.sendNotification("textDocument/didChange", { textDocument, contentChanges: [{ text }] });
      const answer = await (name === "diagnostics" ? published : editor.sendRequest(`textDocument/${method}`, params));
      times.push(performance.now() - started);
      if (JSON.stringify(answer).length < 20) throw new Error(`The answer is ${JSON.stringify(answer)}.`);
      await published;
    }
    return times;
  } finally {
    editor.dispose();
    server.kill();
  }
}

export const editorRows: Row[] = Object.entries(EDITS).map(([name, [rule, method = name]]) => ({
  name: `editor/${name}`,
  unit: "ms",
  atMost: 100,
  async measure() {
    const times = await timesOf(name, rule, method);
    return { value: median(times.slice(WARM_UPS)), note: `${duration(times[0]! * 1e6)} the first time` };
  },
}));
