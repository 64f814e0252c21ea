// What the text of a rule mentions, whatever the hand.
import { listOf, mapOf, type Bonus, type Filter, type PrintedCard } from "./file.js";
import type { Game } from "./game.js";
import { isCardMember, isOfSeat } from "./kinds.js";
import { eagerArguments, partsOf, type Tree } from "./syntax.js";

export interface Reads {
  /** Zones, and seat or table inputs. */
  ofSeats: string[];
  ofCards: string[];
  otherSeats: boolean;
  /** Whether it reads `total`, `rules`, `before` or `earlier`. */
  scores?: boolean;
  /** The zones, inputs and fields that it may read of an earlier round. */
  ofEarlier?: string[];
}

/** A filter, or an expression on its own. */
export type Rule = Filter | string;

/** Every hand asks about the same expressions. */
const known = new WeakMap<Tree, Reads>();

function mayBeEarlier(game: Game, tree: Tree | undefined): boolean {
  if (!tree || !/^(card|seat)/.test(game.kindOf(tree))) return false;
  if (tree.is === "variable") return mayBeEarlier(game, tree.over);
  if (tree.is === "member" && tree.name === "earlier" && game.kindOf(tree) === "seat[]") return true;
  const isMethod = tree.is === "method" && tree.name !== "concat";
  const parts = isMethod ? [tree.parts[/^(flatM|m)ap$/.test(tree.name) ? 1 : 0]] : partsOf(tree);
  return parts.some((part) => mayBeEarlier(game, part));
}

function readsScore(game: Game, node: Tree): boolean {
  if (game.kindOf(node) === "rules") return true;
  if (node.is !== "member") return false;
  const owner = game.kindOf(node.parts[0]!);
  if (owner === "card") return node.name === "total" && isCardMember(game, "total");
  return owner === "seat" && ["total", "before", "earlier"].includes(node.name) && !isOfSeat(game, node.name);
}

function readsOfTree(game: Game, tree: Tree): Reads {
  const reads: Reads = { ofSeats: [], ofCards: [], otherSeats: false };
  const nodes = new Set([tree]);
  for (const node of nodes) {
    for (const part of [...partsOf(node), ...eagerArguments(game, node)]) nodes.add(part);
    reads.scores ||= readsScore(game, node);
    const [owner, argument] = partsOf(node);
    if ("name" in node && node.is !== "operator" && mayBeEarlier(game, owner)) {
      const name =
        node.is !== "method" ? node.name : node.name === "has" && argument?.is === "literal" && argument.value;
      if (name) (reads.ofEarlier ??= []).push(String(name));
    }
    if (node.is === "name") {
      reads.otherSeats ||= ["seats", "left", "right"].includes(node.name);
      reads[isOfSeat(game, node.name) ? "ofSeats" : "ofCards"].push(node.name);
    } else if (node.is === "member" || node.is === "field") {
      const kind = owner && game.kindOf(owner);
      if (kind === "seat") reads.ofSeats.push(node.name);
      if (kind === "card") reads.ofCards.push(node.name);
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
    const { ofSeats, ofCards, otherSeats, scores = false, ofEarlier = [] } = known.get(tree) ?? readsOfTree(game, tree);
    reads.ofSeats.push(...ofSeats);
    reads.ofCards.push(...ofCards);
    reads.otherSeats ||= otherSeats;
    reads.scores ||= scores;
    (reads.ofEarlier ??= []).push(...ofEarlier);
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
