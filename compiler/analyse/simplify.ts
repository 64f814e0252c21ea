// Puts an expression into the few forms that the later analyses know: defs seen through, and chains of filters as one.
import {
  and,
  conditional,
  FALSE,
  filter,
  flatMap,
  isLiteral,
  printed,
  read,
  reduce,
  struck,
  TRUE,
} from "../tree/build.js";
import type { Expression, Field, NodeOf, Variable } from "../tree/expression.js";
import type { Game } from "../tree/game.js";
import { children, mapChildren, variablesBoundBy } from "../tree/walk.js";
import { hasBlanking, isVariable, nodeCount, nodesOf, runsLoop, substitute } from "./expressions.js";
import { fold, isConstant } from "./fold.js";
import type { Ranges } from "./ranges.js";
import { reads } from "./reads.js";
import { nameRepeated } from "./repeats.js";
import { includesAsSearch, matchingAsCounts, sliceAsFilter, tableAsChoice, unrolled } from "./rewrite.js";
import type { Root } from "./roots.js";

/** A named value is put in place of its name only while that adds fewer nodes than this. */
const MOST_COPIED = 300;

/** How often the variable is read. A read that a loop repeats counts as many. */
function usesOf(node: Expression, variable: Variable): number {
  if (!reads(node, variable)) return 0;
  if (node.kind === "variable") return 1;
  const isLoop = node.kind !== "let" && variablesBoundBy(node).length > 0;
  return children(node).reduce((sum, child, i) => sum + usesOf(child, variable) * (isLoop && i > 0 ? 2 : 1), 0);
}

/** Whether reading it again costs no more than reading a variable. */
function isAtHand(node: Expression): boolean {
  if (node.kind === "at") return node.list.kind === "variable" && node.index.kind === "literal";
  const kinds = ["variable", "self", "seat", "seats", "cards", "input", "field", "place", "printed", "allPicked"];
  return isConstant(node) || (kinds.includes(node.kind) && children(node).every(isAtHand));
}

/** Whether walking it again costs no more than walking a copy of it. */
function isPlainList(list: Expression): boolean {
  if (list.kind === "filter") return isPlainList(list.list) && !runsLoop(list.body);
  return list.kind === "concat" ? list.lists.every(isPlainList) : isAtHand(list);
}

export class Simplifier {
  /** Counts that few hands get as far as. */
  readonly seldomReached = new WeakSet<Expression>();
  private readonly ranges: Ranges;
  private readonly chosenFields: ReadonlySet<Field>;

  private readonly game: Game;

  constructor(game: Game, ranges: Ranges) {
    this.game = game;
    this.ranges = ranges;
    this.chosenFields = new Set(game.cards.flatMap((card) => card.choices.map(({ field }) => field)));
  }

  simplify(root: Root): Expression {
    // Asking about the whole gives each variable its range.
    this.ranges.mayFail(root.value);
    const value = fold(this.visit(fold(root.value, this.ranges), root, new Map()), this.ranges);
    const result = this.splitTests(root.onlyFor ? value : nameRepeated(this.game, this.ranges, root, value), root);
    this.ranges.mayFail(result);
    return result;
  }

  /** `names` is what each variable now stands for. Every binder gets new ones, so that none can hide another. */
  private visit(given: Expression, root: Root, names: ReadonlyMap<Variable, Expression>): Expression {
    if (given.kind === "variable") return names.get(given.variable) ?? given;
    const named = (node: Expression): Expression =>
      given.def !== undefined && node.def !== given.def ? { ...node, def: given.def } : node;
    const writtenOut =
      given.kind === "reduce" && root.onlyFor !== "explain" && !this.ranges.mayFail(given) && unrolled(given);
    if (writtenOut) return named(this.visit(writtenOut, root, names));
    const bound = variablesBoundBy(given);
    if (bound.length === 0)
      return named(
        this.rewrite(
          mapChildren(given, (child) => this.visit(child, root, names)),
          root,
        ),
      );

    const source = this.visit(children(given)[0]!, root, names);
    if (given.kind === "let" && this.isPutInPlace(source, usesOf(given.body, given.variable)))
      return named(this.visit(given.body, root, new Map(names).set(given.variable, source)));
    const [variable, other] = bound.map((one) => ({ ...one }));
    const inner = new Map(names);
    for (const [i, fresh] of [variable!, other].entries()) {
      if (!fresh) continue;
      this.ranges.bind(fresh, source);
      inner.set(bound[i]!, read(fresh));
    }
    let index = 0;
    const node = mapChildren(given, (child) => (index++ === 0 ? source : this.visit(child, root, inner)));
    return named(this.rewrite({ ...node, variable, ...(other && { other }) } as Expression, root));
  }

