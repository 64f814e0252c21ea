// Output modules as text. Both libraries load on first use, so that `check` pays for neither.
import type { OutputModule } from "../emit/module.js";
import { structureOf } from "./structure.js";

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
  modules: readonly OutputModule[],
  { format }: { readonly format: boolean },
): Promise<{ path: string; text: string }[]> {
  const [library, formatter] = await Promise.all([import("ts-morph"), format ? loadFormatter() : undefined]);
  const files = [];
  for (const module of modules) {
    // `printStructure` only writes; a Project would also parse what it wrote.
    const text = library.printStructure(structureOf(library, module), { indentNumberOfSpaces: 2 });
    files.push({ path: module.path, text: formatter ? await formatter(text) : text });
  }
  return files;
}
