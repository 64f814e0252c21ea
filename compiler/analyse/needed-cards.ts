// Which cards a hand must hold, as printed, for an expression to be anything but 0, false or empty. A refusal is
// something, so one that may fail needs none.
import { factsOf } from "../facts/bounds.js";
import { evaluate } from "../facts/evaluate.js";
import { compare, not, ZERO } from "../tree/build.js";
import type * as Tree from "../tree/expression.js";
import type { Expression, Filter, Variable } from "../tree/expression.js";
import type { Card, Game } from "../tree/game.js";
import { once } from "../tree/once.js";
import { conjunctsOf, isOwnHand, isSelfTest, unfiltered } from "../tree/patterns.js";
import { children } from "../tree/walk.js";
import { hasBlanking } from "./expressions.js";
import { type CardSet, handCards, isSaid, knownOf, matcher, only } from "./sets.js";

/** The hand must hold one of these. Undefined where no card has to be held. */
export type NeededCards = CardSet | undefined;

export const sizeOf = (set: CardSet): number => set.toString(2).replaceAll("0", "").length;

export function either(all: readonly NeededCards[]): NeededCards {
  return all.reduce<NeededCards>((a, b) => (a === undefined || b === undefined ? undefined : a | b), 0n);
}

/** Each of these is needed, so the rarest says most. */
function rarest(all: readonly NeededCards[]): NeededCards {
  return all.filter((set) => set !== undefined).sort((a, b) => sizeOf(a) - sizeOf(b))[0];
}

const asListed = once((game: Game) =>
  matcher(game, (card) =>
    knownOf(card, (field) => isSaid(card, field) || (card.whenBlanked.length > 0 && !card.whenBlanked.includes(field))),
  ),
);

/** With `self`, the expression is a line of that card in the hand. Without, it sees the cards as listed. */
export function cardsNeededBy(game: Game, root: Expression, self?: Card): NeededCards {
  const variables = new Map<Variable, NeededCards>();

  /** `hand.all` does not count once blanking has made cards unlike their printings. */
  const isHand = (list: Expression): boolean => isOwnHand(list) && (list.unblanked || !self || !hasBlanking(game));

  const passing = (list: Expression, ofList: NeededCards, filter: Filter): NeededCards => {
    if (!isHand(unfiltered(list))) return rarest([ofList, of(filter.test)]);
    const leavesOutSelf = conjunctsOf(filter.test).some(
      (test) => test.kind === "not" && isSelfTest(test.operand, filter.variable),
    );
    const itself = self && leavesOutSelf && (self.unique || self.copies === 1) ? only(self) : 0n;
    return rarest([ofList, asListed(game)(filter) & handCards(game) & ~itself]);
  };

  /** For a list of numbers to hold one that is not 0. */
  const ofNumbers = (list: Expression): NeededCards =>
    list.kind === "map"
      ? rarest([
          passing(list.list, of(list.list), { variable: list.variable, test: not(compare("===", list.body, ZERO)) }),
          of(list.body),
        ])
      : of(list);

  const ofComparison = (node: Expression, wanted: boolean): NeededCards => {
    if (node.kind !== "compare" || node.left.type.kind !== "integer" || node.right.type.kind !== "integer")
      return undefined;
    if (evaluate({ ...node, left: ZERO }) === !wanted) return of(node.left);
    return evaluate({ ...node, right: ZERO }) === !wanted ? of(node.right) : undefined;
  };

  function of(node: Expression): NeededCards {
    switch (node.kind) {
      case "literal":
        return node.value === 0 || node.value === false ? 0n : undefined;
      case "variable":
        return variables.get(node.variable);
      case "let":
        variables.set(node.variable, of(node.value));
        return of(node.body);
      case "cards":
        return isHand(node) ? handCards(game) : undefined;
      case "arithmetic":
        if (node.operator === "%" || node.operator === "div") return of(node.left);
        return (node.operator === "*" ? rarest : either)([of(node.left), of(node.right)]);
      case "compare":
        return ofComparison(node, true);
      case "not":
        return ofComparison(node.operand, false);
      case "and":
        return rarest(node.operands.map(of));
      case "or":
      case "concat":
        return either(children(node).map(of));
      case "if":
        return either([rarest([of(node.test), of(node.ifTrue)]), of(node.ifFalse)]);
      case "table":
        return either([of(node.items[0]!), of(node.index)]);
      case "options":
        return either(node.tests.map((test, i) => rarest([of(test), of(node.values[i]!)])));
      case "reduce":
        return node.operator === "length" || node.operator === "any" ? of(node.list) : ofNumbers(node.list);
      case "filter":
        return passing(node.list, of(node.list), { variable: node.variable, test: node.body });
      case "matching": {
        const ofList = of(node.list);
        return rarest(node.tests.map((test) => passing(node.list, ofList, { variable: node.variable, test })));
      }
      case "map":
      case "flatMap":
      case "distinct":
      case "runs":
      case "reverse":
      case "mostMatched":
      case "includes":
        return of(node.list);
      default:
        node.kind satisfies Tree.ReadKind | Tree.SelectKind | Tree.MakeKind | Tree.FoldKind | Tree.PlannedKind;
        return undefined;
    }
  }

  const needed = factsOf(game)(root).mayFail ? undefined : of(root);
  return needed === handCards(game) ? undefined : needed;
}
