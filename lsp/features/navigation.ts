// Definitions and references.
import type { Edition } from "../games/edition.js";
import { cardOf, distinctPlaces, namesakesOf, type Occurrence } from "../games/names.js";

const isBuiltIn = ({ note }: Occurrence): boolean =>
  ["global", "function", "member", "method", "unknown"].includes(note.kind);

/** A field, a type or another text is given by many cards, and the first stands for them. A card has each printing. */
export function definitionsOf(at: Occurrence): Occurrence[] {
  if (isBuiltIn(at)) return [];
  const all = distinctPlaces(namesakesOf(at, [at.edition]));
  const declared = all.filter(({ note }) => note.declares);
  if (cardOf(at.note, at.edition)) return declared.filter(({ note }) => note.site.path.at(-1) === "id");
  return declared.slice(0, 1);
}

export function referencesTo(at: Occurrence, editions: readonly Edition[], withDefinitions: boolean): Occurrence[] {
  if (at.note.kind === "unknown") return [];
  const definitions = withDefinitions ? [] : definitionsOf(at);
  return distinctPlaces([...definitions, ...namesakesOf(at, editions)])
    .slice(definitions.length)
    .sort((a, b) => a.document.uri.localeCompare(b.document.uri) || a.start - b.start);
}
