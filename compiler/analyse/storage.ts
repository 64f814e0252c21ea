// How a game's texts, types and fields are held at run time.
import { WORD_BITS } from "../../runtime/limits.js";
import { fieldsOf } from "../facts/reads.js";
import { textsIn } from "../tree/build.js";
import { type Field, HAND, type Type } from "../tree/expression.js";
import type { Game } from "../tree/game.js";
import { allExpressions } from "../tree/roots.js";
import { nodesOf } from "../tree/walk.js";
import { allChanges } from "./expressions.js";
import { askedWhenRead } from "./needs.js";

/** Every card has a place for this many fields. The rest, which fewer cards have, are kept only where they are had. */
const COMMON_FIELDS = 48;

type Span = Readonly<Record<"low" | "high", number>>;

export class Storage {
  /** Whether a card's types are one bit mask. With more types than that holds, they are a list like any other. */
  readonly masksTypes: boolean;
  /** The fields that rules read or change, apart from those that every card object has. */
  readonly fields: readonly Field[];
  readonly rareFields: ReadonlySet<Field>;
  /** Those of which a rule asks whether a card has them. */
  readonly testedFields: ReadonlySet<Field>;
  readonly zones: readonly string[];
  /** Texts are numbers: the types, then the texts of each field together, and from `firstId` the ids. */
  readonly texts: ReadonlyMap<string, number>;
  readonly firstId: number;
  private readonly game: Game;

  constructor(game: Game) {
    this.game = game;
    this.masksTypes = game.types.length <= WORD_BITS;
    this.zones = [HAND, ...game.zones.map((zone) => zone.name)];
    const expressions = allExpressions(game);
    const read = fieldsOf(expressions);
    // The check that such an input was given asks whether the card has it.
    const whenRead = [...askedWhenRead(game)].filter((field) => read.has(field));
    this.testedFields = new Set([...nodesOf(expressions, "has").map((node) => node.field), ...whenRead]);
    const used = new Set([this.builtin("types"), ...read, ...allChanges(game).map(({ field }) => field)]);
    this.fields = [...new Set([...game.fields, ...used])].filter((field) => used.has(field) && !this.isCore(field));
    this.rareFields = this.findRareFields();

    const ids = new Set(game.cards.map(({ id }) => id));
    const literals = nodesOf(expressions, "literal").flatMap(({ value }) => (typeof value === "string" ? value : []));
    const given = game.cards.flatMap((card) => [...card.inputs, ...card.choices]);
    const ofFields = new Set([...this.fields, ...given.map(({ field }) => field)].map(({ type }) => textsIn(type)));
    const others = new Set([
      ...game.types,
      ...[...ofFields].flatMap((texts) => [...texts]),
      ...[...game.inputs, ...game.cards.flatMap((card) => card.inputs)].flatMap((input) => input.options ?? []),
      ...game.slots.map(({ name }) => name),
      ...literals.filter((text) => !ids.has(text)),
    ]);
    this.firstId = others.size;
    const texts = new Map([...others].map((text, i) => [text, i]));
    [...ids].forEach((id, i) => texts.has(id) || texts.set(id, others.size + i));
    this.texts = texts;
  }

  private findRareFields(): Set<Field> {
    const holders = new Map(this.fields.map((field) => [field, this.isTypes(field) ? Infinity : 0]));
    for (const card of this.game.cards)
      for (const field of card.values.keys()) if (holders.has(field)) holders.set(field, holders.get(field)! + 1);
    return new Set([...this.fields].sort((a, b) => holders.get(b)! - holders.get(a)!).slice(COMMON_FIELDS));
  }

  builtin(name: "id" | "points" | "types"): Field {
    return this.game.fields.find((field) => field.kind === "builtin" && field.name === name)!;
  }

  isTypes(field: Field): boolean {
    return field.kind === "builtin" && field.name === "types";
  }

  isMask(field: Field): boolean {
    return this.masksTypes && this.isTypes(field);
  }

  /** Whether no card can have an item twice in this list. */
  isSet(field: Field): boolean {
    if (this.isTypes(field)) return true;
    const { cards } = this.game;
    const written = [...allChanges(this.game), ...cards.flatMap((card) => [...card.choices, ...card.inputs])];
    const lists = cards.map(({ values }) => (values.get(field) ?? []) as readonly unknown[]);
    return written.every((one) => one.field !== field) && lists.every((list) => new Set(list).size === list.length);
  }

  /** Whether every card object has it. */
  isCore(field: Field): boolean {
    return field.kind === "builtin" && (field.name === "id" || field.name === "points" || this.isMask(field));
  }

  isType(text: string): boolean {
    return this.numberOf(text) < this.game.types.length;
  }

  /** A text that nothing can hold gets a number that nothing has. */
  numberOf(text: string): number {
    return this.texts.get(text) ?? this.firstId + this.game.cards.length;
  }

  /** The least and the greatest number that stands for a text, or that an integer in this range can be. */
  spanOf(type: Type, range: Span): Span | undefined {
    if (type.kind !== "text") return type.kind === "integer" ? range : undefined;
    const numbers = [...type.values].map((text) => this.numberOf(text));
    return {
      low: numbers.reduce((a, b) => Math.min(a, b), numbers[0] ?? 0),
      high: numbers.reduce((a, b) => Math.max(a, b), 0),
    };
  }
}
