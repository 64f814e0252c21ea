// Expression text to a small tree, with every def written out in place.
import { parse as parseProgram, type AnyNode, type ArrowFunctionExpression } from "acorn";
import type { Scalar } from "./file.js";

/** `given` has the arguments of the calls that this is the body of. Those that are no lists are worked out first. */
export type Tree = Node & { given?: Tree[] };

type Node =
  | { is: "literal"; value: Scalar }
  | { is: "name"; name: string }
  /** A parameter of an arrow function: an item of `over` or, if `whole`, a list of them. Compared by identity. */
  | { is: "variable"; over: Tree | undefined; whole: boolean }
  | { is: "arrow"; variables: Tree[]; parts: [Tree] }
  | { is: "list"; parts: Tree[] }
  /** A member or method has its owner as the first part. A `field` is a member written in brackets. */
  | { is: "operator" | "function" | "method" | "member" | "field"; name: string; parts: Tree[] };

/** What a parameter stands for: a variable, or an argument that is written out wherever it is used. */
type Meaning = Tree | Written;
interface Written {
  node: AnyNode;
  scope: Scope;
  tree?: Tree;
}
type Scope = ReadonlyMap<string, Meaning>;

const syntaxOf = (text: string): AnyNode => parseProgram(text, { ecmaVersion: 2022, allowReturnOutsideFunction: true });
const nameOf = (node: AnyNode): string =>
  node.type === "Identifier" ? node.name : node.type === "Literal" ? String(node.value) : "";
const bind = (arrow: ArrowFunctionExpression, values: Meaning[], outer: Scope): Scope =>
  new Map([...outer, ...values.map((value, i): [string, Meaning] => [nameOf(arrow.params[i] ?? arrow), value])]);

/** A `const` is written out wherever it is used, so it is worked out only there. */
function resultOf(lines: AnyNode[], outer: Scope): Written {
  const scope = new Map(outer);
  for (const line of lines) {
    if (line.type === "ReturnStatement" && line.argument) return { node: line.argument, scope };
    if (line.type === "ExpressionStatement") return { node: line.expression, scope };
    for (const { id, init } of line.type === "VariableDeclaration" ? line.declarations : [])
      if (init) scope.set(nameOf(id), { node: init, scope });
  }
  throw new Error("A block has no value.");
}

/** What the value so far of a `reduce` is an item of. */
const NUMBERS: Tree = { is: "list", parts: [{ is: "literal", value: 0 }] };

const UNARY = new Map([
  ["-", "negate"],
  ["+", "keep"],
]);

export function parse(text: string, defs: ReadonlyMap<string, string>): Tree {
  /** Follows the names of parameters and defs to what they stand for. */
  function resolve(written: Written): Meaning {
    if (written.node.type === "Program" || written.node.type === "BlockStatement")
      return resolve(resultOf(written.node.body, written.scope));
    if (written.node.type !== "Identifier") return written;
    const def = defs.get(written.node.name);
    const meaning = written.scope.get(written.node.name) ?? (def && { node: syntaxOf(def), scope: new Map() });
    return !meaning ? written : "node" in meaning ? resolve(meaning) : meaning;
  }

  function expand(written: Written, over?: Tree, method?: string): Tree {
    const meaning = resolve(written);
    if (!("node" in meaning)) return meaning;
    if (meaning.node.type === "ArrowFunctionExpression") return build(meaning, over, method);
    // The uses of an argument share one tree, or nested defs would make a huge one.
    return (meaning.tree ??= build(meaning));
  }

  function build({ node, scope }: Written, over?: Tree, method?: string): Tree {
    const all = (nodes: (AnyNode | null)[], owner?: Tree, name?: string) =>
      nodes.flatMap((part) => (part ? expand({ node: part, scope }, owner, name) : []));
    switch (node.type) {
      case "Literal":
        return { is: "literal", value: node.value as Scalar };
      case "Identifier":
        return { is: "name", name: node.name };
      case "ArrayExpression":
        return { is: "list", parts: all(node.elements) };
      case "UnaryExpression":
        return { is: "operator", name: UNARY.get(node.operator) ?? node.operator, parts: all([node.argument]) };
      case "BinaryExpression":
      case "LogicalExpression":
        return { is: "operator", name: strict(node.operator), parts: all([node.left, node.right]) };
      case "ConditionalExpression":
        return { is: "operator", name: "?", parts: all([node.test, node.consequent, node.alternate]) };
      case "MemberExpression":
        return { is: node.computed ? "field" : "member", name: nameOf(node.property), parts: all([node.object]) };
      case "ArrowFunctionExpression": {
        const variables = node.params.map((_, i): Tree => ({
          is: "variable",
          over: method === "reduce" && i === 0 ? NUMBERS : over,
          whole: method === "paths" && i === 0,
        }));
        return { is: "arrow", variables, parts: [expand({ node: node.body, scope: bind(node, variables, scope) })] };
      }
      case "CallExpression": {
        if (node.callee.type === "MemberExpression") {
          const owner = expand({ node: node.callee.object, scope });
          const name = nameOf(node.callee.property);
          return { is: "method", name, parts: [owner, ...all(node.arguments, owner, name)] };
        }
        const callee = resolve({ node: node.callee, scope });
        if (!("node" in callee) || callee.node.type !== "ArrowFunctionExpression")
          return { is: "function", name: nameOf(node.callee), parts: all(node.arguments) };
        const given = node.arguments.map((argument) => ({ node: argument, scope }));
        const body = expand({ node: callee.node.body, scope: bind(callee.node, given, callee.scope) });
        return afterArguments(
          given.map((argument) => expand(argument)),
          body,
        );
      }
      default:
        throw new Error(`${node.type} is not in the language: ${text}`);
    }
  }
  return expand({ node: syntaxOf(text), scope: new Map() });
}

function afterArguments(all: Tree[], body: Tree): Tree {
  const given = all.filter(({ is }) => !["arrow", "literal", "variable"].includes(is));
  if (given.length === 0) return body;
  // A variable is compared by identity, so it cannot be copied.
  if (body.is === "variable")
    return { is: "operator", name: "?", parts: [{ is: "literal", value: true }, body, body], given };
  return { ...body, given: [...given, ...(body.given ?? [])] };
}

const strict = (operator: string): string => (operator === "==" || operator === "!=" ? `${operator}=` : operator);

export const partsOf = (tree: Tree): Tree[] => ("parts" in tree ? tree.parts : []);

export const eagerArguments = (game: { kindOf(tree: Tree): string }, { given = [] }: Tree): Tree[] =>
  given.filter((argument) => !game.kindOf(argument).endsWith("[]"));
