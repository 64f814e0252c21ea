// How a game's texts, types and fields are held at run time. Every generated file shares one layout.
import { allExpressions, nodesOf } from "../analyse/expressions.js";
import { Ranges } from "../analyse/ranges.js";
import { type Field, HAND } from "../tree/expression.js";
import type { Game } from "../tree/game.js";
import { type Code, code, identifier } from "./code.js";
import { camelCase, Names, pascalCase } from "./names.js";

/** Engines keep integers of up to 30 bits unboxed. */
const MASK_BITS = 30;

export class Layout {
  readonly game: Game;
  readonly ranges: Ranges;
  /** Whether a card's types are one bit mask. With more types than that holds, they are a list like any other. */
  readonly masksTypes: boolean;
  /** The fields that rules read, apart from those that every card object has. */
  readonly properties = new Map<Field, Code>();
  /** The flags that tell a missing field from a 0, a false or an empty list, where a rule asks. */
  readonly flags = new Map<Field, Code>();
  readonly zones: readonly string[];
  private readonly symbols: Map<string, number>;
  private readonly named: ReadonlySet<unknown>;
  private readonly typeNames: ReadonlySet<string>;

  constructor(game: Game) {
    this.game = game;
    this.ranges = new Ranges(game);
    this.masksTypes = game.types.length <= MASK_BITS;
    this.zones = [HAND, ...game.zones.map((zone) => zone.name)];
    this.typeNames = new Set(game.types);
    this.symbols = new Map(game.types.map((type, i) => [type, i]));

    const expressions = allExpressions(game);
    const tested = new Set(nodesOf(expressions, "has").map((node) => node.field));
    const read = new Set([
      ...nodesOf(expressions, "field").map((node) => node.field),
      ...tested,
      this.builtin("types"),
    ]);
    for (const change of game.cards.flatMap((card) => card.modify.flatMap((rule) => rule.changes)))
      read.add(change.field);
    this.named = new Set([
      ...game.types,
      ...nodesOf(expressions, "literal").map((node) => node.value),
      ...game.cards.flatMap((card) =>
        [...card.values].flatMap(([field, value]) => (field.kind !== "builtin" && read.has(field) ? value : [])),
      ),
      ...game.cards.flatMap((card) =>
        card.choices.flatMap((choice): readonly unknown[] => (choice.from === "options" ? choice.options : [])),
      ),
    ]);
    const names = new Names(Object.getOwnPropertyNames(Object.prototype));
    for (const field of new Set([...game.fields, ...read])) {
      if (read.has(field) && !this.isCore(field))
        this.properties.set(field, names.take(camelCase(field.name, "field")));
      if (tested.has(field) && field.type.kind !== "text")
        this.flags.set(field, names.take(`has${pascalCase(field.name)}`));
    }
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

  /** Whether the card object itself holds it. */
  isCore(field: Field): boolean {
    return field.kind === "builtin" && (field.name === "id" || field.name === "points" || this.isMask(field));
  }

  /** Whether a rule names this text, or may meet it anywhere but as an id. The runtime numbers the other ids itself. */
  isNamed(text: string): boolean {
    return this.named.has(text);
  }

  isType(text: string): boolean {
    return this.typeNames.has(text);
  }

  /** The number that stands for a text. A type's is its place in the game's types. */
  symbol(text: string): number {
    if (!this.symbols.has(text)) this.symbols.set(text, this.symbols.size);
    return this.symbols.get(text)!;
  }

  read(card: Code, field: Field): Code {
    return this.isCore(field)
      ? code`${card}.${identifier(field.name)}`
      : code`${card}.fields.${this.properties.get(field)!}`;
  }

  /** Statements that give a card's field a value. A field that no rule reads is not kept. */
  write(card: Code, field: Field, value: Code): Code[] {
    const [property, flag] = [this.properties.get(field), this.flags.get(field)];
    return [
      ...(this.isCore(field) ? [code`${this.read(card, field)} = ${value};`] : []),
      ...(property ? [code`editFields(${card}).${property} = ${value};`] : []),
      ...(flag ? [code`editFields(${card}).${flag} = true;`] : []),
    ];
  }
}
