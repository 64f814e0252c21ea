// A few words on what an expression looks at, to name its function by. Half a description would mislead, so one that
// is long or incomplete is none, and the name then comes from the def, card or rule that the expression stands in.
import { isSelfTest, literalTest, nodesOf } from "../../analyse/expressions.js";
import { type Expression, HAND, type NodeOf } from "../../tree/expression.js";
import type { Game } from "../../tree/game.js";
import { pascalCase } from "../names.js";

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

/** The def that the node was written as, with the first text that it was given in its name. */
export function defOf(game: Game, node: Expression): { words: string; doc: string } | undefined {
  const def = node.def === undefined ? undefined : game.defs.find((one) => one.name === node.def);
  if (!def) return undefined;
  const texts = nodesOf([node], "literal").flatMap(({ value }) => (typeof value === "string" ? value : []));
  const [given = ""] = def.source.includes("=>") ? texts.filter((text) => !def.source.includes(text)) : [];
  return { words: pascalCase(`${def.name} ${given}`), doc: `${def.name}: ${def.source}` };
}

/** Empty for what goes without saying, such as the hand or a constant. */
export function describe(game: Game, ...nodes: readonly Expression[]): string | undefined {
  const words = nodes.map((node) => (node.kind === "literal" ? "" : wordsFor(game, node, DEEPEST))).join("");
  return words.includes(UNSAID) || words.length > LONGEST ? undefined : words;
}

const say = (text: string): string => pascalCase(text) || UNSAID;

function wordsFor(game: Game, node: Expression, depth: number): string {
  if (depth < 0) return UNSAID;
  const def = defOf(game, node);
  if (def) return say(def.words);
  const inner = (child: Expression): string => wordsFor(game, child, depth - 1);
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
    case "distinct":
      return `Distinct${inner(node.list)}`;
    case "groups":
    case "linked":
      return `${inner(node.list)}Groups`;
    case "runs":
    case "paths":
    case "subsets":
      return inner(node.list) + say(node.kind);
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
      return inner(node.body) + (list && `Of${list}`);
    }
    default:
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
