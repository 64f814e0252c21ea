// A probe on each def and `const` of an expression.
import { variablesOf } from "../facts/reads.js";
import { mayHoldPrint } from "../lower/expression/printed.js";
import { leafType, read } from "../tree/build.js";
import type { DefUse, Expression, ShownName, Variable } from "../tree/expression.js";
import { printExpression } from "../tree/print.js";
import { mapChildren, variablesBoundBy } from "../tree/walk.js";
import { FIRST_STEP, type StepNotes } from "./evaluate.js";
import { probe } from "./probes.js";

const LONGEST_ARGUMENT = 40;

function textOf(argument: Expression | undefined): string {
  const text = argument && (argument.shownAs?.at(-1)?.name ?? printExpression(argument, { namesDefs: true }));
  return text === undefined || text.length > LONGEST_ARGUMENT ? "…" : text;
}

export const markOfUse = ({ name, args }: DefUse, depth: number): ShownName => ({
  name: args.length > 0 ? `${name}(${args.map(textOf).join(", ")})` : name,
  depth,
});

/** For each variable in scope, the items of loops on which its value depends. */
type Items = ReadonlyMap<Variable, readonly Variable[]>;

export function withSteps(root: Expression): { traced: Expression; steps: StepNotes[] } {
  const steps: StepNotes[] = [];
  const ids = new Map<string, number>();
  const serials = new Map<ShownName, number>();

  /** Each reading of one `const` is the same step. */
  function idOf(mark: ShownName, { type }: Expression, items: readonly Variable[]): number {
    if (!serials.has(mark)) serials.set(mark, serials.size);
    const kinds = items.map((item) => ({ name: item.name, kind: leafType(item.type).kind }));
    const step = { name: mark.name, depth: mark.depth ?? 0, kind: leafType(type).kind, items: kinds };
    const key = JSON.stringify([serials.get(mark), step]);
    if (!ids.has(key)) ids.set(key, FIRST_STEP + steps.push(step) - 1);
    return ids.get(key)!;
  }

  function visit({ shownAs = [], ...bare }: Expression, scope: Items): Expression {
    const node = bare as Expression;
    const itemsOf = (part: Expression) => [...new Set(variablesOf(part).flatMap((one) => scope.get(one) ?? []))];
    const bound = variablesBoundBy(node).map(
      (one) => [one, node.kind === "let" ? itemsOf(node.value) : [one]] as const,
    );
    const inner = bound.length > 0 ? new Map([...scope, ...bound]) : scope;
    const visited = mapChildren(node, (child, index) => visit(child, index > 0 ? inner : scope));
    // Behind a probe, a card as printed would no longer say which card it is.
    if (shownAs.length === 0 || (node.type.kind === "card" && mayHoldPrint(node))) return visited;
    const items = itemsOf(node);
    return shownAs.reduce((value, mark) => probe(idOf(mark, node, items), value, items.map(read)), visited);
  }
  return { traced: visit(root, new Map()), steps };
}
