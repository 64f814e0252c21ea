// types.ts of a generated module: the game's ids, and the exact shape of its hands and tables.
// Shapes are aliases, not interfaces, as only those fit the index signatures of the runtime's loose types.
import { copyTargets, gameNeeds, matchingCards } from "../analyse/index.js";
import { HAND, type Filter } from "../tree/expression.js";
import type { Card, Choice, Game, Input, SeatInput, Zone } from "../tree/game.js";
import { code, commentText, Code, identifier, join, key, list, type Part } from "./code.js";
import type { Declaration, OutputModule } from "./module.js";

interface Property {
  readonly name: string;
  readonly type: Code;
  readonly optional?: boolean;
  readonly doc?: string;
}

/** Past this length a list is typed as an array: a longer tuple would not help a reader. */
const LONGEST_TUPLE = 3;

const tuple = (item: Code, length: number): Code =>
  length > LONGEST_TUPLE ? code`readonly ${item}[]` : code`readonly ${list(Array.from({ length }, () => item))}`;

const union = (parts: Iterable<Part>): Code => {
  const members = [...new Set(parts)];
  return members.length > 0 ? join(members, " | ") : code`never`;
};

const distinctUnion = (types: readonly Code[]): Code => union(new Map(types.map((type) => [type.text, type])).values());

function shape(properties: readonly Property[]): Code {
  const lines = properties.map(({ name, type, optional, doc }) => {
    const comment = new Code(doc === undefined ? "" : `\n/** ${commentText(doc)} */\n`);
    return code`${comment}readonly ${key(name)}${optional ? code`?` : code``}: ${type}`;
  });
  return code`{ ${join(lines, ", ")} }`;
}

const alias = (name: string, type: Code, doc?: string): Declaration => ({
  kind: "type",
  name: identifier(name),
  exported: true,
  type,
  ...(doc !== undefined && { doc }),
});

const idsOf = (cards: readonly Card[]): Set<string> => new Set(cards.map(({ id }) => id));

function inputProperty({ name, type, min, max, default: fallback }: Input): Property {
  const range = type === "integer" ? `An integer from ${min} to ${max}.` : "";
  const doc = `${range} ${fallback === undefined ? "" : `The default is ${fallback}.`}`.trim();
  const optional = fallback !== undefined;
  return { name, type: type === "integer" ? code`number` : code`boolean`, optional, ...(doc && { doc }) };
}

/** The types of what the player says about each card of one game. */
class EntryTypes {
  readonly declarations: Declaration[] = [];
  private readonly game: Game;
  private readonly handIds: ReadonlySet<string>;
  private readonly names = new Set(["Entry", "AnyEntry", "PlainEntry"]);

  constructor(game: Game) {
    this.game = game;
    this.handIds = idsOf(game.cards.filter(({ zones }) => zones.includes(HAND)));
  }

  /** A name for a type, made of the letters in a word of the game's. */
  nameAfter(word: string, suffix: string): string {
    const words =
      word
        .normalize("NFD")
        .replace(/\p{M}/gu, "")
        .match(/[A-Za-z\d]+/g) ?? [];
    const stem = words.map((part) => part.charAt(0).toUpperCase() + part.slice(1)).join("");
    const wanted = stem.replace(/^(?![A-Z])/, "Card").slice(0, 60) + suffix;
    const name = this.names.has(wanted) ? `${wanted}${this.names.size}` : wanted;
    this.names.add(name);
    return name;
  }

  /** Whichever of the ids and their complement is shorter, so that the file stays in proportion to the game. */
  handIdsAmong(ids: ReadonlySet<string>): Code {
    const inside = [...ids].filter((id) => this.handIds.has(id));
    const outside = [...this.handIds].filter((id) => !ids.has(id));
    if (outside.length === 0) return code`HandCardId`;
    return outside.length * 2 < inside.length ? code`Exclude<HandCardId, ${union(outside)}>` : union(inside);
  }

  private heldCard(cards: readonly Card[], besides?: Card): Code {
    const ids = idsOf(cards);
    if (besides?.unique) ids.delete(besides.id);
    return code`CardName<${this.handIdsAmong(ids)}>`;
  }

  private picks(name: string, rules: readonly { filter: Filter; picks: number | null }[]): Property[] {
    const picking = rules.filter(({ picks }) => picks !== null);
    if (picking.length === 0) return [];
    const most = picking.reduce((sum, { picks }) => sum + (picks ?? 0), 0);
    const card = this.heldCard(picking.flatMap(({ filter }) => matchingCards(this.game, filter)));
    const lengths = most > LONGEST_TUPLE ? [most] : Array.from({ length: most + 1 }, (_, length) => length);
    return [{ name, type: union([...lengths.map((length) => tuple(card, length)), null]), optional: true }];
  }

