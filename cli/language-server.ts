// The language server on Node: its connection, and the files on the disk.
import { readdirSync } from "node:fs";
import { createConnection } from "vscode-languageserver/node";
import { URI } from "vscode-uri";
import { namesWorkbook } from "../compiler/sheets/references.js";
import { decode, packagePath, readBytes, stampOf } from "../disk/index.js";
import { serve, type Files } from "../lsp/index.js";

/** What cannot be read, or is not on the disk, is as good as missing. */
function atPath<Result>(uri: string, use: (path: string) => Result): Result | undefined {
  try {
    return uri.startsWith("file:") ? use(URI.parse(uri).fsPath) : undefined;
  } catch {
    return undefined;
  }
}

function filesOnDisk(): Files {
  const known = new Map<string, { stamp: string; content: string | Uint8Array }>();
  function read(path: string): string | Uint8Array | undefined {
    const stamp = stampOf(path);
    if (stamp === "") return undefined;
    if (known.get(path)?.stamp !== stamp) {
      const bytes = readBytes(path);
      known.set(path, { stamp, content: namesWorkbook(path) ? Uint8Array.from(bytes) : decode(bytes) });
    }
    return known.get(path)?.content;
  }
  return {
    read: (uri) => atPath(uri, read),
    list: (uri) => atPath(uri, (path) => readdirSync(path)) ?? [],
    bundledGames: URI.file(packagePath("games")).toString(),
  };
}

export const serveOverStdio = (): void => serve(createConnection(process.stdin, process.stdout), filesOnDisk());
