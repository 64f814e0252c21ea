// Loops whose value depends on one seat, and at most on one small key besides, are worked out once for each.
import { hasBlanking } from "../analyse/expressions.js";
import { mostHeld } from "../facts/bounds.js";
import { isFreeVariable, loopDepth, type Read, reads, readsOf, runsLoop } from "../facts/reads.js";
import { absent, isLiteral, ME, read, seat as namedSeat } from "../tree/build.js";
import type { Expression, Kind, NodeOf, Variable } from "../tree/expression.js";
import { isSteady, type Root } from "../tree/roots.js";
import { shapeOf } from "../tree/shape.js";
import { children, inPlaceOf, isLambda, mapChildren, replace } from "../tree/walk.js";
import { type Context, mapProgram, type Pass, repeats, rootsOf } from "./program.js";

const MOST_KEYS = 1024;

type Closed = Pick<NodeOf<"remembered">, "seat" | "key" | "keyed" | "value">;

/** Whether it is a variable, or one field of `self` or of a variable. */
function isKeyLike(node: Expression): boolean {
  if (node.type.kind !== "text" && node.type.kind !== "integer") return false;
  const isRead = node.kind === "field" || node.kind === "place";
  if (node.kind === "variable") return !node.variable.isLazy;
  return isRead && (node.card.kind === "self" || node.card.kind === "variable");
}

/** The node as a value about `me`, with the seat that it was about. It has none if it is the same for every seat. */
function ofOneSeat(node: Expression): Closed | undefined {
  const variables = [...readsOf(node)].filter(isFreeVariable).filter(({ type }) => type.kind === "seat");
  const named = (["me", "left", "right"] as const).filter((which) => reads(node, which));
  const [seat, another] = [...variables.map(read), ...named.map(namedSeat)];
  if (!seat) return { value: node };
  if (another || named[0] === "me") return variables.length > 0 ? undefined : { seat: ME, value: node };
  return {
    seat,
    value: replace(node, (part) => (part.kind === seat.kind && shapeOf(part) === shapeOf(seat) ? ME : undefined)),
  };
}

function close(node: Expression, { facts, storage }: Context): Closed | undefined {
  const isOuter = (one: Read): boolean => one === "self" || (isFreeVariable(one) && one.type.kind !== "seat");
  const [source, another] = [...readsOf(node)].filter(isOuter);
  // A seat's total grows from rule to rule.
  if (another || reads(node, "total")) return undefined;
  if (!source) return ofOneSeat(node);

  let key: Expression | undefined;
  let variable: Variable | undefined;
  const value = replace(node, (part) => {
    if (!isKeyLike(part) || !reads(part, source) || shapeOf(part) !== shapeOf((key ??= part))) return undefined;
    // Others who ask may have an absent text for a key.
    const values = part.type.kind === "text" ? [part, absent(part.type)] : [part];
    const name = part.kind === "variable" ? part.variable.name : part.kind === "field" ? part.field.name : "key";
    return read((variable ??= { name, type: part.type, values }));
  });
  const span = key && !reads(value, source) ? storage.spanOf(key.type, facts(key)) : undefined;
  if (!key || !variable || !span) return undefined;
  const keyed = { variable, low: key.type.kind === "text" ? -1 : span.low, high: span.high };
  const closed = keyed.high - keyed.low < MOST_KEYS ? ofOneSeat(value) : undefined;
  return closed && { ...closed, key, keyed };
}

const COSTLY: readonly Kind[] = [
  ...(["reduce", "matching", "countEach", "pack", "at", "union", "histogram"] as const),
  ...(["accumulate", "findIndex", "mostMatched"] as const),
  ...(["groups", "linked", "areas", "sortBy", "distinct", "distinctBits", "runs"] as const),
];

const callOf = (node: Expression): Expression => (node.kind === "argument" ? callOf(node.body) : node);

/** Whether remembering it could save a loop. A call is remembered with its arguments only if it has too many keys. */
function isCostly(node: Expression, context: Context): boolean {
  if (node.kind === "call") return isCostly(node.value, context);
  if (node.kind === "argument") return runsLoop(node) && !close(callOf(node), context);
  if (node.kind === "let") return node.type.kind !== "list" && runsLoop(node);
  if (node.kind === "walk") return node.over === "groups" || !isLiteral(node.keeps, true);
  if (node.kind === "reduce" && ["cards", "seats", "typesInPlay", "place"].includes(node.list.kind)) return false;
  return node.kind === "filter" ? runsLoop(node.body) : COSTLY.includes(node.kind) && loopDepth(node) > 0;
}

