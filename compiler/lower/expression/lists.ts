// The methods of lists.
import * as build from "../../tree/build.js";
import type { Expression, Variable } from "../../tree/expression.js";
import type { Place } from "../problems.js";
import { describe } from "../vocabulary.js";
import { contains } from "./equality.js";
import { alike, all, expect, fail, type Operand, type Scope, type Signature, type Wanted } from "./scope.js";

export interface Method extends Signature {
  /** Called only with as many arguments as the signature allows. `at` is the place of the method's name. */
  readonly lower: (owner: Expression, args: readonly Operand[], at: Place, scope: Scope) => Expression | undefined;
}

function variableFor(list: Expression, { value }: Operand, scope: Scope): Variable {
  const variable = {
    name: (value?.kind === "function" && value.parameters[0]) || "item",
    type: build.itemType(list.type),
  };
  scope.work.sources.set(variable, list);
  return variable;
}

function bodyOf({ value, at }: Operand, variable: Variable, wanted: Wanted, scope: Scope): Expression | undefined {
  if (value === undefined) return undefined;
  if (value.kind !== "function" || value.parameters.length !== 1) {
    const suggestion = "Write an arrow function, as in `c => c.points > 3`.";
    return fail(scope, at, "wrong-arguments", "A function of one item belongs here.", suggestion);
  }
  return expect(wanted, { value: value.apply([{ value: build.read(variable) }]), at: value.bodyAt ?? at }, scope);
}

/** A method that takes one function of an item. */
function loop(
  example: string,
  wanted: Wanted,
  make: (list: Expression, variable: Variable, body: Expression) => Expression,
): Method {
  return {
    least: 1,
    most: 1,
    example,
    lower(list, [callback], _at, scope) {
      if (callback === undefined) return undefined;
      const variable = variableFor(list, callback, scope);
      const body = bodyOf(callback, variable, wanted, scope);
      return body && make(list, variable, body);
    },
  };
}

function total(operator: "sum" | "min" | "max"): Method {
  const mapped = loop(`hand.${operator}(c => c.points)`, "integer", (...parts) =>
    build.reduce(operator, build.map(...parts)),
  );
  return {
    ...mapped,
    least: 0,
    lower(list, args, at, scope) {
      if (args.length > 0) return mapped.lower(list, args, at, scope);
      if (build.itemType(list.type).kind === "integer") return build.reduce(operator, list);
      const message = `\`${operator}()\` needs a list of integers, and this is ${describe(list.type)}.`;
      return fail(scope, at, "wrong-kind", message, `Say what to take from each item, as in \`${mapped.example}\`.`);
    },
  };
}

const tested = (name: string, make: Parameters<typeof loop>[2]): [string, Method] => [
  name,
  loop(`hand.${name}(c => c.points > 3)`, "boolean", make),
];

export const LIST_METHODS: ReadonlyMap<string, Method> = new Map<string, Method>([
  tested("count", (...parts) => build.reduce("length", build.filter(...parts))),
  tested("some", (...parts) => build.reduce("any", build.filter(...parts))),
  tested("every", (list, variable, body) =>
    build.not(build.reduce("any", build.filter(list, variable, build.not(body)))),
  ),
  tested("filter", build.filter),
  ["sum", total("sum")],
  ["min", total("min")],
  ["max", total("max")],
  ["map", loop("hand.map(c => c.points)", "item", build.map)],
  ["flatMap", loop("hand.flatMap(c => c.types)", "list", build.flatMap)],
  ["distinct", { least: 0, most: 0, example: "list.distinct()", lower: build.distinct }],
  [
    "includes",
    {
      least: 1,
      most: 1,
      example: "list.includes(value)",
      lower: (list, [item], _at, scope) => item && contains(list, item, scope),
    },
  ],
  ["concat", { least: 1, most: Infinity, example: "list.concat(other)", lower: lowerConcat }],
  [
    "hasEach",
    { least: 1, most: Infinity, example: "hand.hasEach(c => c.unique, c => c.points > 3)", lower: lowerHasEach },
  ],
]);

function lowerConcat(value: Expression, args: readonly Operand[], at: Place, scope: Scope): Expression | undefined {
  const lists = alike("list", [{ value, at }, ...args], scope);
  return lists && build.concat(lists);
}

function lowerHasEach(list: Expression, args: readonly Operand[], _at: Place, scope: Scope): Expression | undefined {
  const [first] = args;
  if (first === undefined) return undefined;
  const variable = variableFor(list, first, scope);
  const tests = all(args.map((test) => bodyOf(test, variable, "boolean", scope)));
  return tests && build.matching(list, variable, tests);
}
