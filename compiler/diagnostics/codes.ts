// Every code that a diagnostic can carry. Codes are stable: add new ones, and never rename or reuse one.
import { LOWER_CODES } from "../lower/codes.js";
import { error, warning } from "./severity.js";

export type Severity = "error" | "warning";

export const CODES = {
  encoding: error("The file is neither UTF-8, nor UTF-16 with a byte-order mark."),
  syntax: error("The file is not JSON, even allowing comments and trailing commas."),
  "curly-quotes": error("Typographic quotes stand where JSON needs straight ones."),
  "duplicate-key": error("An object has the same key twice."),
  "file-too-large": error("A file is over 8 MiB."),
  "nested-too-deep": error("Lists and objects are nested more than 64 deep."),
  "unknown-key": error("A key is not part of the format, or not in this place."),
  "key-case": error("A key is written in the wrong case."),
  "missing-key": error("A required key is left out."),
  "wrong-type": error("A value is of the wrong JSON type."),
  "invalid-value": error("A value is not one that its key allows."),
  "out-of-range": error("A number is too large or too small for its key."),
  "newer-format": error("The file needs a later release of Tanteo."),
  "missing-file": error("A spreadsheet that the game names is not there."),
  "bad-sheet": error("A spreadsheet's header, row or cell cannot be read, or can be read in two ways."),
  "unread-points": error("A spreadsheet has no `points`, and nothing reads a column that seems to hold them."),
  "unread-column": warning(
    "A spreadsheet's column is metadata that nothing reads, and may be meant as a key of a card.",
  ),
  "list-cut-short": warning("There are more than 500 problems, and only the first are listed."),
  "id-differs": warning("The manifest's `id` is not the name of the game's folder or file."),
  "mod-conflict": error("Two mods of equal `order` set one value differently."),
  "mod-invalid": error("A mod's box or card cannot be matched with the game's, or its `others` is misused."),
  "ambiguous-merge": error("A change brings a new kind of rule, and does not say whether the old kinds stay."),
  "mod-no-effect": warning("A mod removes something that is not there, or misspells `order`."),
  "mod-near-name": warning(
    "A box or card is added whose name looks like a slip for one of the game's or a spreadsheet's.",
  ),
  ...LOWER_CODES,
} as const satisfies Record<string, { severity: Severity; meaning: string }>;

export type Code = keyof typeof CODES;
