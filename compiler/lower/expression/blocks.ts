// A whole text, or the block of an arrow function: lines of `const`, and then the value.
import type * as acorn from "acorn";
import { quote } from "../../diagnostics/index.js";
import { naming, read } from "../../tree/build.js";
import type { Expression, Variable } from "../../tree/expression.js";
import type { Place } from "../problems.js";
import { bindConst, isSubstituted, shown, valuesOf, type Named } from "./naming.js";
import { declaring, noteDeclaration } from "./noting.js";
import { COMPLETE } from "./parse.js";
import { checkUncalled, fail, placeOf, type Local, type Meaning, type Operand, type Scope } from "./scope.js";

export type Block = acorn.Program | acorn.BlockStatement;
type Lower = (node: acorn.AnyNode, scope: Scope) => Operand;
type Line = Block["body"][number];

const LOOP = [
  "Expressions have no loops.",
  "Use a member of a list, as in `hand.sum(c => c.points)`, `range(5).count(n => ...)` or `list.reduce((sum, x) => ..., 0)`.",
] as const;

const REFUSED: Partial<Record<Line["type"], readonly [message: string, suggestion: string]>> = {
  IfStatement: ["Expressions have no `if`.", "Write `test ? a : b`, as in `return n > 3 ? 10 : 0;`."],
  SwitchStatement: ["Expressions have no `switch`.", "Write `test ? a : b`, or `table(n, [0, 1, 3])`."],
  FunctionDeclaration: ["Expressions have no `function`.", "Write `const name = c => c.points;`."],
  BlockStatement: ["Only an arrow function can have a block.", "Remove the `{` and the `}`."],
  ForStatement: LOOP,
  ForOfStatement: LOOP,
  ForInStatement: LOOP,
  WhileStatement: LOOP,
  DoWhileStatement: LOOP,
};

const firstWordOf = ({ start }: Line, scope: Scope): Place =>
  placeOf({ start, end: start + (/^\w+/.exec(scope.text.slice(start))?.[0].length ?? 1) }, scope);

const withoutBrackets = (node: acorn.Expression): acorn.Expression =>
  node.type === "ParenthesizedExpression" ? withoutBrackets(node.expression) : node;

const idOf = ({ id }: acorn.VariableDeclarator): acorn.Identifier => id as acorn.Identifier;

const nameOf = (declaration: acorn.VariableDeclarator): string => idOf(declaration).name;

const holdsFunction = ({ init }: acorn.VariableDeclarator): boolean =>
  withoutBrackets(init!).type === "ArrowFunctionExpression";

/** What the block returns, if it has that last. */
export function resultOf(block: Block): acorn.Expression | undefined {
  const last = block.body.findLast(({ type }) => type !== "EmptyStatement");
  if (last?.type === "ReturnStatement") return last.argument ?? undefined;
  return last?.type === "ExpressionStatement" && block.type === "Program" ? last.expression : undefined;
}

function adviceOnEnding({ path, text }: Scope): string {
  if (path[0] !== "defs" && typeof path.at(-1) === "number")
    return "Each item of this list is a whole expression. Only a def can be a list of lines.";
  return /;[\s}]*$/.test(text)
    ? "End with one, as in `return n * n;`."
    : "End each `const` with `;`, and then `return` the value.";
}

/** Reports the lines that the language does not have. Failing that, it reports a value that is missing or misplaced. */
function isWellFormed(block: Block, scope: Scope): boolean {
  const lines = block.body.filter(({ type }) => type !== "EmptyStatement");
  const refuse = (line: Line, message: string, suggestion?: string): boolean =>
    fail(scope, firstWordOf(line, scope), "unsupported-syntax", message, suggestion) ?? false;
  const isAllowed = (line: Line): boolean => {
    if (line.type === "ExpressionStatement" || line.type === "ReturnStatement") return true;
    if (line.type !== "VariableDeclaration") {
      const [message, suggestion] = REFUSED[line.type] ?? ["This JavaScript is not part of the expression language."];
      return refuse(line, message, suggestion);
    }
    if (line.kind !== "const") {
      const suggestion = "Write `const`. To add things up, use `sum`, `count` or `reduce`.";
      return refuse(line, `Expressions have no \`${line.kind}\`, as a value never changes.`, suggestion);
    }
    return (
      line.declarations.every(({ id, init }) => id.type === "Identifier" && init) ||
      refuse(line, "A `const` takes one plain name.", "Write a line for each, as in `const first = list.at(0);`.")
    );
  };
  if (!lines.map(isAllowed).every(Boolean)) return false;

  const index = lines.findIndex(({ type }) => type !== "VariableDeclaration");
  const [end, extra] = index < 0 ? [] : lines.slice(index);
  if (end === undefined) {
    const at = placeOf({ start: (lines.at(-1) ?? block).end - 1, end: (lines.at(-1) ?? block).end }, scope);
    fail(scope, at, "expression-syntax", "No value follows.", adviceOnEnding(scope));
  } else if (end.type === "ReturnStatement" && !end.argument) {
    const suggestion = "Start the value on the same line, as in `return n * n;`.";
    fail(scope, firstWordOf(end, scope), "expression-syntax", "This `return` has no value.", suggestion);
  } else if (end.type === "ExpressionStatement" && end.expression.type === "AssignmentExpression" && extra) {
    refuse(end, "An expression cannot assign.", "Give each value a name of its own, as in `const n = hand.length;`.");
  } else if (extra) {
    const suggestion = "Join the two with an operator, or name the first with `const`.";
    fail(scope, firstWordOf(extra, scope), "expression-syntax", COMPLETE, suggestion);
  } else if (resultOf(block) === undefined) {
    fail(
      scope,
      placeOf(end, scope),
      "expression-syntax",
      "A block must end in `return`.",
      "Write `return` before this.",
    );
  } else return true;
  return false;
}

