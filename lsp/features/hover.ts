import type { Span } from "../../compiler/diagnostics/index.js";
import type { Help } from "../client.js";
import { spotAt } from "../files/outline.js";
import type { Edition } from "../games/edition.js";
import { occurrenceAt } from "../games/names.js";
import type { Part } from "../games/workspace.js";
import { helpOn } from "./help.js";
import { helpOnKey, shapeAt } from "./shapes.js";

/** What the checker knows of a name, or else what the schema says of a key or of one of its words. */
export function hoverAt(
  { document, role }: Part,
  edition: Edition | undefined,
  offset: number,
): [Help, Span] | undefined {
  const name = edition && occurrenceAt(edition, document, offset);
  if (name && name.note.kind !== "unknown") return [helpOn(name.note, name.edition), name];
  const { token, member, path = [], isKey } = spotAt(document.outline, offset) ?? {};
  const key = member?.key?.written.text;
  if (!token || key === undefined) return undefined;
  const shape = shapeAt(role, isKey ? [...path, key] : path);
  return shape && (isKey || shape.enum) ? [helpOnKey(key, shape), token] : undefined;
}
