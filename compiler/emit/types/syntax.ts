// Types as code. Shapes are aliases, not interfaces, as only those fit the index signatures of the runtime's types.
import { grouped } from "../../tree/group.js";
import { code, Code, commentText, identifier, join, key, list, type Part } from "../code.js";
import type { Declaration } from "../module.js";

export interface Property {
  readonly name: string;
  readonly type: Code;
  readonly optional?: boolean;
  readonly doc?: string;
}

/** Past this length a list is typed as an array: a longer tuple would not help a reader. */
const LONGEST_TUPLE = 3;

/** Each member once. */
export function union(parts: Iterable<Part>): Code {
  const members = new Map([...parts].map((part) => [code`${part}`.text, part]));
  return members.size > 0 ? join([...members.values()], " | ") : code`never`;
}

export const arrayOf = (item: Code): Code => code`readonly (${item})[]`;

/** A list of `min` to `max` items. */
export function listOf(item: Code, min: number, max: number | null): Code {
  if (max === null || max > LONGEST_TUPLE) return arrayOf(item);
  const tuple = (length: number): Code => code`readonly ${list(Array.from({ length }, () => item))}`;
  return union(Array.from({ length: max - min + 1 }, (_, more) => tuple(min + more)));
}

export function shape(properties: readonly Property[]): Code {
  if (properties.length === 0) return code`Readonly<Record<never, never>>`;
  const lines = properties.map(({ name, type, optional, doc }) => {
    const comment = new Code(doc === undefined ? "" : `\n/** ${commentText(doc)} */\n`);
    return code`${comment}readonly ${key(name)}${optional ? code`?` : code``}: ${type}`;
  });
  return code`{ ${join(lines, ", ")} }`;
}

export const optional = (property: Property): Property => ({ ...property, optional: true });

/** One optional property for each name, of every type that the name has. */
export function byName(properties: readonly Property[]): Property[] {
  const typesByName = grouped(properties.map(({ name, type }) => [name, type]));
  return [...typesByName].map(([name, types]) => optional({ name, type: union(types) }));
}

/** The same, for objects that are written out. To the type checker, one without `toString` still has that key. */
export const merged = (properties: readonly Property[]): Property[] =>
  byName(properties).map((property) =>
    property.name in Object.prototype ? { ...property, type: code`unknown` } : property,
  );

export const alias = (name: string, type: Code, doc?: string): Declaration => ({
  kind: "type",
  name: identifier(name),
  exported: true,
  type,
  ...(doc !== undefined && { doc }),
});

/** A named type with its arguments. */
export const generic = (name: string, ...types: Code[]): Code => code`${identifier(name)}<${join(types, ", ")}>`;
