// What the text of a rule mentions, whatever the hand.
import { listOf, mapOf, type Bonus, type Filter, type PrintedCard } from "./file.js";
import type { Game } from "./game.js";
import { isOfSeat } from "./kinds.js";
import { eagerArguments, partsOf, type Tree } from "./syntax.js";

export interface Reads {
  /** Zones, and seat or table inputs. */
  ofSeats: string[];
  ofCards: string[];
  otherSeats: boolean;
}

/** A filter, or an expression on its own. */
export type Rule = Filter | string;

/** Every hand asks about the same expressions. */
const known = new WeakMap<Tree, Reads>();

function readsOfTree(game: Game, tree: Tree): Reads {
  const reads: Reads = { ofSeats: [], ofCards: [], otherSeats: false };
  const nodes = new Set([tree]);
  for (const node of nodes) {
    for (const part of [...partsOf(node), ...eagerArguments(game, node)]) nodes.add(part);
    if (node.is === "name") {
      reads.otherSeats ||= ["seats", "left", "right"].includes(node.name);
      reads[isOfSeat(game, node.name) ? "ofSeats" : "ofCards"].push(node.name);
    } else if (node.is === "member" || node.is === "field") {
      const owner = node.parts[0] && game.kindOf(node.parts[0]);
      if (owner === "seat") reads.ofSeats.push(node.name);
      if (owner === "card") reads.ofCards.push(node.name);
    } else if (node.is === "method" && node.name === "has" && node.parts[1]?.is === "literal") {
      reads.ofCards.push(String(node.parts[1].value));
    }
  }
  known.set(tree, reads);
  return reads;
}

export function readsOf(game: Game, rules: Rule[]): Reads {
  const reads: Reads = { ofSeats: [], ofCards: [], otherSeats: false };
  for (const rule of rules) {
    if (typeof rule !== "string") reads.ofCards.push(...listOf(rule.conditions).map(({ field }) => field));
    const text = typeof rule === "string" ? rule : rule.where;
    if (text === undefined) continue;
    const tree = game.tree(text);
    const { ofSeats, ofCards, otherSeats } = known.get(tree) ?? readsOfTree(game, tree);
    reads.ofSeats.push(...ofSeats);
    reads.ofCards.push(...ofCards);
    reads.otherSeats ||= otherSeats;
  }
  return reads;
}

/** The rules of a bonus, or only those whose entry's worth passes `keep`. */
export function rulesOfBonus(bonus: Bonus = {}, keep: (worth: number) => boolean = () => true): Rule[] {
  const counts = [...listOf(bonus.countCards), ...listOf(bonus.fromOptions?.countCardsOptions)];
  const tests = [...listOf(bonus.inCollection), ...listOf(bonus.fromOptions?.inCollectionOptions)];
  return [
    ...counts.filter((count) => keep(count.multiply ?? 1)).flatMap((count) => [count, ...listOf(count.required)]),
    ...tests.filter((test) => keep(test.points ?? 0)),
    ...(keep(1) ? [...listOf(bonus.sumPointsOtherCards), ...listOf(bonus.expr)] : []),
  ];
}

/** The rules that travel with each of the two attributes that `copy` can take. */
export function copiedRules(card: PrintedCard, bonus = false, penalty = false): Rule[] {
  const changes = listOf(card.modify).flatMap((rule) =>
    [rule.set, rule.add, rule.remove].flatMap((c) => Object.values(c ?? {})),
  );
  const values = changes.flatMap((change) => (typeof change === "object" && "expr" in change ? change.expr : []));
  return [
    ...rulesOfBonus(card.bonus, (worth) => (worth < 0 ? penalty : bonus)),
    ...(bonus ? [...listOf(card.clears), ...listOf(card.protects), ...listOf(card.modify), ...values] : []),
    ...(penalty ? [...listOf(card.blanks), ...rulesOfBonus(card.penalty)] : []),
  ];
}

export function rulesOfCard(card: PrintedCard): Rule[] {
  return [
    ...copiedRules(card, true, true),
    ...listOf(card.copy),
    ...listOf(card.convert),
    ...[...mapOf(card.choices).values()].map((choice) =>
      choice.options && "expr" in choice.options ? choice.options.expr : choice,
    ),
  ];
}

export function countKeys(card: PrintedCard, bonus = true, penalty = true): string[] {
  return [
    ...listOf(card.bonus?.countOtherItems).filter(({ multiply = 1 }) => (multiply < 0 ? penalty : bonus)),
    ...(penalty ? listOf(card.penalty?.countOtherItems) : []),
  ].map((entry) => entry.translation);
}