  private choice(card: Card, choice: Choice): Property {
    let values = code`PrintedType`;
    if (choice.from === "options") values = union(choice.options);
    if (choice.from === "hand") values = this.heldCard(matchingCards(this.game, choice.filter), card);
    return { name: choice.field.name, type: code`${values} | null`, optional: true };
  }

  private changes(card: Card): Property[] {
    const { copy, convert } = card;
    const properties: Property[] = [];
    if (copy) {
      const targets = copyTargets(this.game, card);
      const ids = copy.from === "hand" ? this.heldCard(targets, card) : this.handIdsAmong(idsOf(targets));
      properties.push({ name: "copy", type: code`${ids} | null`, optional: true });
    }
    if (convert) {
      const conversion = shape([
        { name: "card", type: this.heldCard(matchingCards(this.game, convert.filter), card) },
        { name: "types", type: tuple(code`PrintedType`, convert.numberOfTypes) },
      ]);
      properties.push({ name: "convert", type: code`${conversion} | null`, optional: true });
    }
    return [...properties, ...this.picks("clear", card.clears), ...this.picks("protect", card.protects)];
  }

  /** A card's own counts and inputs, and as optional keys those of the rules that it may copy. */
  private values(card: Card, inHand: boolean): Property[] {
    const copiesRules = inHand && (card.copy?.takes.bonus || card.copy?.takes.penalty);
    const sources = copiesRules ? copyTargets(this.game, card) : [];
    const collect = (propertiesOf: (source: Card) => Property[]): Property[] => {
      const borrowed = sources.flatMap(propertiesOf).map((property) => ({ ...property, optional: true }));
      return [...new Map([...borrowed, ...propertiesOf(card)].map((property) => [property.name, property])).values()];
    };
    const counts = collect((source) => source.counts.map(({ field }) => ({ name: field.name, type: code`number` })));
    // The game's inputs for each card are asked only of cards in the hand.
    const isGuest = !inHand && card.zones.includes(HAND);
    const inputs = collect((source) => source.inputs.map(inputProperty));
    return [
      ...(isGuest ? inputs.map((input) => ({ ...input, optional: true })) : inputs),
      ...(counts.length > 0 ? [{ name: "counts", type: shape(counts), optional: card.counts.length === 0 }] : []),
    ];
  }

  /** What may stand in one list. Cards that take the same keys share a type, and `id` tells the types apart. */
  entriesOf(zone: string): Code {
    const inHand = zone === HAND;
    const groups = new Map<string, { ids: Set<string>; properties: Property[] }>();
    const bare = new Set<string>();
    for (const card of this.game.cards) {
      if (!card.zones.includes(zone)) continue;
      const choices = card.choices.map((choice) => this.choice(card, choice));
      const properties = [...(inHand ? this.changes(card) : []), ...choices, ...this.values(card, inHand)];
      if (properties.every(({ optional }) => optional)) bare.add(card.id);
      const signature = shape(properties).text;
      const group = groups.get(signature) ?? { ids: new Set(), properties };
      groups.set(signature, group);
      group.ids.add(card.id);
    }
    const idType = (ids: ReadonlySet<string>): Code => (inHand ? this.handIdsAmong(ids) : union(ids));
    const variants = [...groups.values()].map(({ ids, properties }) => {
      const [first = ""] = ids;
      const isPlain = inHand && (properties.length === 0 || groups.size === 1);
      const name = isPlain ? "PlainEntry" : this.nameAfter(properties.length > 0 ? first : `plain ${zone}`, "Entry");
      this.declarations.push(alias(name, shape([{ name: "id", type: idType(ids) }, ...properties])));
      return identifier(name);
    });
    return union([...(bare.size > 0 ? [idType(bare)] : []), ...variants]);
  }
}

/** The type of a metadata value. Texts are literals, so that an app can switch on them. */
function typeOfValue(value: unknown): Code {
  if (typeof value === "string") return code`${value}`;
  if (typeof value === "number") return code`number`;
  if (typeof value === "boolean") return code`boolean`;
  if (value === null) return code`null`;
  return Array.isArray(value) ? code`readonly unknown[]` : code`Readonly<Record<string, unknown>>`;
}

function typeOfValues(values: readonly unknown[]): Code {
  const lists = values.filter((value): value is unknown[] => Array.isArray(value));
  const listType = lists.length > 0 ? [code`readonly (${distinctUnion(lists.flat().map(typeOfValue))})[]`] : [];
  return distinctUnion([...values.filter((value) => !Array.isArray(value)).map(typeOfValue), ...listType]);
}

