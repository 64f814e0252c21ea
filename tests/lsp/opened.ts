// The harbour in an editor, as an author may have it.
import { expect } from "vitest";
import { editorOf } from "./editor.js";
import { G, GAME, HARBOUR } from "./harbour.js";

/** The harbour, with one file open after a change that marks the cursor. */
export async function typed(old, text, name = G, capabilities?) {
  const code = await editorOf(HARBOUR, capabilities);
  expect(HARBOUR[name]).toContain(old);
  const marked = HARBOUR[name].replace(old, () => text);
  code.write(name, marked.replace("‸", ""));
  return { ...code, here: (method, more?) => code.ask(method, name, marked, more) };
}

/** The ways in which a game is saved, each with a function that opens it so. */
export const SAVED = [
  ["as it is", (text) => text],
  ["with a byte-order mark and CRLF", (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`],
  ["on one line, with a mark and decomposed accents", (text) => `\ufeff${text.replace(/\n */g, "").normalize("NFD")}`],
  [
    "with an open quote and open brackets",
    (text) => text.replace('"points": 3, "metadata": { "flag": "red" } },', '"bonus": { "expr": "div('),
  ],
].map(([way, saved]) => [way, () => opened(saved(GAME))]);

async function opened(text) {
  const code = await editorOf(HARBOUR);
  code.write(G, text);
  return code;
}
