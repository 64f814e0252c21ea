// Linked files as text. Both libraries load on first use, so that `check` pays for neither.
import { commentText } from "../emit/code.js";
import { partHeading } from "./contents.js";
import type { LinkedFile } from "./link.js";
import { structureOf } from "./structure.js";

export interface PrintedFile {
  readonly path: string;
  readonly text: string;
}

/** Gives the types of what the runtime calls to an app whose `target` or `lib` is older. */
const LIBRARY = '/// <reference lib="es2022" />';
const RUNTIME = partHeading("The parts of Tanteo's runtime that the game uses.");

/** The standalone build with two plugins loads faster than the whole formatter, and reads no configuration. */
async function loadFormatter(): Promise<(text: string) => Promise<string>> {
  const [{ format }, ...plugins] = await Promise.all([
    import("prettier/standalone"),
    import("prettier/plugins/babel"),
    import("prettier/plugins/estree"),
  ]);
  return (text) => format(text, { parser: "babel-ts", plugins, printWidth: 120 });
}

export async function print(
  linked: readonly LinkedFile[],
  { format }: { readonly format: boolean },
): Promise<PrintedFile[]> {
  const [library, formatter] = await Promise.all([import("ts-morph"), format ? loadFormatter() : undefined]);
  const files = [];
  for (const file of linked) {
    // `printStructure` only writes; a Project would also parse what it wrote.
    const text = library.printStructure(structureOf(library, file), { indentNumberOfSpaces: 2 });
    // The runtime is formatted already. Its declarations of one line stand together.
    const spaced = file.runtime.map((one, i, all) =>
      `${one}${all[i + 1]}`.includes("\n") ? `${one}\n\n` : `${one}\n`,
    );
    const runtime = spaced.length > 0 ? `${LIBRARY}\n\n${RUNTIME}\n\n${spaced.join("").trimEnd()}\n\n` : "";
    const own = formatter ? await formatter(text) : text;
    files.push({ path: file.path, text: `// ${commentText(file.summary)}\n${runtime}${own}` });
  }
  return files;
}
