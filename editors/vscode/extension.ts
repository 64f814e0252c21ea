// Starts `tanteo lsp`, and hands it the files that may be a game's. All else is the server's work.
import { existsSync } from "node:fs";
import { delimiter, dirname, join, resolve } from "node:path";
import { commands, window, workspace, type ExtensionContext, type TextDocument } from "vscode";
import { LanguageClient, TransportKind, type ServerOptions } from "vscode-languageclient/node";

const SCRIPT = join("node_modules", "tanteo", "dist", "bin", "tanteo.js");
const FILES = [
  { scheme: "file", pattern: "**/*.{json,jsonc,csv,tsv,txt}" },
  { scheme: "untitled", language: "json" },
  { scheme: "untitled", language: "jsonc" },
];

const withParents = (folder: string): string[] =>
  dirname(folder) === folder ? [folder] : [folder, ...withParents(dirname(folder))];

function findTanteo(): string | undefined {
  const roots = (workspace.workspaceFolders ?? []).map(({ uri }) => uri.fsPath);
  const given = workspace.getConfiguration("tanteo").get<string>("path");
  if (given) return /[\\/]/.test(given) ? resolve(roots[0] ?? "", given) : given;
  // Only the workspace is trusted, so a stray file that is open does not get to choose the program.
  const open = workspace.textDocuments.flatMap(({ uri }) =>
    workspace.getWorkspaceFolder(uri) ? dirname(uri.fsPath) : [],
  );
  const local = [...open, ...roots].flatMap(withParents).map((folder) => join(folder, SCRIPT));
  // On Windows, npm puts a global package beside its command.
  const onPath = (process.env["PATH"] ?? "").split(delimiter).filter(Boolean);
  const global = onPath.flatMap((folder) => [join(folder, SCRIPT), join(folder, "tanteo")]);
  return [...local, ...global].find((path) => existsSync(path));
}

/** A script runs on the editor's own Node. The client adds `--stdio`. */
const serverAt = (path: string): ServerOptions => ({
  ...(path.endsWith(".js") ? { module: path } : { command: path }),
  args: ["lsp"],
  transport: TransportKind.stdio,
});

const seemsGame = (document: TextDocument): boolean =>
  /\.jsonc?$/.test(document.fileName) && /"boxes"[^]*"cards"/.test(document.getText());

let client: LanguageClient | undefined;
let hasAdvised = false;

async function start(): Promise<void> {
  if (client) return;
  const path = findTanteo();
  if (path !== undefined) {
    client = new LanguageClient("tanteo", "Tanteo", serverAt(path), { documentSelector: FILES });
    await client.start();
  } else if (!hasAdvised && workspace.textDocuments.some(seemsGame)) {
    hasAdvised = true;
    void window.showWarningMessage("Tanteo was not found. Install it in this project, or set tanteo.path.");
  }
}

export async function deactivate(): Promise<void> {
  const stopping = client;
  client = undefined;
  if (stopping?.isRunning()) await stopping.stop();
}

export async function activate({ subscriptions }: ExtensionContext): Promise<void> {
  const restart = (): Promise<void> => deactivate().then(start);
  subscriptions.push(
    commands.registerCommand("tanteo.restart", restart),
    workspace.onDidChangeConfiguration((change) => change.affectsConfiguration("tanteo") && restart()),
    workspace.onDidOpenTextDocument(start),
  );
  await start();
}
