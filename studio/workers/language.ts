// The language server, in a worker. Every text file is open in an editor, so only workbooks are read from here.
import { BrowserMessageReader, BrowserMessageWriter, createConnection } from "vscode-languageserver/browser";
import { serve } from "../../lsp/index.js";

export interface LanguageStart {
  readonly port: MessagePort;
  /** By URI. */
  readonly workbooks: ReadonlyMap<string, Uint8Array>;
}

onmessage = ({ data: { port, workbooks } }: MessageEvent<LanguageStart>) => {
  const connection = createConnection(new BrowserMessageReader(port), new BrowserMessageWriter(port));
  serve(connection, { read: (uri) => workbooks.get(uri), list: () => [] });
};
