// Each printed card as one constant, after the functions that it names.
import type { Trigger, Triggers } from "../analyse/triggers.js";
import { type Field, HAND, type Value } from "../tree/expression.js";
import type { Card } from "../tree/game.js";
import { asksOf } from "./asks.js";
import { type Code, code, join, list, object } from "./code.js";
import { blankRules, clearRules, remnantOf, triggerBit } from "./early.js";
import { type OutputFile, typeCode } from "./file.js";
import type { Layout } from "./layout.js";
import { cardEvaluator, type LineFunctions, stemOf } from "./lines.js";
import { modifyRules } from "./modify.js";
import type { Declaration } from "./module.js";
import { upperCase } from "./names.js";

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

const anyOf = (bits: readonly Code[]): Code | undefined =>
  bits.length > 0 ? join([...new Set(bits)], " | ") : undefined;
const someOf = (items: readonly Code[]): Code | undefined => (items.length > 0 ? list(items) : undefined);

export function cardWriter(file: OutputFile, triggers: Triggers, functions: LineFunctions): (card: Card) => Code {
  const { layout } = file;
  const hasFields = layout.properties.size + layout.flags.size > 0;
  const [scoring, early] = [triggers.scoring, triggers.early].map((byRule) => [...new Set<Trigger>(byRule.values())]);

  return (card) => {
    const { asks, demands } = asksOf(file, card);
    const setOff = (all: readonly Trigger[] = []): Trigger[] => all.filter((trigger) => trigger.cards.has(card));
    const own = triggers.scoring.get(card);
    const fedBy = own
      ? triggerBit(file, own, "SCORES")
      : card.bonus.length + card.penalty.length > 0
        ? code`ALWAYS`
        : undefined;
    const ownEarly = [...card.clears, ...card.protects, ...card.blanks].flatMap(
      (rule) => triggers.early.get(rule) ?? [],
    );
    const liesOnlyInHand = card.zones.length === 1 && card.zones[0] === HAND;
    const value = object([
      ["name", card.id],
      ["id", file.symbol(card.id)],
      ["points", card.points || undefined],
      ["types", layout.masksTypes && card.types.length > 0 ? file.mask(card.types) : undefined],
      ["fields", hasFields ? fieldsOf(file, card.values) : undefined],
      ["unique", card.unique || undefined],
      ["copies", card.copies ?? undefined],
      [
        "zones",
        liesOnlyInHand
          ? undefined
          : file.constant(`IN_${upperCase(card.zones.join(" or "), "ZONES")}`, list(card.zones)),
      ],
      ["asks", someOf(asks)],
      ["modify", someOf(modifyRules(file, card))],
      ["clears", someOf(clearRules(file, triggers, card))],
      ["blanks", someOf(blankRules(file, triggers, card))],
      ["remnant", remnantOf(file, card)],
      ["bonus", cardEvaluator(file, functions, card, "bonus")],
      ["penalty", cardEvaluator(file, functions, card, "penalty")],
      ["fedBy", fedBy],
      ["feeds", anyOf(setOff(scoring).map((trigger) => triggerBit(file, trigger, "SCORES")))],
      [
        "provokedBy",
        anyOf([...(demands ? [code`DEMANDS`] : []), ...ownEarly.map((trigger) => triggerBit(file, trigger, "ACTS"))]),
      ],
      ["provokes", anyOf(setOff(early).map((trigger) => triggerBit(file, trigger, "ACTS")))],
    ]);
    return file.add({
      kind: "const",
      name: file.names.take(`${stemOf(card)}Card`),
      value: code`printing<Fields>(${value})`,
    });
  };
}
