// Defs as functions again. They were written out so that the earlier passes could see through them, and what those
// passes left of each argument now becomes a parameter. A def that gives a list stays part of the loop that walks it.
import { nodeCount, reads, runsLoop, variablesOf } from "../facts/reads.js";
import { commonType, naming, read } from "../tree/build.js";
import type { DefUse, Expression, NodeOf, Variable } from "../tree/expression.js";
import { printExpression } from "../tree/print.js";
import { shapeOf } from "../tree/shape.js";
import { forEachNode, mapChildren, replace, unnamed } from "../tree/walk.js";
import { mapProgram, type Pass, rootsOf } from "./program.js";

/** A def with fewer nodes than this, such as a count that became a tally, stays where it is used. */
const SMALLEST_FUNCTION = 6;

const keyOf = (use: DefUse, parameter: string, { type }: Expression): string => `${use.name} ${parameter} ${type.kind}`;
const parameterOf = (node: Expression, use: DefUse): string | undefined =>
  node.passedAs?.find((passed) => passed.use === use)?.name;

const wordsFor = (list: Expression): string =>
  list.def?.args.length === 0 ? list.def.name : printExpression(list, { namesDefs: true });

export const callDefs: Pass = (program, { written, facts }) => {
  const sources = new Map(written.defs.map(({ name, source }) => [name, source]));
  const given = new Map<string, Expression[]>();
  for (const { value } of rootsOf(program))
    forEachNode(value, (node) => {
      for (const { use, name } of node.type.kind === "text" || node.type.kind === "integer"
        ? (node.passedAs ?? [])
        : []) {
        const key = keyOf(use, name, node);
        given
          .set(key, given.get(key) ?? [])
          .get(key)!
          .push(node);
      }
    });
  /** For each parameter that is not always the same literal, a value that stands for all that it is given. */
  const anyGiven = new Map(
    [...given]
      .filter(([, values]) =>
        values.some((value) => value.kind !== "literal" || shapeOf(value) !== shapeOf(values[0]!)),
      )
      .map(([key, values]) => [key, read({ name: key, type: commonType(values.map(({ type }) => type))!, values })]),
  );

  function outline(node: Expression): Expression {
    const use = node.def;
    if (!use || node.type.kind === "list" || (nodeCount(node) < SMALLEST_FUNCTION && !runsLoop(node)))
      return mapChildren(node, outline);
    const passed: { variable: Variable; value: Expression }[] = [];
    let inside = unnamed(node);
    for (; inside.kind === "let" && parameterOf(inside.value, use) && isEager(inside); inside = inside.body)
      passed.push(inside);

    const outside = variablesOf(node);
    const body = replace(inside, (part) => {
      const name = parameterOf(part, use);
      if (name === undefined || !isPassedAsItIs(part) || !variablesOf(part).every((one) => outside.includes(one)))
        return undefined;
      const any = anyGiven.get(keyOf(use, name, part));
      if (part.kind === "literal" && !any) return undefined;
      let argument = passed.find(({ variable, value }) => variable.name === name && shapeOf(value) === shapeOf(part));
      if (!argument) passed.push((argument = { variable: naming(name, any ?? part), value: part }));
      return { ...read(argument.variable), passedAs: part.passedAs! };
    });

    // A literal that is no parameter tells this function from the def's others.
    const isPassed = (arg: Expression): boolean =>
      passed.some(
        ({ value }) =>
          value.passedAs?.some((one) => one.use === use) &&
          (value.kind !== "literal" || shapeOf(value) === shapeOf(arg)),
      );
    const fixed = use.args.flatMap((arg) => (arg?.kind === "literal" && !isPassed(arg) ? String(arg.value) : []));
    const lists = use.args.flatMap((arg) => (arg?.type.kind === "list" && !isPassed(arg) ? arg : []));
    const name = [use.name, ...fixed].join(" ");
    const doc = [
      `${use.name}: ${use.source ?? sources.get(use.name)}`,
      ...lists.map((list) => `This copy is given ${wordsFor(list)}.`),
    ].join("\n");
    const call = passed.reduceRight<Expression>(
      (inner, { variable, value }) => ({
        kind: "argument",
        variable,
        value: outline(value),
        body: inner,
        type: node.type,
      }),
      { kind: "call", name, doc, value: outline(body), type: node.type },
    );
    return { ...call, def: use };
  }

  /** A list stays lazy if it could fail when it was named, even if that part has been folded away. */
  const isEager = ({ variable, value }: NodeOf<"let">): boolean =>
    !variable.isLazy && !facts(value).mayFail && !facts(read(variable)).mayFail;

  /** Whether it may be worked out before the call. `self` is at hand anyway, and `printed` only means much in place. */
  const isPassedAsItIs = (arg: Expression): boolean =>
    !runsLoop(arg) &&
    !facts(arg).mayFail &&
    arg.kind !== "self" &&
    !(arg.type.kind === "card" && reads(arg, "printed"));

  return mapProgram(program, ({ value }) => outline(value));
};
