// An expression that is no part of a game, checked against it and compiled as one more game rule, which pays nothing.
import { filesOf, type Checked } from "../check/index.js";
import { publish } from "../check/publish.js";
import { compileChecked, type Compilation, type CompileOptions } from "../compile.js";
import type { Finding, Site } from "../diagnostics/finding.js";
import { isError, type Diagnostic, type Problem, type SourceFile } from "../diagnostics/index.js";
import { Usage, type Context } from "../lower/context.js";
import { inItsLine } from "../lower/def-lines.js";
import { lowerExpression } from "../lower/expression/index.js";
import { MAX_LENGTH } from "../lower/limits.js";
import { Problems } from "../lower/problems.js";
import * as build from "../tree/build.js";
import { type Expression, HAND } from "../tree/expression.js";
import type { Game } from "../tree/game.js";
import { replace } from "../tree/walk.js";
import { ASKS_SEAT, ASKS_SELF, type ExpressionNotes, GIVES_VALUE } from "./evaluate.js";
import { probe } from "./probes.js";
import { markOfUse, withSteps } from "./trace.js";

/** What messages call the expression. No game file has this key. */
const EXPRESSION = "<expression>";

export interface ExpressionOptions {
  /** Whether it stands on a card, and so may read `self` and that card's inputs and choices. */
  readonly hasSelf?: boolean;
  /** Whether the module also reports each def and `const`. */
  readonly trace?: boolean;
}

export interface CheckedExpression {
  /** There only if there is no error. */
  readonly tree?: Expression;
  /** The text as it was read, for `formatDiagnostic`. Diagnostics that point into it have its `path`. */
  readonly file: SourceFile;
  readonly diagnostics: Diagnostic[];
}

function lowered({ text }: SourceFile, context: Context, { hasSelf = false }: ExpressionOptions) {
  const own = { ...context, problems: new Problems(), usage: new Usage() };
  const tree = lowerExpression(text, [EXPRESSION], undefined, { phase: "rules", anywhere: hasSelf }, own);
  return { tree, problems: own.problems };
}

/** It changes nothing in `checked`, which can serve one expression after another. */
export function checkExpression(checked: Checked, text: string, options: ExpressionOptions = {}): CheckedExpression {
  const { context, origin, source } = checked;
  const file = { path: EXPRESSION, text: text.length > MAX_LENGTH ? text : text.replace(/^\ufeff+/, "").normalize() };
  const { tree, problems } = lowered(file, context, options);
  const siteOf = ({ path, span, onKey }: Pick<Problem, "path" | "span" | "onKey">): Site =>
    path[0] === EXPRESSION
      ? { file, ...(span ?? { start: 0, end: file.text.length }) }
      : { ...origin(path), span, onKey };
  const findings: Finding[] = [];
  problems.flush((found) => {
    const { code, message, suggestion, related, ...at } = inItsLine(found, context.file);
    const others = related?.map((other) => ({ site: siteOf(other), message: other.message }));
    findings.push({ code, site: siteOf(at), message, suggestion, related: others });
  });
  const diagnostics = publish(findings, [file, ...filesOf(source)]);
  return tree && !diagnostics.some(isError) ? { tree, file, diagnostics } : { file, diagnostics };
}

/** The listener says for which seat the value is worked out, and which card is `self`. */
function ruleOf(game: Game, tree: Expression, hasSelf: boolean, watch: typeof probe): Expression {
  const lists = [HAND, ...game.zones.flatMap(({ name, scoring }) => (scoring ? name : []))];
  const held = build.concat(lists.map((zone) => build.cards(build.ME, zone)));
  const card = build.itemOf("card", held);
  const chosen = build.at(build.filter(held, card, watch(ASKS_SELF, build.FALSE, [build.read(card)])), build.ZERO);
  const self = build.naming("own", chosen);
  const value = watch(
    GIVES_VALUE,
    replace(tree, ({ kind }) => (kind === "self" ? build.read(self) : undefined)),
  );
  // A list is worked out only if something reads it.
  const read = value.type.kind === "list" ? build.reduce("length", value) : value;
  const nothing = build.bind(build.naming("value", read), read, build.ZERO);
  const asked = watch(ASKS_SEAT, build.FALSE, [build.ME]);
  return build.conditional(asked, hasSelf ? build.bind(self, chosen, nothing) : nothing, build.ZERO);
}

function freeRuleName(game: Game): string {
  let name = EXPRESSION;
  while (game.rules.some((rule) => rule.name === name)) name += "'";
  return name;
}

function withRule(game: Game, name: string, value: Expression): Game {
  // A refusal for what the rules need names the title.
  return {
    ...game,
    title: `${game.title} with ${EXPRESSION}`,
    rules: [...game.rules, { name, lines: [{ value, source: "" }] }],
  };
}

/** The files of a module for `evaluate`. Their paths lie within the game's folder. */
export async function compileExpression(
  checked: Checked,
  text: string,
  options: ExpressionOptions & Pick<CompileOptions, "emit" | "runtimeImport" | "without"> = {},
): Promise<Compilation & Pick<CheckedExpression, "file">> {
  const { tree, file, diagnostics } = checkExpression(checked, text, options);
  if (!tree) return { files: [], file, diagnostics };
  const { game, context } = checked;
  const { hasSelf = false, trace = false } = options;
  const marked = trace ? lowered(file, { ...context, traced: markOfUse }, options).tree : undefined;
  const { traced, steps } = marked ? withSteps(marked) : { traced: tree, steps: [] };
  const [rule, { kind }] = [freeRuleName(game), build.leafType(tree.type)];
  const notes: ExpressionNotes = { rule, kind, hasSelf, hasRounds: !!game.rounds, steps };
  const written = withRule(
    game,
    rule,
    ruleOf(game, tree, hasSelf, (_id, value) => value),
  );
  const probed = { game: withRule(game, rule, ruleOf(game, traced, hasSelf, probe)), notes };
  const only = ["score", "scoreTable", "probes"];
  const files = await compileChecked(written, { ...options, probed, only, declarations: false, format: false });
  return { files, file, diagnostics };
}
