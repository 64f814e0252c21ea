// A card's own fields: those that rules read, besides its id, points and types.
import type { Field, Value } from "../tree/expression.js";
import { type Code, code, object } from "./code.js";
import { type OutputFile, typeCode } from "./file.js";
import type { Layout } from "./layout.js";
import type { Declaration } from "./module.js";

export function fieldsType({ properties, flags }: Layout): Declaration {
  const members = [
    ...[...properties].map(([field, name]) => ({
      name,
      type: field.kind === "pick" ? code`Card | undefined` : typeCode(field.type),
    })),
    ...[...flags.values()].map((name) => ({ name, type: code`boolean` })),
  ];
  const shared = {
    name: code`Fields`,
    exported: true,
    doc: "What rules read of a card, besides its id, points and types. Texts are numbers.",
  };
  return members.length > 0
    ? { kind: "interface", members, ...shared }
    : { kind: "type", type: code`object`, ...shared };
}

function fieldValue(file: OutputFile, field: Field, value: Value | undefined): Code {
  const { type } = field;
  if (field.kind === "pick") return code`undefined`;
  if (type.kind !== "list")
    return value === undefined
      ? type.kind === "text"
        ? code`ABSENT`
        : code`${type.kind === "boolean" ? false : 0}`
      : file.scalar(value as string);
  const items = [...((value ?? []) as readonly string[])];
  if (file.layout.isTypes(field)) items.sort((a, b) => file.layout.symbol(a) - file.layout.symbol(b));
  return file.list(items, type.of);
}

/** Every card's fields have the same keys in the same order, so that the engine sees one shape. */
export function fieldsOf(file: OutputFile, values: ReadonlyMap<Field, Value>): Code {
  const { properties, flags } = file.layout;
  return object([
    ...[...properties].map(([field, name]) => [name.text, fieldValue(file, field, values.get(field))] as const),
    ...[...flags].map(([field, name]) => [name.text, values.has(field)] as const),
  ]);
}

/** The fields of a blanked card. */
export const noFields = (file: OutputFile): Code => file.constant("NO_FIELDS", fieldsOf(file, new Map()), code`Fields`);
