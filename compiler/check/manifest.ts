import { fold, quote, type Problem } from "../diagnostics/index.js";
import { childOf, unquoted, type Json } from "../parse/value.js";
import { FORMAT } from "../schema/limits.js";

/** A later format may have keys that this release does not know, so nothing else is said of such a file. */
export function newerFormat(game: Json): Problem | undefined {
  const format = unquoted(childOf(game, "format"));
  if (typeof format !== "number" || !Number.isInteger(format) || format <= FORMAT) return undefined;
  return {
    code: "newer-format",
    path: ["format"],
    message: `The file is in format ${format}, and this release of Tanteo reads format ${FORMAT}.`,
    suggestion: "Update Tanteo.",
  };
}

export function differingId(game: Json, name: string): Problem | undefined {
  const id = childOf(game, "id");
  if (typeof id !== "string" || fold(id) === fold(name)) return undefined;
  return {
    code: "id-differs",
    path: ["id"],
    message: `The id ${quote(id)} differs from the name of the game's folder or file, ${quote(name)}.`,
    suggestion: "Rename one of them. The generated module is named after the folder or file.",
  };
}
