// Each printed card as one constant, after the functions that it names.
import type { Provocations } from "../analyse/provocations.js";
import { scoringTriggers, type Trigger } from "../analyse/triggers.js";
import { type Field, HAND, type Value } from "../tree/expression.js";
import type { Card } from "../tree/game.js";
import { asksOf } from "./asks.js";
import { type Code, code, join, list, object } from "./code.js";
import { blankRules, clearRules, provocationBit, remnantOf } from "./early.js";
import { type OutputFile, typeCode } from "./file.js";
import type { Layout } from "./layout.js";
import { type LineWriter, stemOf } from "./lines.js";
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

/** Named after the first card whose lines it sets off. */
function triggerBit(file: OutputFile, { bit, owners }: Trigger): Code {
  const name = upperCase(owners[0]!.id, "CARD") + (owners.some(({ id }) => id !== owners[0]!.id) ? "_GROUP" : "");
  return file.constant(`${name}_PAYS`, code`1 << ${bit}`);
}

export function cardWriter(file: OutputFile, provocations: Provocations, lines: LineWriter): (card: Card) => Code {
  const { layout } = file;
  const hasFields = layout.properties.size + layout.flags.size > 0;
  const triggers = scoringTriggers(layout.game, layout.ranges);
  const allTriggers = [...new Set(triggers.values())];

  return (card) => {
    const { asks, demands } = asksOf(file, card, card.zones.includes(HAND));
    const isGuest =
      card.zones.includes(HAND) && layout.game.zones.some((zone) => zone.scoring && card.zones.includes(zone.name));
    const own = triggers.get(card);
    const fedBy = own ? triggerBit(file, own) : card.bonus.length + card.penalty.length > 0 ? code`ALWAYS` : undefined;
    const blanks = provocations.ofBlanks.get(card);
    const provokedBy = [
      ...(demands ? [code`DEMANDS`] : []),
      ...(card.blanks.length > 0 && !blanks ? [code`NEEDS_LINKS`] : []),
      ...[
        ...[...card.clears, ...card.protects].flatMap((rule) => provocations.ofClear.get(rule) ?? []),
        ...(blanks ?? []),
      ].map((provocation) => provocationBit(file, provocation)),
    ];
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
      ["asksInZone", isGuest && asks.length > 0 ? list(asksOf(file, card, false).asks) : undefined],
      ["modify", someOf(modifyRules(file, card))],
      ["clears", someOf(clearRules(file, provocations, card))],
      ["blanks", someOf(blankRules(file, card))],
      ["remnant", remnantOf(file, card)],
      ["bonus", lines.ofCard(card, "bonus")],
      ["penalty", lines.ofCard(card, "penalty")],
      ["fedBy", fedBy],
      [
        "feeds",
        anyOf(allTriggers.filter(({ feeders }) => feeders.has(card)).map((trigger) => triggerBit(file, trigger))),
      ],
      ["provokedBy", anyOf(provokedBy)],
    ]);
    return file.add({
      kind: "const",
      name: file.names.take(`${stemOf(card)}Card`),
      value: code`printing<Fields>(${value})`,
    });
  };
}