  /** A list is worked out only when it is used, so even one that may refuse the hand can take its name's place. */
  private isPutInPlace(value: Expression, uses: number): boolean {
    if (isAtHand(value)) return true;
    if (value.type.kind !== "list") return uses <= 1 && !this.ranges.mayFail(value);
    return uses <= 1 || (isPlainList(value) && uses * nodeCount(value) <= MOST_COPIED);
  }

  private rewrite(node: Expression, root: Root): Expression {
    switch (node.kind) {
      case "field":
      case "has":
        return this.asListed(node, root);
      case "table":
        return node.items.every((item) => item.kind === "literal") ? node : tableAsChoice(node);
      case "includes":
        return isAtHand(node.list) ? node : includesAsSearch(node);
      case "filter": {
        const { list, variable, body } = node;
        if (list.kind !== "filter") return node;
        const first = substitute(list.body, list.variable, read(variable));
        return filter(list.list, variable, and([first, body]));
      }
      case "reduce":
        return countOfItems(node) ?? node;
      case "slice":
        return (root.phase === "listed" || !hasBlanking(this.game) ? sliceAsFilter(node) : undefined) ?? node;
      default:
        return node;
    }
  }

  /** A choice sees the cards as listed. Of all that is chosen, it sees only the earlier choices of its own card. */
  private asListed(node: NodeOf<"field" | "has">, { earlierChoices }: Root): Expression {
    if (!earlierChoices || !this.chosenFields.has(node.field) || node.card.kind === "printed") return node;
    return node.card.kind === "self" && earlierChoices.includes(node.field)
      ? node
      : { ...node, card: printed(node.card) };
  }

  /** Takes apart what is then made of plain counts, each of which may be a tally. */
  private splitTests(given: Expression, root: Root): Expression {
    if (given.kind === "reduce" && root.phase === "scored" && root.onlyFor !== "explain") {
      const [word, another] = new Set(nodesOf([given], "struck").map((test) => test.word));
      if (word !== undefined && another === undefined) {
        const [ifStruck, ifNot] = [TRUE, FALSE].map((is) =>
          this.splitTests(
            fold(given, this.ranges, (part) => (part.kind === "struck" ? is : undefined)),
            root,
          ),
        );
        return conditional(struck(word), ifStruck!, ifNot!);
      }
    }
    const node = mapChildren(given, (child) => this.splitTests(child, root));
    // The counts repeat the list and the tests, and with them any matching inside.
    const isInnermost = node.kind === "matching" && nodesOf(children(given), "matching").length === 0;
    const counts = isInnermost && !this.ranges.mayFail(node) ? matchingAsCounts(node) : undefined;
    if (!counts) return node;
    if (isLiteral(counts.together, true)) return counts.alone;
    this.seldomReached.add(counts.together);
    return { kind: "and", operands: [counts.alone, counts.together], type: node.type };
  }
}

/** `cards.sum(c => c.tags.count(test))` as `cards.flatMap(c => c.tags).count(test)`. */
function countOfItems({ operator, list }: NodeOf<"reduce">): Expression | undefined {
  if (operator !== "sum" || list.kind !== "map") return undefined;
  const { body, variable } = list;
  if (body.kind !== "reduce" || body.operator !== "length" || body.list.kind !== "filter") return undefined;
  const { list: items, variable: item, body: test } = body.list;
  if (items.kind !== "field" || !isVariable(items.card, variable) || reads(test, variable)) return undefined;
  return reduce("length", filter(flatMap(list.list, variable, items), item, test));
}