/** `explain` and bounds are kept small: they use what scoring remembers, and add nothing. */
const onlyBorrows = ({ onlyFor }: Root): boolean => onlyFor === "explain" || onlyFor === "search";

/** How often a place in the code runs at one table. `loops` are those around it, and the copies of its card. */
type Runs = Readonly<Record<"forEachKey" | "forEachSeat", boolean> & { loops: readonly (Variable | "copies")[] }>;

export const remember: Pass = (program, context) => {
  const closedIn = (root: Root, node: Expression): (Closed & { shape: string }) | undefined => {
    const closed = isSteady(root.phase) && isCostly(node, context) ? close(node, context) : undefined;
    if (!closed) return undefined;
    const { keyed, value } = closed;
    // Once cards can be blanked, a list means one thing as listed and another when scored.
    const phase = hasBlanking(context.written) ? root.phase : "";
    return { ...closed, shape: `${phase} ${keyed?.low} ${keyed?.high} ${shapeOf(value, keyed && [keyed.variable])}` };
  };

  /** For each shape, who asks for it. Printings with one id are never held together, so they count once. */
  const askers = new Map<string, Set<string>>();
  const survey = (root: Root, asker: string | number, node: Expression, asked: string[]): void => {
    const shape = closedIn(root, node)?.shape;
    if (shape) {
      const nth = asked.filter((other) => other === shape).length;
      asked.push(shape);
      askers.set(shape, (askers.get(shape) ?? new Set<string>()).add(`${nth} ${JSON.stringify(asker)}`));
      // The parts of a value that is worked out once are asked for once.
      if (askers.get(shape)!.size > 1) return;
    }
    if (!runsLoop(node)) return;
    if (node.kind !== "if" || [...readsOf(node.test)].some(isFreeVariable))
      return children(node).forEach((child) => survey(root, asker, child, asked));
    // Only one of two cases runs, so what both ask is asked once.
    survey(root, asker, node.test, asked);
    const inOtherCase = [...asked];
    survey(root, asker, node.ifTrue, asked);
    const unmatched = asked.slice(inOtherCase.length);
    const start = inOtherCase.length;
    survey(root, asker, node.ifFalse, inOtherCase);
    for (const one of inOtherCase.slice(start))
      if (unmatched.includes(one)) unmatched.splice(unmatched.indexOf(one), 1);
      else asked.push(one);
  };
  for (const [index, root] of rootsOf(program).entries())
    if (!onlyBorrows(root)) survey(root, root.card?.id ?? index, root.value, []);

  const known = new Map<string, Pick<NodeOf<"remembered">, "id" | "keyed" | "value">>();
  const plan = (root: Root, node: Expression, runs: Runs): Expression => {
    if (!runsLoop(node)) return node;
    const closed = closedIn(root, node);
    if (!closed) return planParts(root, node, runs);
    const { shape, value, ...asker } = closed;
    // Under the variable of its only loop, each key is asked for once.
    const inLoop = runs.loops.some((loop) => asker.key?.kind !== "variable" || asker.key.variable !== loop);
    const isRepeated = inLoop || (runs.forEachKey && !asker.key) || (runs.forEachSeat && !asker.seat);
    const isWorth = onlyBorrows(root) ? known.has(shape) : isRepeated || (askers.get(shape)?.size ?? 0) > 1;
    if (!isWorth) return planParts(root, node, runs);
    if (!known.has(shape)) {
      const planned = planParts(root, value, { loops: [], forEachKey: !!asker.key, forEachSeat: !!asker.seat });
      known.set(shape, { id: known.size, ...(asker.keyed && { keyed: asker.keyed }), value: planned });
    }
    return inPlaceOf(node, { kind: "remembered", ...asker, ...known.get(shape)!, type: node.type });
  };
  const planParts = (root: Root, node: Expression, runs: Runs): Expression => {
    if (node.kind === "call" && isCostly(node, context)) return { ...node, value: planParts(root, node.value, runs) };
    const inside = isLambda(node) && repeats(node) ? { ...runs, loops: [...runs.loops, node.variable] } : runs;
    return mapChildren(node, (child, i) => plan(root, child, i > 0 ? inside : runs));
  };
  return mapProgram(program, (root) => {
    const hasTwins = root.card !== undefined && mostHeld(context.written, root.card) > 1;
    return plan(root, root.value, { loops: hasTwins ? ["copies"] : [], forEachKey: false, forEachSeat: true });
  });
};
