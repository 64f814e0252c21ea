// Step 1: named choices, copies from the hand, copies from the boxes, `convert`, then `modify`.
import { readField } from "./cards.js";
import { choose } from "./choose.js";
import { run } from "./evaluate.js";
import { fieldName, listOf, mapOf, type Modify, type Named, type Scalar } from "./file.js";
import { matches, matching } from "./filters.js";
import { mayLieIn, printedFields, type FieldValue } from "./game.js";
import { cardNamed, inputsOf, normalised, readInput } from "./read.js";
import { copiedRules, countKeys, readsOf } from "./reads.js";
import {
  checked,
  listed,
  newCard,
  refuse,
  scoringCards,
  type Card,
  type Scope,
  type Seat,
  type Table,
} from "./state.js";

/** A change that has been decided but not yet made. Twins decide together, so their order cannot matter. */
type Effect = () => void;
/** Refuses the hand if an earlier claim to the same thing had another value. */
type Claim = (card: Card, what: string, value: FieldValue) => void;

export function transform(table: Table, seat: Seat): void {
  const apply = (effects: Effect[]) => effects.forEach((effect) => effect());
  const scopeOf = (self: Card) => ({ table, seat, self });
  const inFileOrder = table.game.cards.map((printed) => listed(seat).filter((card) => card.printed === printed));
  const held = inFileOrder.filter((twins) => twins.length > 0);

  const claims = new Map<string, string>();
  const claim: Claim = (card, what, value) => {
    const [key, text] = [`${card.place.index} ${what}`, JSON.stringify(listOf(value).map(String).sort())];
    if ((claims.get(key) ?? text) !== text) refuse("conflicting-choices", `Two values for ${what}.`);
    claims.set(key, text);
  };

  apply(scoringCards(table, seat).flatMap((card) => namedChoices(card, scopeOf(card))));
  for (const from of ["hand", "all"])
    for (const twins of held) apply(twins.flatMap((card) => copy(card, from, scopeOf(card))));
  for (const twins of held) apply(twins.flatMap((card) => convert(card, scopeOf(card), claim)));
  for (const printed of table.game.cards)
    for (const rule of printed.modify ?? []) {
      const carriers = listed(seat).filter((card) => card.bonusOf === printed);
      const operations = ["set", "add", "remove"] as const;
      apply(
        operations.flatMap((operation) => carriers.flatMap((card) => modify(rule, operation, scopeOf(card), claim))),
      );
    }
}

const among = (seat: Seat) => (name: unknown, cards: Card[]) => cards.find((card) => card === cardNamed(seat, name));

function namedChoices(card: Card, scope: Scope): Effect[] {
  const { table, seat } = scope;
  return [...mapOf(card.printed.choices)].flatMap(([name, choice]) => {
    const oneOf = (answer: unknown, options: Scalar[]) => options.find((option) => option === answer);
    const value =
      choice.from === "hand"
        ? choose(table, card, name, () => matching(choice, scope), among(seat))
        : choose(table, card, name, () => choice.options ?? table.inPlay.types, oneOf);
    return value === undefined ? [] : () => card.fields.set(name, typeof value === "object" ? [value] : value);
  });
}

export function cardsToCopyFromBoxes(card: Card, scope: Scope): Card[] {
  const { game, inPlay } = scope.table;
  return [...inPlay.cards.values()]
    .filter((printed) => mayLieIn(game, printed, "cards"))
    .map((printed) => newCard(game, printed, "cards", -1))
    .filter((other) => matches(other, card.printed.copy ?? {}, scope));
}

function copy(card: Card, from: string, scope: Scope): Effect[] {
  const { table, seat } = scope;
  const rule = card.printed.copy;
  if (rule?.from !== from) return [];
  const withId = (id: unknown, cards: Card[]) => cards.find((other) => other.printed.id === normalised(id));
  const source =
    from === "hand"
      ? choose(table, card, "copy", () => matching(rule, scope), among(seat))
      : choose(table, card, "copy", () => cardsToCopyFromBoxes(card, scope), withId);
  if (!source) return [];
  return [
    () => {
      const takes = rule.attributes;
      for (const [name, value] of printedFields(table.game, source.printed))
        if (["id", "types", "points"].includes(name) && takes[name === "id" ? "name" : name])
          card.fields.set(name, value);
      if (takes["bonus"]) card.bonusOf = source.printed;
      if (takes["penaltyBonus"]) card.penaltyOf = source.printed;
      borrowValues(table, card, source, takes);
    },
  ];
}

/** The counts and inputs of copied rules come from the copying card, or else from the card that it copies. */
function borrowValues(table: Table, card: Card, source: Card, { bonus = false, penaltyBonus = false }: Named<boolean>) {
  const lend = <T>(to: Map<string, T>, name: string, value: T | undefined) => {
    if (value !== undefined) to.set(name, value);
    else if (!table.forgiving) refuse("missing-value", `The copy needs ${name}.`);
  };
  for (const name of countKeys(source.printed, bonus, penaltyBonus))
    lend(card.counts, name, card.counts.get(name) ?? source.counts.get(name));
  const { ofCards } = readsOf(table.game, copiedRules(source.printed, bonus, penaltyBonus));
  for (const [name, input] of inputsOf(table.game, source))
    if (ofCards.includes(name))
      lend(card.fields, name, readInput(name, input, card.said.get(name) ?? source.said.get(name)));
}

function convert(card: Card, scope: Scope, claim: Claim): Effect[] {
  const { table, seat } = scope;
  const rule = card.printed.convert;
  if (!rule) return [];
  const accept = (answer: unknown, cards: Card[]) => {
    const { card: name, types: given, ...others } = answer as Named<unknown>;
    const target = among(seat)(name, cards);
    if (!target || !Array.isArray(given) || Object.keys(others).length > 0) return undefined;
    const types = table.inPlay.types.filter((type) => given.includes(type));
    if (types.length !== given.length || types.length !== (rule.numberOfTypes ?? 1)) return undefined;
    return () => {
      claim(target, "convert", types);
      target.fields.set("types", types);
    };
  };
  return listOf(choose(table, card, "convert", () => matching(rule, scope), accept));
}

function modify(rule: Modify, operation: "set" | "add" | "remove", scope: Scope, claim: Claim): Effect[] {
  const { game } = scope.table;
  const isChoice = (name: string) => game.cards.some((card) => mapOf(card.choices).has(name));
  return matching(rule, scope).flatMap((card) =>
    [...mapOf(rule[operation])].flatMap(([written, change]) => {
      const name = fieldName(written);
      const computed = typeof change === "object" && "expr" in change;
      const value = computed ? (run(change.expr, { ...scope, card }) as FieldValue | undefined) : change;
      if (value === undefined) return [];
      return () => {
        const before = readField(game, card, name) as FieldValue | undefined;
        let after = changed(before, operation, game.kinds.get(name) === "text" ? String(value) : value);
        if (name === "types") after = [...new Set(listOf(after))];
        const contested = operation === "set" && (computed || readsOf(game, [rule]).ofCards.some(isChoice));
        if (contested) claim(card, `set ${name}`, after);
        card.fields.set(name, after);
      };
    }),
  );
}

function changed(before: FieldValue | undefined, operation: string, value: FieldValue): FieldValue {
  if (operation === "set") return Array.isArray(before) ? listOf(value) : value;
  if (!Array.isArray(before)) return checked(Number(before) + (operation === "add" ? Number(value) : -Number(value)));
  return operation === "add" ? [...before, ...listOf(value)] : before.filter((item) => !listOf(value).includes(item));
}
