// Step 1: named choices, copies, `convert`, then `modify`. Also the choices and changes that wait for blanking.
import { readField } from "./cards.js";
import { namedChoices } from "./choices.js";
import { among, choose } from "./choose.js";
import { inputsOf } from "./entries.js";
import { run } from "./evaluate.js";
import { fieldName, listOf, mapOf, type Modify, type Named, type PrintedCard, type Scalar } from "./file.js";
import { matches, matching, targets } from "./filters.js";
import { inTypeOrder, mayLieIn, printedFields, type FieldValue } from "./game.js";
import { readInput } from "./given.js";
import { subsets } from "./matching.js";
import { checkReads } from "./needs.js";
import { copiedRules, countKeys, readsOf } from "./reads.js";
import { checked, listed, newCard, refuse, scoringCards } from "./state.js";
import type { Card, Effect, Scope, Seat, Table } from "./state.js";

/** What a card is given, in view of the earlier claims to the same thing. */
type Claim = (card: Card, what: string, value: FieldValue) => FieldValue;

const apply = (effects: Effect[]) => effects.forEach((effect) => effect());

export function transform(table: Table, seat: Seat): void {
  const scopeOf = (self: Card) => ({ table, seat, self });
  const inFileOrder = table.game.cards.map((printed) => listed(seat).filter((card) => card.printed === printed));
  const held = inFileOrder.filter((twins) => twins.length > 0);

  const claims = new Map<string, string>();
  const claim: Claim = (card, what, value) => {
    const [key, text] = [`${card.place.index} ${what}`, JSON.stringify(listOf(value).map(String).sort())];
    if ((claims.get(key) ?? text) !== text) refuse("conflicting-choices", `Two values for ${what}.`);
    claims.set(key, text);
    return value;
  };

  apply(scoringCards(table, seat).map((card) => namedChoices(card, false, scopeOf(card))));
  for (const fromHand of [true, false])
    for (const twins of held) apply(twins.flatMap((card) => copy(card, fromHand, scopeOf(card))));
  for (const twins of held) apply(twins.flatMap((card) => convert(card, scopeOf(card), claim)));
  for (const printed of table.game.cards) runModifies(printed, false, { table, seat }, () => claim);
}

/** A card makes its late choices just before its late changes or, if it has none, after everyone's. */
export function changeLate(table: Table, seat: Seat): void {
  const changesLate = (printed: PrintedCard) => listOf(printed.modify).some((rule) => rule.after);
  const { cards } = table.game;
  const held = scoringCards(table, seat);
  for (const printed of [...cards.filter(changesLate), ...cards.filter((card) => !changesLate(card))]) {
    apply(held.filter((card) => card.printed === printed).map((card) => namedChoices(card, true, { table, seat })));
    runModifies(printed, true, { table, seat }, greatestClaim);
  }
}

/** Where twins set a field late to different values, the greatest stands. */
function greatestClaim(): Claim {
  const claims = new Map<string, FieldValue>();
  const size = (value: FieldValue) => (typeof value === "number" ? value : String(value));
  return (card, what, value) => {
    const key = `${card.place.index} ${what}`;
    const earlier = claims.get(key) ?? value;
    const greatest = size(earlier) > size(value) ? earlier : value;
    claims.set(key, greatest);
    return greatest;
  };
}

function runModifies(printed: PrintedCard, late: boolean, scope: Scope, claimForRule: () => Claim): void {
  for (const rule of listOf(printed.modify).filter(({ after }) => Boolean(after) === late)) {
    const claim = claimForRule();
    const carriers = listed(scope.seat).filter((card) => card.bonusOf === printed && !card.blanked && !card.silenced);
    const operations = ["set", "add", "remove"] as const;
    apply(
      operations.flatMap((operation) => carriers.flatMap((self) => modify(rule, operation, { ...scope, self }, claim))),
    );
  }
}

/** The card that a copy from the boxes, or from the neighbours, names. */
function printedSource(card: Card, scope: Scope): Card | undefined {
  const { table, seat } = scope;
  const { game, inPlay, seats } = table;
  const at = seats.indexOf(seat);
  const beside = table.lone
    ? []
    : [seats[(at + 1) % seats.length], seats.at(at - 1)].flatMap((s) => (s ? listed(s) : []));
  const sources = [...inPlay.cards.values()]
    .filter((printed) => mayLieIn(game, printed, "cards"))
    .filter((printed) => card.printed.copy?.from === "all" || beside.some((other) => other.printed === printed))
    .map((printed) => newCard(game, printed));
  const legal = () =>
    sources.filter((other) => matches(other, card.printed.copy ?? {}, scope)).map((other) => other.printed.id);
  const id = choose(scope, card, { key: "copy", legal, accept: among(seat) });
  return sources.find((other) => other.printed.id === id);
}

function copy(card: Card, fromHand: boolean, scope: Scope): Effect[] {
  const { table, seat } = scope;
  const rule = card.printed.copy;
  if (!rule || (rule.from === "hand") !== fromHand) return [];
  const source = fromHand
    ? choose(scope, card, { key: "copy", legal: () => matching(rule, scope), accept: among(seat) })
    : printedSource(card, scope);
  if (!source) return [];
  return [
    () => {
      const takes = rule.attributes;
      for (const [name, value] of printedFields(table.game, source.printed))
        if (["id", "types", "points"].includes(name) && takes[name === "id" ? "name" : name])
          card.fields.set(name, value);
      if (takes["bonus"]) card.bonusOf = source.printed;
      if (takes["penaltyBonus"]) card.penaltyOf = source.printed;
      const copied = readsOf(table.game, copiedRules(source.printed, takes["bonus"], takes["penaltyBonus"]));
      if (!table.forgiving) checkReads(table, seat, copied);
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
  const answers = (names: Scalar[]) =>
    names.flatMap((name) =>
      subsets(table.inPlay.types, rule.numberOfTypes ?? 1).map((types) => ({ card: name, types })),
    );
  return listOf(choose(scope, card, { key: "convert", legal: () => matching(rule, scope), accept, answers }));
}

function modify(rule: Modify, operation: "set" | "add" | "remove", scope: Scope, claim: Claim): Effect[] {
  const { game } = scope.table;
  const isChoice = (name: string) => game.cards.some((card) => mapOf(card.choices).has(name));
  return targets(rule, scope).flatMap((card) =>
    [...mapOf(rule[operation])].flatMap(([written, change]) => {
      const name = fieldName(written);
      const computed = typeof change === "object" && "expr" in change;
      const value = computed ? (run(change.expr, { ...scope, card }) as FieldValue | undefined) : change;
      if (value === undefined) return [];
      return () => {
        const before = readField(game, card, name) as FieldValue | undefined;
        let after = changed(before, operation, game.kinds.get(name) === "text" ? String(value) : value);
        if (name === "types") after = inTypeOrder(game, listOf(after));
        const contested = operation === "set" && (computed || readsOf(game, [rule]).ofCards.some(isChoice));
        card.fields.set(name, contested ? claim(card, `set ${name}`, after) : after);
      };
    }),
  );
}

function changed(before: FieldValue | undefined, operation: string, value: FieldValue): FieldValue {
  if (operation === "set") return Array.isArray(before) ? listOf(value) : value;
  if (!Array.isArray(before)) return checked(Number(before) + (operation === "add" ? Number(value) : -Number(value)));
  return operation === "add" ? [...before, ...listOf(value)] : before.filter((item) => !listOf(value).includes(item));
}
