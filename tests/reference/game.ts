// What follows from the file alone: each field's kind, each card's printed fields and what the boxes put in play.
import { fieldName, listOf, mapOf } from "./file.js";
import type { Bonus, GameFile, Input, PrintedCard, Scalar } from "./file.js";
import { parse, type Tree } from "./syntax.js";

export type Kind = "number" | "boolean" | "text" | "numbers" | "texts" | "cards";
export type FieldValue = Scalar | Scalar[];

export interface Game {
  file: GameFile;
  /** Every printing, in file order. */
  cards: PrintedCard[];
  /** Every printed type, in file order. */
  types: string[];
  kinds: Map<string, Kind>;
  zones: Map<string, { scoring?: boolean; shared?: boolean }>;
  inputs: Map<string, Input>;
  rules: Map<string, Bonus>;
  tree(text: string): Tree;
}

export interface InPlay {
  boxes: string[];
  cards: Map<string, PrintedCard>;
  types: string[];
}

export const typesOf = (card: PrintedCard): string[] => [...new Set(card.types ?? listOf(card.type))];
export const isUnique = (card: PrintedCard): boolean => card.unique ?? card.metadata?.["unique"] === true;
const builtIn = new Map<string, Kind>(
  Object.entries({ id: "text", points: "number", unique: "boolean", types: "texts" }),
);

export function readGame(file: GameFile): Game {
  const cards = file.boxes.flatMap((box) => box.cards);
  const defs = mapOf(file.defs);
  const trees = new Map<string, Tree>();
  const tree = (text: string): Tree => {
    const parsed = trees.get(text) ?? parse(text, defs);
    trees.set(text, parsed);
    return parsed;
  };
  return {
    file,
    cards,
    types: [...new Set(cards.flatMap(typesOf))],
    kinds: kindsOf(file, cards, tree),
    zones: mapOf(file.zones),
    inputs: mapOf(file.inputs),
    rules: new Map([...mapOf(file.rules)].map(([name, r]) => [name, typeof r === "string" ? { expr: r } : r])),
    tree,
  };
}

function kindOf(value: unknown): Kind | undefined {
  if (typeof value === "number") return "number";
  if (typeof value === "boolean") return "boolean";
  if (typeof value === "string") return "text";
  if (!Array.isArray(value)) return undefined;
  if (value.every((item) => typeof item === "string")) return "texts";
  return value.every(Number.isInteger) ? "numbers" : undefined;
}

function kindsOf(file: GameFile, cards: PrintedCard[], tree: Game["tree"]): Map<string, Kind> {
  const kinds = new Map<string, Kind>();
  const note = (name: string, kind: Kind | undefined) => {
    if (kind && (!kinds.has(name) || kind === "text" || kind === "numbers")) kinds.set(name, kind);
  };
  const noteInput = (name: string, input: Input) => note(name, input.type === "boolean" ? "boolean" : "number");
  for (const [name, input] of mapOf(file.inputs)) if (input.per === "card") noteInput(name, input);
  for (const card of cards) {
    for (const [name, value] of mapOf(card.metadata)) note(name, kindOf(value));
    for (const [name, input] of mapOf(card.inputs)) noteInput(name, input);
    for (const [name, { from, options }] of mapOf(card.choices))
      note(name, from === "hand" ? "cards" : from === "types" ? "text" : kindOf(options?.[0]));
  }
  for (const [name, kind] of builtIn) kinds.set(name, kind);
  for (const rule of cards.flatMap((card) => card.modify ?? []))
    for (const operation of ["set", "add"] as const)
      for (const [name, value] of mapOf(rule[operation])) {
        const kind = typeof value === "object" && "expr" in value ? kindOfTree(tree(value.expr), kinds) : kindOf(value);
        if (!kinds.has(fieldName(name))) note(name, kind === "text" && operation === "add" ? "texts" : kind);
      }
  return kinds;
}

/** Enough of a type checker to tell the kind of a field that only a computed `modify` gives. Unknown is a number. */
function kindOfTree(tree: Tree | undefined, kinds: Map<string, Kind>): Kind | undefined {
  if (tree?.is === "literal") return kindOf(tree.value);
  if (tree?.is === "list") return kindOfTree(tree.parts[0], kinds) === "text" ? "texts" : "numbers";
  if (!tree || !("name" in tree)) return undefined;
  if (tree.is === "operator" && tree.name === "?") return kindOfTree(tree.parts[1], kinds);
  if (/^([!<>=&|]+|is|has|some|every|includes|hasEach|inPlay|hasPenalty)$/.test(tree.name)) return "boolean";
  return kinds.get(tree.name);
}

export function printedFields(game: Game, card: PrintedCard): Map<string, FieldValue> {
  const fields = new Map<string, FieldValue>();
  for (const [name, value] of Object.entries(card.metadata ?? {}))
    if (kindOf(value) && fieldName(name) === name)
      fields.set(name, game.kinds.get(name) === "text" ? String(value) : (value as FieldValue));
  return fields
    .set("id", card.id)
    .set("points", card.points ?? 0)
    .set("unique", isUnique(card))
    .set("types", typesOf(card));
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