function metadataType({ cards }: Game): Code {
  const valuesByKey = new Map<string, unknown[]>();
  for (const [name, value] of cards.flatMap(({ metadata }) => Object.entries(metadata))) {
    const values = valuesByKey.get(name) ?? [];
    valuesByKey.set(name, values);
    values.push(value);
  }
  if (valuesByKey.size === 0) return code`Readonly<Record<never, never>>`;
  return shape(
    [...valuesByKey].map(([name, values]) => {
      // To the type checker, a card without a key such as `toString` still has the one of every object.
      const optional = values.length < cards.length;
      return { name, type: optional && name in Object.prototype ? code`unknown` : typeOfValues(values), optional };
    }),
  );
}

function handDeclarations(game: Game, entries: EntryTypes): Declaration[] {
  const needs = gameNeeds(game);
  const needed = new Set([...needs.zones, ...needs.inputs]);
  const zoneTypes: Declaration[] = [];
  const zoneProperty = ({ name, scoring }: Zone): Property => {
    const typeName = entries.nameAfter(name, scoring ? "ZoneEntry" : "ZoneCardId");
    const ids = idsOf(game.cards.filter(({ zones }) => zones.includes(name)));
    const inHand = game.cards.every(({ id, zones }) => !ids.has(id) || zones.includes(HAND));
    const items = scoring ? entries.entriesOf(name) : inHand ? entries.handIdsAmong(ids) : union(ids);
    zoneTypes.push(alias(typeName, items, `What may lie in the zone ${name}.`));
    return { name, type: code`readonly ${identifier(typeName)}[]`, optional: scoring || !needed.has(name) };
  };
  const seatInput = (input: SeatInput, atTable: boolean): Property => ({
    ...inputProperty(input),
    optional: input.default !== undefined || !needed.has(input.name) || (atTable && input.fromSeats),
  });
  const zones = game.zones.map((zone) => ({ shared: zone.shared, property: zoneProperty(zone) }));
  const keysOf = (shared: boolean, atTable: boolean): Property[] => [
    ...zones.filter((zone) => zone.shared === shared).map(({ property }) => property),
    ...game.inputs.filter(({ per }) => (per === "table") === shared).map((input) => seatInput(input, atTable)),
  ];

  const boxes = { name: "boxes", type: code`readonly BoxId[]`, optional: true, doc: "The default is the first box." };
  const cards = { name: "cards", type: code`readonly Entry[]` };
  const labels = ["name", "team"].map((name) => ({ name, type: code`string`, optional: true }));
  const lone = [...keysOf(false, false), ...keysOf(true, false)];
  const own = keysOf(false, true);
  const orBareList = (full: Code, keys: readonly Property[]): Code =>
    keys.every(({ optional }) => optional) ? code`readonly Entry[] | ${full}` : full;
  return [
    ...zoneTypes,
    alias("FullHand", shape([boxes, cards, ...lone]), "A hand with its boxes, zones and inputs."),
    alias("Hand", orBareList(code`FullHand`, lone)),
    alias("FullSeat", shape([...labels, cards, ...own]), "One player at a table."),
    alias("Seat", orBareList(code`FullSeat`, own)),
    alias("Table", shape([boxes, { name: "seats", type: code`readonly Seat[]` }, ...keysOf(true, true)])),
    alias("BatchOptions", shape([boxes, ...lone]), "What every hand of a batch shares."),
  ];
}

export function typesModule(game: Game, runtimeImport: string): OutputModule {
  const entries = new EntryTypes(game);
  const entry = entries.entriesOf(HAND);
  const hands = handDeclarations(game, entries);

  const allIds = idsOf(game.cards);
  const handIds = idsOf(game.cards.filter(({ zones }) => zones.includes(HAND)));
  const printedTypes = new Set(game.cards.flatMap(({ types }) => types));
  const others = (all: Iterable<string>, some: ReadonlySet<string>): string[] => [...all].filter((x) => !some.has(x));
  return {
    path: "types.ts",
    summary: `The ids of ${game.title}, and the exact shape of its hands and tables.`,
    imports: [{ from: runtimeImport, types: ["CardInfo", "CardName"] }],
    declarations: [
      alias("HandCardId", union(handIds), "A card that may lie in `cards`."),
      alias("CardId", union([code`HandCardId`, ...others(allIds, handIds)]), "Any card, of the hand or of a zone."),
      alias("BoxId", union(game.boxes)),
      alias("ZoneName", union(game.zones.map(({ name }) => name))),
      alias("PrintedType", union(printedTypes), "A type that is printed on some card."),
      alias("CardType", union([code`PrintedType`, ...others(game.types, printedTypes)])),
      alias("Metadata", metadataType(game), "A key is optional unless every card has it."),
      alias("CardData", code`CardInfo<CardId, BoxId, CardType, Metadata>`),
      ...entries.declarations,
      alias("Entry", entry, "A card in `cards`: its id, or its id with what the player says about it."),
      ...hands,
    ],
  };
}
