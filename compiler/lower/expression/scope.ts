// What the type checker passes around. A value is `undefined` once its mistake is reported, and causes no more.
import type { Identifier } from "acorn";
import type { Code, Path, Span } from "../../diagnostics/index.js";
import { plural } from "../../diagnostics/text.js";
import { bind, commonType, depthOf, itemType, list, textsIn } from "../../tree/build.js";
import type { Expression, Type } from "../../tree/expression.js";
import type { Context, Site } from "../context.js";
import { MAX_LIST_DEPTH } from "../limits.js";
import { whyUnsettled, type Subject } from "../phases.js";
import type { Place } from "../problems.js";
import { describe, whyText } from "../vocabulary.js";
import { noteMeeting } from "./origins.js";

/** An arrow function or a def with parameters. Applying it inlines its body. */
export interface Callable {
  readonly kind: "function";
  readonly parameters: readonly string[];
  /** Missing for a def, whose result is blamed where it is named. */
  readonly bodyAt?: Place | undefined;
  readonly apply: (values: readonly Local[]) => Expression | undefined;
}

/** An argument of a def keeps its place, so that a wrong one is blamed where it was written. */
export interface Local {
  readonly value: Expression | Callable | undefined;
  readonly at?: Place;
}

export interface Operand extends Local {
  readonly at: Place;
}

/** What a name in scope stands for. Some are found out only where they are read. */
export type Meaning = Local | { readonly isFunction: boolean; find(at: Place, reader: Scope): Local };

export interface Declared {
  readonly kind: "const" | "parameter";
  readonly id: Identifier;
}

export interface Scope {
  readonly context: Context;
  readonly site: Site;
  /** The string being read, without its comments: the rule's own, or a def. */
  readonly path: Path;
  readonly text: string;
  readonly locals: ReadonlyMap<string, Meaning>;
  /** Only with `notes`: where `locals` are declared, the innermost last. */
  readonly declared?: readonly Declared[] | undefined;
  /** The functions in a `const` whose bodies are being read. */
  readonly calling: readonly object[];
  /** The defs being inlined, outermost first, and where the rule itself names the first. */
  readonly defs: readonly string[];
  readonly use?: Place;
  readonly work: Work;
}

/** Shared by all the scopes of one expression. */
export interface Work {
  nodes: number;
  depth: number;
  /** The def that the rule named last, which is the likely cause when a limit is reached. */
  def?: string | undefined;
  /** Where each text literal was written. */
  readonly literals: Map<Expression, Place>;
  /** How many tests of `paths` are being read. */
  pathTests: number;
}

export const placeOf = ({ start, end }: Span, { path }: Scope): Place => ({ path, span: { start, end } });

/** Finds the mistakes in functions that nothing will call, as far as that can be done without their arguments. */
export function checkUncalled(operands: readonly Local[]): undefined {
  for (const { value } of operands)
    if (value?.kind === "function") value.apply(value.parameters.map(() => ({ value: undefined })));
  return undefined;
}

export function fail(scope: Scope, at: Place, code: Code, message: string, suggestion?: string): undefined {
  const related = scope.use && at.path === scope.path ? [{ ...scope.use, message: "The def is used here." }] : [];
  return scope.context.problems.report(at, code, message, { suggestion, related });
}

/** For what is wrong only where the rule stands. Inside a def, the rule that uses the def is blamed. */
export function failAtUse(scope: Scope, at: Place, code: Code, message: string, suggestion?: string): undefined {
  const related = scope.use ? [{ ...at, message: "This def reads it." }] : [];
  return scope.context.problems.report(scope.use ?? at, code, message, { suggestion, related });
}

export function isSettled(subject: Subject, name: string, at: Place, scope: Scope): boolean {
  const reason = whyUnsettled(scope.site.phase, subject, `\`${name}\``);
  if (reason !== undefined) failAtUse(scope, at, "not-settled", reason.message, reason.suggestion);
  return reason === undefined;
}

export function valueOf({ value, at }: Operand, scope: Scope): Expression | undefined {
  if (value?.kind !== "function") return value;
  const suggestion = `Call it with ${plural(value.parameters.length, "argument")}.`;
  return fail(scope, at, "wrong-arguments", "This is a function, where a value belongs.", suggestion);
}

const WANTED = {
  integer: "an integer",
  number: "a number",
  boolean: "a boolean",
  text: "a text",
  list: "a list",
  card: "a card",
  key: "an integer, a boolean, a text, a card or a seat",
};

export type Wanted = keyof typeof WANTED;

