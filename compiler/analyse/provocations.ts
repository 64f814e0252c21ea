// Trigger bits for the clear and blank phases: for each, a test of one card that says whether it sets the bit.
import { CLEAR_BITS, MYSELF_AT_LEAST_BITS, MYSELF_WITH_BITS, OTHER_CARDS_BITS } from "../../runtime/triggers.js";
import { and, carries, FALSE, isLiteral, or, SELF, status, TRUE } from "../tree/build.js";
import type { Expression, Variable } from "../tree/expression.js";
import type { BlankRule, Card, ClearRule, Game, ProtectRule } from "../tree/game.js";
import { children } from "../tree/walk.js";
import { allExpressions, conjunctsOf, isSelfTest, readsOnlyFields, substitute } from "./expressions.js";
import { fold } from "./fold.js";
import type { Ranges } from "./ranges.js";

export interface Provocation {
  readonly bit: number;
  /** The first card with a rule behind it, and what that rule does. */
  readonly owner: Card;
  readonly verb: "clears" | "blanks" | "fears" | "needs";
  /** About `self`. A card sets the bit if it passes any. */
  readonly tests: Expression[];
}

export interface Provocations {
  readonly all: readonly Provocation[];
  readonly ofClear: ReadonlyMap<ClearRule | ProtectRule, Provocation>;
  /** A card with blank rules that is not here always needs the full resolver. */
  readonly ofBlanks: ReadonlyMap<Card, readonly Provocation[]>;
}

const bitsIn = (mask: number): number[] =>
  Array.from({ length: 30 }, (_, bit) => bit).filter((bit) => (mask >> bit) & 1);

/** Whether a rule could tell that a card with no penalty has been cleared. */
export function seesIdleClears(game: Game): boolean {
  const statusOf = (node: Expression, status: string): Variable | undefined => {
    const read = node.kind === "not" && status === "cleared" ? node.operand : node;
    return read.kind === "status" && read.status === status && read.card.kind === "variable"
      ? read.card.variable
      : undefined;
  };
  const sees = (node: Expression): boolean => {
    if (node.kind === "status" && node.status === "cleared") return true;
    if (node.kind !== "and") return children(node).some(sees);
    const guarded = new Set(node.operands.flatMap((operand) => statusOf(operand, "hasPenalty") ?? []));
    return node.operands.some((operand) => !guarded.has(statusOf(operand, "cleared")!) && sees(operand));
  };
  return allExpressions(game).some(sees);
}

/** A test that every card passes which the rule can affect. */
function mayAffect(rule: ClearRule | ProtectRule, ranges: Ranges, idleClears: boolean): Expression {
  const { test, variable } = rule.filter;
  if (ranges.mayFail(test)) return TRUE;
  const ofFields = conjunctsOf(test).filter((conjunct) => readsOnlyFields(conjunct, variable));
  const needsPenalty = !("from" in rule) && (rule.word !== undefined || !idleClears);
  return fold(
    and([...(needsPenalty ? [status(SELF, "hasPenalty")] : []), substitute(and(ofFields), variable, SELF)]),
    ranges,
  );
}

/** The rule's exact test of a card, while no word is struck and its carrier has no twin. */
function exactTest(
  carrier: Card,
  { filter: { test, variable }, voided }: BlankRule,
  ranges: Ranges,
): Expression | undefined {
  const unstruck = (rule: Expression, isCarrier: Expression): Expression =>
    fold(rule, ranges, (node) => (node.kind === "struck" ? FALSE : isSelfTest(node, variable) ? isCarrier : undefined));
  if (ranges.mayFail(test) || (voided && !isLiteral(unstruck(voided, FALSE), false))) return undefined;
  if (![TRUE, FALSE].every((isCarrier) => readsOnlyFields(unstruck(test, isCarrier), variable))) return undefined;
  return substitute(unstruck(test, carries("penalty", carrier.index)), variable, SELF);
}

export function findProvocations(game: Game, ranges: Ranges): Provocations {
  const idleClears = seesIdleClears(game);
  const clearBits = bitsIn(CLEAR_BITS);
  const clears: Provocation[] = [];
  const ofClear = new Map<ClearRule | ProtectRule, Provocation>();
  for (const owner of game.cards) {
    for (const rule of [...owner.clears, ...owner.protects].filter(({ picks }) => picks === null)) {
      const turn = ofClear.size % clearBits.length;
      const provocation = (clears[turn] ??= { bit: clearBits[turn]!, owner, verb: "clears", tests: [] });
      // A bit that many rules share is set by most cards anyway.
      if (provocation.tests.length < 4) provocation.tests.push(mayAffect(rule, ranges, idleClears));
      else provocation.tests.splice(0, Infinity, TRUE, TRUE, TRUE, TRUE);
      ofClear.set(rule, provocation);
    }
  }

  const free = {
    blanks: bitsIn(OTHER_CARDS_BITS),
    fears: bitsIn(MYSELF_WITH_BITS),
    needs: bitsIn(MYSELF_AT_LEAST_BITS),
  };
  const ofBlanks = new Map<Card, Provocation[]>();
  for (const owner of game.cards.filter(({ blanks }) => blanks.length > 0)) {
    const testsOf = (strategy: BlankRule["strategy"]) =>
      owner.blanks.filter((rule) => rule.strategy === strategy).map((rule) => exactTest(owner, rule, ranges));
    const wanted = [
      { verb: "blanks", tests: testsOf("otherCards") } as const,
      { verb: "fears", tests: testsOf("myselfWith") } as const,
      ...testsOf("myselfAtLeast").map((test) => ({ verb: "needs", tests: [test] }) as const),
    ].filter(({ tests }) => tests.length > 0);
    const fits = wanted.every(({ verb }) => wanted.filter((other) => other.verb === verb).length <= free[verb].length);
    if (!fits || wanted.some(({ tests }) => tests.includes(undefined))) continue;
    ofBlanks.set(
      owner,
      wanted.map(({ verb, tests }) => ({
        bit: free[verb].shift()!,
        owner,
        verb,
        tests: tests.flatMap((test) => test ?? []),
      })),
    );
  }
  return { all: [...clears, ...[...ofBlanks.values()].flat()], ofClear, ofBlanks };
}

export const testOfProvocation = ({ tests }: Provocation, ranges: Ranges): Expression => fold(or(tests), ranges);
