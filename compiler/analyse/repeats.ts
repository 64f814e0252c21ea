// A loop about `self` that one line asks for twice, as in `nth <= 5 ? nth : 0`, is run once.
import { bind, read } from "../tree/build.js";
import type { Expression } from "../tree/expression.js";
import type { Game } from "../tree/game.js";
import { children, mapChildren, someNode, variablesBoundBy } from "../tree/walk.js";
import { nodeCount, runsLoop } from "./expressions.js";
import type { Ranges } from "./ranges.js";
import { shapeOf, sourcesOf } from "./reads.js";
import type { Root } from "./roots.js";
import { termsOf } from "./terms.js";

const LARGEST_LINE = 400;

/** The parts that are worked out whenever the node is, outermost first. */
function surelyRun(node: Expression): Expression[] {
  const isLazy = ["if", "and", "or", "table", "options"].includes(node.kind) || variablesBoundBy(node).length > 0;
  return node.type.kind === "list"
    ? []
    : [
        node,
        ...children(node)
          .slice(0, isLazy ? 1 : undefined)
          .flatMap(surelyRun),
      ];
}

export function nameRepeated(game: Game, ranges: Ranges, root: Root, line: Expression): Expression {
  if (root.phase !== "scored" || !root.card || nodeCount(line) > LARGEST_LINE) return line;
  const isLoop = (node: Expression): boolean => node.kind === "reduce" && runsLoop(node) && !termsOf(game, root, node);
  for (const value of surelyRun(line).slice(1)) {
    if (!sourcesOf(value).has("self") || !someNode(value, isLoop) || ranges.mayFail(value)) continue;
    const [variable, shape, size] = [{ name: "value", type: value.type }, shapeOf(value), nodeCount(value)];
    let uses = 0;
    const replace = (node: Expression): Expression =>
      nodeCount(node) === size && shapeOf(node) === shape && ++uses ? read(variable) : mapChildren(node, replace);
    const body = replace(line);
    if (uses > 1) return bind(variable, value, body);
  }
  return line;
}
