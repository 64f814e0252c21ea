// Cuts each language of the interface in two, so that a first load has only the words that its own code can say.
import type { OutputChunk } from "rolldown";
import type { OutputFile } from "../../compiler/compile.js";
import { wordsPiece } from "../model/listing.js";
import { MESSAGES } from "../text/all.js";
import { dataModule } from "./bundle.js";

/** The parts in ui/parts.ts that do not wait for the rest. */
const BLANK_SHEET = ["board", "form", "paper", "rounds"];

/** The strings in the entry, in those parts, and in what they import at once. Any that is a word's key may be said. */
function stringsAtFirst(chunks: readonly OutputChunk[]): Set<string> {
  const first = new Set(chunks.filter(({ isEntry, name }) => isEntry || BLANK_SHEET.includes(name)));
  for (const { imports } of first) for (const chunk of chunks) if (imports.includes(chunk.fileName)) first.add(chunk);
  const all = (pattern: RegExp): string[] => [...first].flatMap(({ code }) => code.match(pattern) ?? []);
  const strings = all(/(?<=["'`])\w+(?=["'`])/g);
  // A key may be put together, as `${tool}Hint` is.
  const endings = ["", ...all(/(?<=\})[A-Z]\w+(?=`)/g)];
  return new Set(endings.flatMap((ending) => strings.map((start) => start + ending)));
}

export function wordFiles(chunks: readonly OutputChunk[]): OutputFile[] {
  const said = stringsAtFirst(chunks);
  return Object.entries(MESSAGES).flatMap(([language, messages]) =>
    (["first", "rest"] as const).map((half) => {
      const words = Object.entries(messages).filter(([key]) => said.has(key) === (half === "first"));
      return { path: wordsPiece(language, half), text: dataModule(Object.fromEntries(words)) };
    }),
  );
}
