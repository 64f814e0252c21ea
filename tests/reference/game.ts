// What follows from the file alone: each field's kind, each card's printed fields and what the boxes put in play.
import { fieldName, hasValues, inputOn, listOf, mapOf } from "./file.js";
import type { Bonus, GameFile, Input, PrintedCard, Scalar, Slot, Zone } from "./file.js";
import { itemOf, kindOf, kindOfInput, type Kind, type Names } from "./kinds.js";
import { parse, type Tree } from "./syntax.js";

export type FieldValue = Scalar | Scalar[];

export interface Game {
  file: GameFile;
  /** Every printing, in file order. */
  cards: PrintedCard[];
  /** Every printed type in file order, then those that only `modify` gives. */
  types: string[];
  kinds: Map<string, Kind>;
  zones: Map<string, Zone>;
  slots: Map<string, Slot>;
  inputs: Map<string, Input>;
  rules: Map<string, Bonus>;
  tree(text: string): Tree;
  kindOf(tree: Tree): Kind;
}

export interface InPlay {
  boxes: string[];
  cards: Map<string, PrintedCard>;
  types: string[];
}

export const typesOf = (card: PrintedCard): string[] => [...new Set(card.types ?? listOf(card.type))];
export const isUnique = (card: PrintedCard): boolean => card.unique ?? card.metadata?.["unique"] === true;
const builtIn = new Map<string, Kind>(
  Object.entries({ id: "text", points: "number", unique: "boolean", types: "text[]" }),
);

export function readGame(file: GameFile): Game {
  const cards = file.boxes.flatMap((box) => box.cards);
  const defs = new Map([...mapOf(file.defs)].map(([name, lines]) => [name, [lines].flat().join("\n")]));
  const trees = new Map<string, Tree>();
  const tree = (text: string): Tree => {
    const parsed = trees.get(text) ?? parse(text, defs);
    trees.set(text, parsed);
    return parsed;
  };
  const names = { kinds: new Map<string, Kind>(), zones: mapOf(file.zones), inputs: mapOf(file.inputs) };
  findKinds(names, cards, tree);
  const known = new Map<Tree, Kind>();
  const given = cards.flatMap((card) => card.modify ?? []).flatMap((rule) => [rule.set, rule.add]);
  const givenTypes = given.flatMap((change) => change?.["types"] ?? change?.["type"] ?? []);
  return {
    ...names,
    file,
    cards,
    types: [...new Set([...cards.flatMap(typesOf), ...givenTypes.filter((type) => typeof type === "string")])],
    slots: mapOf(file.slots),
    kindOf(node) {
      const kind = known.get(node) ?? kindOf(node, names);
      known.set(node, kind);
      return kind;
    },
    rules: new Map([...mapOf(file.rules)].map(([name, r]) => [name, typeof r === "string" ? { expr: r } : r])),
    tree,
  };
}

function kindOfValue(value: unknown): Kind | undefined {
  if (typeof value === "number" || typeof value === "boolean") return typeof value;
  if (typeof value === "string") return "text";
  if (!Array.isArray(value)) return undefined;
  if (value.every((item) => typeof item === "string")) return "text[]";
  return value.every(Number.isInteger) ? "number[]" : undefined;
}

function findKinds(names: Names, cards: PrintedCard[], tree: Game["tree"]): void {
  const { kinds } = names;
  const note = (name: string, kind: Kind | undefined) => {
    if (kind && /^\w/.test(kind) && (!kinds.has(name) || kind === "text" || kind === "number[]")) kinds.set(name, kind);
  };
  const kindOfGiven = (value: unknown) =>
    typeof value === "object" && value && "expr" in value
      ? kindOf(tree(String(value.expr)), names)
      : kindOfValue(value);
  for (const card of cards) {
    for (const [name, value] of mapOf(card.metadata)) note(name, kindOfValue(value));
    for (const [name, input] of [...inputsPer(names, "card"), ...mapOf(card.inputs)])
      if (hasValues(inputOn(card, input))) note(name, kindOfInput(inputOn(card, input)));
  }
  for (const [name, kind] of builtIn) kinds.set(name, kind);

  // The kind of a computed value may wait on that of a field which a later card gives.
  for (let found = -1; found < kinds.size;) {
    found = kinds.size;
    for (const [name, { from, options, count }] of cards.flatMap((card) => [...mapOf(card.choices)])) {
      const item = from === "types" ? "text" : itemOf(kindOfGiven(options) ?? "");
      note(name, from === "hand" ? "card[]" : count === undefined ? item : `${item}[]`);
    }
    for (const rule of cards.flatMap((card) => card.modify ?? []))
      for (const operation of ["set", "add"] as const)
        for (const [name, value] of mapOf(rule[operation])) {
          const kind = kindOfGiven(value);
          if (!kinds.has(fieldName(name))) note(name, kind === "text" && operation === "add" ? "text[]" : kind);
        }
  }
}

export const inputsPer = ({ inputs }: Names, per: string): Map<string, Input> =>
  new Map([...inputs].filter(([, input]) => (input.per ?? "seat") === per));

/** A card lists its types once each, in the game's order. */
export const inTypeOrder = (game: Game, types: Scalar[]): Scalar[] => [
  ...new Set([...game.types.filter((type) => types.includes(type)), ...types]),
];

export function printedFields(game: Game, card: PrintedCard): Map<string, FieldValue> {
  const fields = new Map<string, FieldValue>();
  for (const [name, value] of Object.entries(card.metadata ?? {}))
    if (kindOfValue(value) && fieldName(name) === name)
      fields.set(name, game.kinds.get(name) === "text" ? String(value) : (value as FieldValue));
  return fields
    .set("id", card.id)
    .set("points", card.points ?? 0)
    .set("unique", isUnique(card))
    .set("types", inTypeOrder(game, typesOf(card)));
}

export function putInPlay(game: Game, boxes: string[]): InPlay {
  const chosen = game.file.boxes.filter((box) => boxes.includes(box.name));
  const cards = new Map(chosen.flatMap((box) => box.cards).map((card) => [card.id, card]));
  const printed = new Set([...cards.values()].flatMap(typesOf));
  return { boxes, cards, types: game.types.filter((type) => printed.has(type)) };
}

export function mayLieIn(game: Game, card: PrintedCard, zone: string): boolean {
  if (listOf(card.zone ?? "cards").includes(zone)) return true;
  if (zone === "cards" || game.zones.get(zone)?.scoring) return false;
  return !game.cards.some((other) => listOf(other.zone).includes(zone)) && mayLieIn(game, card, "cards");
}
