// A few words on what an expression looks at, to name its function by. Half a description would mislead, so one that
// is long or incomplete is none, and the name then comes from the def, card or rule that the expression stands in.
import { cards, ME } from "../tree/build.js";
import type * as Tree from "../tree/expression.js";
import { type DefUse, type Expression, HAND, type NodeOf } from "../tree/expression.js";
import { meaningOf } from "../tree/meaning.js";
import { isSelfTest, isVariable, literalTest, sourceOf } from "../tree/patterns.js";
import { replaceAll } from "../tree/shape.js";
import { camelCase, pascalCase } from "./names.js";

const LONGEST = 26;
const DEEPEST = 5;
/** Stands for a part that has no words. No text gives it, since texts go through `pascalCase`. */
const UNSAID = "?";

/** For each comparison, then for its opposite: the words with a constant, and between two values of one kind. */
const COMPARISONS = {
  "===": ["", "Same", "Not", "Different"],
  "<": ["Under", "Lower", "AtLeast", "NoLower"],
  "<=": ["AtMost", "NoHigher", "Over", "Higher"],
  ">": ["Over", "Higher", "AtMost", "NoHigher"],
  ">=": ["AtLeast", "NoLower", "Under", "Lower"],
} as const;

/** A def's name, with the texts that it was given. */
export const wordsOfDef = ({ name, args }: DefUse): string =>
  [
    name,
    ...args.flatMap((arg) =>
      arg?.kind === "literal" && !arg.passedAs && typeof arg.value === "string" ? arg.value : [],
    ),
  ].join(" ");

/** Empty for what goes without saying, such as the hand or a constant. */
export function describe(...nodes: readonly Expression[]): string | undefined {
  const words = nodes.map((node) => (node.kind === "literal" ? "" : wordsFor(node, DEEPEST))).join("");
  return words.includes(UNSAID) || words.length > LONGEST ? undefined : words;
}

export const VERBS = { length: "count", any: "has", sum: "sum", min: "least", max: "most" } as const;

/** Such as `hasCuckoo`, for a value that its author did not name. A list that has a name goes without saying. */
export function nameOfValue(node: Expression): string | undefined {
  if (node.def) return wordsOfDef(node.def);
  if (node.kind !== "reduce" && node.kind !== "union") return undefined;
  const source = sourceOf(node.list);
  const words = describe(source.kind === "variable" ? replaceAll(node.list, source, cards(ME, HAND)) : node.list);
  const verb = node.kind === "reduce" ? VERBS[node.operator] : ({ odd: "odd", 1: "setOf" }[node.least] ?? "repeated");
  return words ? verb + words : undefined;
}

/** What a variable is called in the code. The next value of one that a walk carries has `isNext`. */
export function localName({ name, isMade, values }: Tree.Variable, isNext = false): string {
  return camelCase(`${isNext ? "new " : ""}${(isMade && nameOfValue(values![0]!)) || name}`, "item");
}

const say = (text: string): string => pascalCase(text) || UNSAID;

function wordsFor(given: Expression, depth: number): string {
  if (depth < 0) return UNSAID;
  if (given.def) return say(wordsOfDef(given.def));
  const node = meaningOf(given);
  const inner = (child: Expression): string => wordsFor(child, depth - 1);
  const { subject, literal } = literalTest(node) ?? {};
  if (typeof literal?.value === "string") return say(literal.value);
  if (typeof literal?.value === "boolean") return (literal.value ? "" : "Not") + inner(subject!);
  switch (node.kind) {
    case "literal":
      return say(String(node.value).replace(/^-/, "minus "));
    case "field":
    case "has":
      return say(node.field.name);
    case "status":
      return say(node.status);
    case "place":
      return say(node.member);
    case "input":
      return say(node.name);
    case "cards":
      return node.zone === HAND ? "" : say(node.zone);
    case "seats":
      return "Seats";
    case "typesInPlay":
      return "Types";
    case "reverse":
      return `Reversed${inner(node.list)}`;
    case "distinct":
      return `Distinct${inner(node.list)}`;
    case "groups":
    case "linked":
      return `${inner(node.list)}Groups`;
    case "runs":
    case "paths":
    case "subsets":
      return inner(node.list) + say(node.kind);
    case "walk":
      return inner(node.list) + say(node.over);
    case "union":
      return inner(node.list);
    case "bitwise":
      return node.operator === "bit" || node.operator === "held" ? inner(node.operands[0]!) : UNSAID;
    case "compare":
      return comparison(node, inner);
    case "not": {
      const { operand } = node;
      if (operand.def !== undefined) return `Not${inner(operand)}`;
      if (operand.kind === "compare" && operand.right.type.kind !== "text" && operand.right.type.kind !== "boolean")
        return comparison(operand, inner, true);
      return operand.kind === "and" || operand.kind === "or" ? UNSAID : `Not${inner(operand)}`;
    }
    case "and":
    case "or":
      return node.operands.length > 3 ? UNSAID : node.operands.map(inner).join(node.kind === "or" ? "Or" : "");
    case "filter":
      return inner(node.body) + inner(node.list);
    case "map":
    case "flatMap": {
      const list = inner(node.list);
      if (node.body.kind === "bitwise" && isVariable(node.body.operands[0]!, node.variable)) return list;
      return inner(node.body) + (list && `Of${list}`);
    }
    default:
      node.kind satisfies
        | "variable"
        | "let"
        | "arithmetic"
        | Tree.ReadKind
        | Tree.BranchKind
        | Tree.SelectKind
        | Tree.MakeKind
        | Tree.MachineKind
        | Tree.FoldKind;
      return UNSAID;
  }
}

function comparison(node: NodeOf<"compare">, inner: (child: Expression) => string, isNegated = false): string {
  const { left, operator, right } = node;
  if (left.kind === "variable" && isSelfTest(node, left.variable)) return isNegated ? "Other" : "Self";
  const [withConstant, withLike] = COMPARISONS[operator].slice(isNegated ? 2 : 0);
  const [a, b] = [inner(left), inner(right)];
  return a === b ? withLike! + a : right.kind === "literal" ? a + withConstant! + b : UNSAID;
}