/** A name is in scope in the whole block, but only a function that is called later can read it from above. */
const notYetGiven = (declaration: acorn.VariableDeclarator): Meaning => ({
  isFunction: holdsFunction(declaration),
  find(at, scope) {
    const message = `The \`const\` ${quote(nameOf(declaration))} is read before it has its value.`;
    const suggestion = "Move it up. If it hides another name that is meant here, rename it.";
    return { value: fail(scope, at, "unknown-name", message, suggestion) };
  },
});

export function lowerBlock(written: Block, outer: Scope, lower: Lower): Operand {
  const block = isWellFormed(written, outer) ? written : outer.context.notes?.mend(written);
  if (!block) return { value: undefined, at: placeOf(written, outer) };
  const declarations = block.body.flatMap((line) => (line.type === "VariableDeclaration" ? line.declarations : []));
  const locals = new Map(outer.locals);
  const scope = declaring("const", declarations.map(idOf), { ...outer, locals });
  for (const declaration of declarations) locals.set(nameOf(declaration), notYetGiven(declaration));

  const marked = (declaration: acorn.VariableDeclarator, value: Local["value"]): Local => ({
    value:
      value?.kind === "function"
        ? { ...value, apply: (args) => shown(nameOf(declaration), value.apply(args), scope, valuesOf(args)) }
        : shown(nameOf(declaration), value, scope),
  });

  const uncalled = new Set<acorn.VariableDeclarator>();
  /** It is read anew at each use, so that it knows through which others it was reached. */
  const functionOf = (declaration: acorn.VariableDeclarator): Meaning => ({
    isFunction: true,
    find(at, { calling }) {
      uncalled.delete(declaration);
      if (!calling.includes(declaration))
        return marked(declaration, lower(declaration.init!, { ...scope, calling: [...calling, declaration] }).value);
      const message = `The function ${quote(nameOf(declaration))} uses itself.`;
      return { value: fail(scope, at, "recursive-def", message, "Loop over a list instead, such as `range(n)`.") };
    },
  });

  const named: Named[] = [];
  const valueOf = (declaration: acorn.VariableDeclarator): Local => {
    const { value } = lower(declaration.init!, scope);
    if (value === undefined || value.kind === "function" || isSubstituted(value)) return marked(declaration, value);
    const name = nameOf(declaration);
    const variable: Variable = {
      ...naming(name, value),
      isLazy: value.type.kind !== "list",
      source: scope.text.slice(declaration.init!.start, declaration.end),
    };
    named.push([variable, value]);
    return marked(declaration, read(variable));
  };

  for (const declaration of declarations) {
    const isFunction = holdsFunction(declaration);
    if (isFunction) uncalled.add(declaration);
    const local = isFunction ? undefined : valueOf(declaration);
    locals.set(nameOf(declaration), local ?? functionOf(declaration));
    noteDeclaration("const", idOf(declaration), local?.value, scope);
  }
  const result = lower(resultOf(block)!, scope);
  const { value } = result;
  const finish = (body: Expression | undefined): Expression | undefined => {
    for (const declaration of uncalled) checkUncalled([lower(declaration.id, scope)]);
    return body && named.reduceRight(bindConst, body);
  };
  if (declarations.length === 0) return result;
  if (value?.kind !== "function") return { ...result, value: finish(value) };
  return { ...result, value: { ...value, apply: (args) => finish(value.apply(args)) } };
}
