// A card's fields: where each is kept, and the code that reads and writes it.
import { PlacedCard } from "../../runtime/board/placed.js";
import type { Field, Value } from "../tree/expression.js";
import { type Code, code, objectOf, property as member } from "./code.js";
import { absentOf, listOf, scalarOf } from "./constants.js";
import { camelCase, Names, pascalCase } from "./names.js";
import type { Output } from "./output.js";
import { rt } from "./runtime.js";

export interface Property {
  readonly name: Code;
  /** Tells a missing field from a 0, a false or an empty list, where a rule asks. */
  readonly flag: Code | undefined;
  /** It is a key of the card's `rare`, and only where the card has it. */
  readonly isRare: boolean;
  /** Every card object has it, so only its flag is the game's. */
  readonly isCore: boolean;
}

/** The members of a card that only a game's own class has. */
const OF_SOME_GAMES = ["rare", "enables", "copyFields", "dropLineBit", "becomeTwin"];

/** The property of each field that rules read or change, or ask whether a card has. */
export function propertiesOf(output: Output): ReadonlyMap<Field, Property> {
  return output.once("properties", () => {
    const { storage } = output.plan;
    const { rareFields, testedFields } = storage;
    const fields = new Set([...storage.fields, ...[...testedFields].filter(({ type }) => type.kind !== "text")]);
    const card = new PlacedCard();
    const names = new Names(
      [...OF_SOME_GAMES, ...Object.keys(card)],
      (name) => name in card || /^(tally|flags|before|lines|printed)\d+$|^measure\d/.test(name),
    );
    const take = (name: string): Code => member(names.take(name, `${name}Field`).text);
    return new Map(
      [...fields].map((field) => {
        const isCore = storage.isCore(field);
        const isRare = rareFields.has(field);
        const hasFlag = testedFields.has(field) && field.type.kind !== "text" && !isRare;
        const name = isCore ? member(field.name) : take(camelCase(field.name, "field"));
        return [field, { name, flag: hasFlag ? take(`has${pascalCase(field.name)}`) : undefined, isRare, isCore }];
      }),
    );
  });
}

export function readField(output: Output, card: Code, field: Field): Code {
  const property = propertiesOf(output).get(field);
  if (!property) return code`${card}.${member(field.name)}`;
  return property.isRare
    ? code`(${card}.rare.${property.name} ?? ${absentOf(output, field.type)})`
    : code`${card}.${property.name}`;
}

export function hasField(output: Output, card: Code, field: Field): Code {
  if (field.type.kind === "text") return code`(${readField(output, card, field)} !== ${rt.ABSENT})`;
  const { name, flag } = propertiesOf(output).get(field)!;
  return flag ? code`${card}.${flag}` : code`(${card}.rare.${name} !== undefined)`;
}

/** Statements that give a card's field a value. A field that no rule reads is not kept. */
export function writeField(output: Output, card: Code, field: Field, value: Code): Code[] {
  if (output.plan.storage.isCore(field)) return [code`${readField(output, card, field)} = ${value};`];
  const property = propertiesOf(output).get(field);
  if (!property) return [];
  const { name, flag, isRare } = property;
  if (isRare) return [code`${card}.rare = { ...${card}.rare, ${name}: ${value} };`];
  return [code`${card}.${name} = ${value};`, ...(flag ? [code`${card}.${flag} = true;`] : [])];
}

function printedValue(output: Output, field: Field, value: Value): Code {
  const { storage } = output.plan;
  if (field.type.kind !== "list") return scalarOf(output, value as string);
  const items = [...(value as readonly string[])];
  if (storage.isTypes(field)) items.sort((a, b) => storage.numberOf(a) - storage.numberOf(b));
  return listOf(output, items, field.type.of);
}

/** The properties that a card with these printed values sets. */
export function printedFields(output: Output, values: ReadonlyMap<Field, Value>): (readonly [string, Code])[] {
  const entries: (readonly [string, Code])[] = [];
  const rare: (readonly [string, Code])[] = [];
  for (const [field, value] of values) {
    const property = propertiesOf(output).get(field);
    if (!property) continue;
    if (!property.isCore && ((value !== 0 && value !== false) || property.isRare))
      (property.isRare ? rare : entries).push([property.name.text, printedValue(output, field, value)]);
    if (property.flag) entries.push([property.flag.text, code`true`]);
  }
  return rare.length > 0 ? [...entries, ["rare", objectOf(rare)]] : entries;
}