const ADVICE: Readonly<Record<string, string>> = {
  "boolean as integer": "Write `test ? 1 : 0`.",
  "integer as boolean": "Compare it, as in `n > 0`.",
  "boolean as number": "Join two comparisons with `&&`, as in `3 < n && n < 6`.",
  "text as boolean": "Write each test in full, as in `c.id === 'a' || c.id === 'b'`, or `c.is('a', 'b')` for types.",
  "list as integer": "Use `.length`, `.count(...)` or `.sum(...)`.",
  "list as number": "Use `.length`, `.count(...)` or `.sum(...)`.",
  "list as boolean": "Use `.some(...)`, `.includes(...)` or `.length > 0`.",
  "list as key": "Take one item with `.at(0)`, or link items with `groups((a, b) => ...)`.",
  "decimal as key": "Link items with `groups((a, b) => ...)`, and compare them there.",
  "card as boolean": "To ask whether the card is there, write `.has('id')`.",
  "decimal as integer": "Decimals can only be compared.",
  "card as integer": "Read one of its fields, such as `.points`.",
};

function fits({ kind }: Type, wanted: Wanted): boolean {
  if (wanted === "number") return kind === "integer" || kind === "decimal";
  return wanted === "key" ? kind !== "list" && kind !== "decimal" : kind === wanted;
}

export function expect(wanted: Wanted, operand: Operand, scope: Scope): Expression | undefined {
  const value = valueOf(operand, scope);
  if (value === undefined || fits(value.type, wanted)) return value;
  const message = `This is ${describe(value.type)}, where ${WANTED[wanted]} belongs.`;
  const cause = value.kind === "field" ? whyText(value.field, scope.context) : undefined;
  if (cause === undefined)
    return fail(scope, operand.at, "wrong-kind", message, ADVICE[`${value.type.kind} as ${wanted}`]);
  return scope.context.problems.report(operand.at, "wrong-kind", message, cause);
}

/** The value, unless it nests lists too deeply. */
export function shallow(value: Expression | undefined, at: Place, scope: Scope): Expression | undefined {
  if (value === undefined || depthOf(value.type) <= MAX_LIST_DEPTH) return value;
  const message = `Lists may be nested ${MAX_LIST_DEPTH} deep, and this is ${describe(value.type)}.`;
  return fail(scope, at, "expression-limit", message, "Use `flatMap`, or make a number of each inner list first.");
}

/** Works on the list as it was written, though it was passed to a def or is the result of one. */
export function asWritten(
  value: Expression,
  use: (written: Expression) => Expression | undefined,
): Expression | undefined {
  const [source] = (value.kind === "variable" && value.variable.values) || [];
  if (source) return asWritten(source, use);
  if (value.kind !== "let") return use(value);
  const body = asWritten(value.body, use);
  return body && bind(value.variable, value.value, body);
}

/** The values, unless one of them has failed. */
export function all(values: readonly (Expression | undefined)[]): Expression[] | undefined {
  const known = values.filter((value) => value !== undefined);
  return known.length === values.length ? known : undefined;
}

export const isEmptyList = (value: Expression): boolean => value.kind === "list" && value.items.length === 0;

/** The values, if they are of one kind. `[]` takes the kind of the other lists. */
export function alike(
  wanted: Wanted | undefined,
  operands: readonly Operand[],
  scope: Scope,
): Expression[] | undefined {
  const values = all(operands.map((operand) => (wanted ? expect(wanted, operand, scope) : valueOf(operand, scope))));
  const model = values?.find((value) => !isEmptyList(value));
  if (values === undefined || model === undefined) return values;
  const typed = values.map((value) =>
    isEmptyList(value) && model.type.kind === "list" ? list([], itemType(model.type)) : value,
  );
  const common = commonType(typed.map((value) => value.type));
  if (common === undefined) {
    const index = typed.findIndex(({ type }) => commonType([model.type, type]) === undefined);
    const [odd, operand] = [typed[index], operands[index]];
    const message = `This is ${describe(odd?.type ?? model.type)}, but it stands beside ${describe(model.type)}.`;
    return operand && fail(scope, operand.at, "wrong-kind", message);
  }
  noteMeeting(typed, scope.context);
  // Joining different sets of texts copies them, which counts towards the size of the game's expressions.
  const texts = textsIn(common);
  if (!typed.some(({ type }) => textsIn(type) === texts)) scope.context.usage.nodes += texts.size;
  return typed;
}

/** How many arguments a function takes, and an example of a call. */
export interface Signature {
  readonly least: number;
  readonly most: number;
  readonly example: string;
}

/** A built-in function or method. Editors show its line of help. */
export interface Documented extends Signature {
  readonly help: string;
}

export function accepts(
  { least, most, example }: Signature,
  name: string,
  count: number,
  at: Place,
  scope: Scope,
): boolean {
  if (count >= least && count <= most) return true;
  const takes =
    most === Infinity
      ? `at least ${plural(least, "argument")}`
      : `${least < most ? `${least} or ` : ""}${plural(most, "argument")}`;
  fail(scope, at, "wrong-arguments", `\`${name}\` takes ${takes}, not ${count}.`, `Write it as in \`${example}\`.`);
  return false;
}
