import type { SourceFile } from "../diagnostics/index.js";

/**
 * An `.xlsx` file, for `sheets` in a game's source. One that cannot be read is reported when the game is checked.
 * The library that reads it is loaded on the first call.
 */
export async function readWorkbook(path: string, bytes: Uint8Array): Promise<SourceFile> {
  const { tabsIn } = await import("./xlsx.js");
  return { path, text: "", ...(await tabsIn(bytes)) };
}
