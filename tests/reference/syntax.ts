// Expression text to a small tree, with every def written out in place.
import { parseExpressionAt, type AnyNode, type ArrowFunctionExpression } from "acorn";
import type { Scalar } from "./file.js";

export type Tree =
  | { is: "literal"; value: Scalar }
  | { is: "name"; name: string }
  /** A parameter of an arrow function, which runs over the items of `over`. Compared by identity. */
  | { is: "variable"; over: Tree | undefined }
  | { is: "arrow"; variable: Tree; parts: [Tree] }
  | { is: "list"; parts: Tree[] }
  /** A member or method has its owner as the first part. A `field` is a member written in brackets. */
  | { is: "operator" | "function" | "method" | "member" | "field"; name: string; parts: Tree[] };

type Scope = ReadonlyMap<string, Tree>;

const syntaxOf = (text: string): AnyNode => parseExpressionAt(text, 0, { ecmaVersion: 2022 });
const nameOf = (node: AnyNode): string =>
  node.type === "Identifier" ? node.name : node.type === "Literal" ? String(node.value) : "";
const bind = (arrow: ArrowFunctionExpression, values: Tree[], outer: Scope): Scope =>
  new Map([...outer, ...values.map((value, i): [string, Tree] => [nameOf(arrow.params[i] ?? arrow), value])]);

export function parse(text: string, defs: ReadonlyMap<string, string>): Tree {
  function expand(node: AnyNode, scope: Scope, over?: Tree): Tree {
    const all = (nodes: (AnyNode | null)[], owner?: Tree) => nodes.flatMap((n) => (n ? expand(n, scope, owner) : []));
    switch (node.type) {
      case "Literal":
        return { is: "literal", value: node.value as Scalar };
      case "Identifier": {
        const def = defs.get(node.name);
        return scope.get(node.name) ?? (def ? expand(syntaxOf(def), new Map(), over) : { is: "name", name: node.name });
      }
      case "ArrayExpression":
        return { is: "list", parts: all(node.elements) };
      case "UnaryExpression":
        return { is: "operator", name: node.operator === "-" ? "negate" : node.operator, parts: all([node.argument]) };
      case "BinaryExpression":
      case "LogicalExpression":
        return { is: "operator", name: node.operator.replace(/^(.)=$/, strict), parts: all([node.left, node.right]) };
      case "ConditionalExpression":
        return { is: "operator", name: "?", parts: all([node.test, node.consequent, node.alternate]) };
      case "MemberExpression":
        return { is: node.computed ? "field" : "member", name: nameOf(node.property), parts: all([node.object]) };
      case "ArrowFunctionExpression": {
        const variable: Tree = { is: "variable", over };
        return { is: "arrow", variable, parts: [expand(node.body, bind(node, [variable], scope))] };
      }
      case "CallExpression": {
        if (node.callee.type === "MemberExpression") {
          const owner = expand(node.callee.object, scope);
          return { is: "method", name: nameOf(node.callee.property), parts: [owner, ...all(node.arguments, owner)] };
        }
        const def = defs.get(nameOf(node.callee));
        if (!def) return { is: "function", name: nameOf(node.callee), parts: all(node.arguments) };
        const arrow = syntaxOf(def) as ArrowFunctionExpression;
        return expand(arrow.body, bind(arrow, all(node.arguments), new Map()));
      }
      default:
        throw new Error(`${node.type} is not in the language: ${text}`);
    }
  }
  return expand(syntaxOf(text), new Map());
}

const strict = (operator: string): string => (operator === "==" || operator === "!=" ? `${operator}=` : operator);

export const partsOf = (tree: Tree): Tree[] => ("parts" in tree ? tree.parts : []);
export const nodesOf = (tree: Tree): Tree[] => [tree, ...partsOf(tree).flatMap(nodesOf)];
