// The methods of lists.
import * as build from "../../tree/build.js";
import type { Expression, Variable } from "../../tree/expression.js";
import type { Place } from "../problems.js";
import { describe } from "../vocabulary.js";
import { maySearch } from "../phases.js";
import { FOR_ONE_SEAT } from "./advice.js";
import { contains, listAndItem } from "./equality.js";
import { withArgument } from "./naming.js";
import {
  alike,
  all,
  expect,
  fail,
  failAtUse,
  valueOf,
  type Documented,
  type Operand,
  type Scope,
  type Signature,
  type Wanted,
} from "./scope.js";

interface Lowering extends Signature {
  /** Called only with as many arguments as the signature allows. `at` is the place of the method's name. */
  readonly lower: (owner: Expression, args: readonly Operand[], at: Place, scope: Scope) => Expression | undefined;
}

export type Method = Lowering & Documented;

/** The callback's parameter at `index`, which stands for an item of the list. */
const variableFor = (list: Expression, { value }: Operand, index = 0): Variable =>
  build.itemOf((value?.kind === "function" && value.parameters[index]) || "item", list);

function bodyOf(
  { value, at }: Operand,
  variables: readonly Variable[],
  wanted: Wanted | undefined,
  scope: Scope,
): Expression | undefined {
  if (value === undefined) return undefined;
  if (value.kind !== "function" || value.parameters.length !== variables.length) {
    if (variables.length > 1) {
      const suggestion = "Write it as in `(path, next) => path.at(-1).points < next.points`.";
      return fail(scope, at, "wrong-arguments", "A function of a path and its next item belongs here.", suggestion);
    }
    const suggestion =
      value.kind === "function" && value.parameters.length === 2
        ? "It is given no index. Read a card's `position`, or loop over `range(list.length)`."
        : "Write an arrow function, as in `c => c.points > 3`.";
    return fail(scope, at, "wrong-arguments", "A function of one item belongs here.", suggestion);
  }
  const body = {
    value: value.apply(variables.map((variable) => ({ value: build.read(variable) }))),
    at: value.bodyAt ?? at,
  };
  return wanted ? expect(wanted, body, scope) : valueOf(body, scope);
}

/** A method that takes one function of an item. */
function loop(
  example: string,
  wanted: Wanted | undefined,
  make: (list: Expression, variable: Variable, body: Expression) => Expression,
): Lowering {
  return {
    least: 1,
    most: 1,
    example,
    lower(list, [callback], _at, scope) {
      if (callback === undefined) return undefined;
      const variable = variableFor(list, callback);
      const body = bodyOf(callback, [variable], wanted, scope);
      return body && make(list, variable, body);
    },
  };
}

function total(operator: "sum" | "min" | "max"): Lowering {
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

const tested = (name: string, make: Parameters<typeof loop>[2]): Lowering =>
  loop(`hand.${name}(c => c.points > 3)`, "boolean", make);

/** A method that gives each of its tests a different item. */
function sharedOut(name: string, make: typeof build.matching): Lowering {
  const lower: Method["lower"] = (list, args, _at, scope) => {
    const variable = args[0] && variableFor(list, args[0]);
    const tests = variable && all(args.map((test) => bodyOf(test, [variable], "boolean", scope)));
    return tests && make(list, variable, tests);
  };
  return { least: 1, most: Infinity, example: `hand.${name}(c => c.unique, c => c.points > 3)`, lower };
}

/** A method whose work can be huge, and which is kept out of the rules that run again and again. */
function search(name: string, plain: Lowering): Lowering {
  const lower: Method["lower"] = (list, args, at, scope) => {
    if (scope.work.pathTests > 0) {
      const suggestion = `Search first and name the result, as in \`(found => ...)(list.${name}(...))\`, or filter the paths afterwards.`;
      return failAtUse(
        scope,
        at,
        "misplaced-search",
        `\`${name}\` cannot stand in the test of a \`paths\`.`,
        suggestion,
      );
    }
    if (maySearch(scope.site.phase)) return plain.lower(list, args, at, scope);
    const message = `\`${name}\` is a search, so it can stand only in \`bonus\`, \`penalty\`, \`rules\`, \`tieBreak\`, \`wins\` and \`requires\`.`;
    return failAtUse(scope, at, "misplaced-search", message, "`groups`, `hasEach` and `countEach` can stand anywhere.");
  };
  return { ...plain, lower };
}

const byKey = loop("hand.groups(c => c.points)", "key", build.groups);
const byTest = loop("hand.find(c => c.points > 3)", "boolean", build.filter);
const REDUCE = "hand.reduce((sum, c) => sum + c.points, 0)";
const MATCHING = "hand.matching(c => c.types)";
const byWorth = loop("hand.subsets(2, 3).pack(g => g.length * g.length)", "integer", build.pack);

const method = (name: string, help: string, lowering: Lowering): [string, Method] => [name, { ...lowering, help }];

export const LIST_METHODS: ReadonlyMap<string, Method> = new Map([
  method(
    "count",
    "How many items pass the test.",
    tested("count", (...parts) => build.reduce("length", build.filter(...parts))),
  ),
  method(
    "some",
    "Whether any item passes the test.",
    tested("some", (...parts) => build.reduce("any", build.filter(...parts))),
  ),
  method(
    "every",
    "Whether all items pass the test.",
    tested("every", (list, variable, body) =>
      build.not(build.reduce("any", build.filter(list, variable, build.not(body)))),
    ),
  ),
  method("filter", "The items that pass the test.", tested("filter", build.filter)),
  method("sum", "The sum of the items, or of a function of each.", total("sum")),
  method("min", "The least of the items, or of a function of each. It is 0 for an empty list.", total("min")),
  method("max", "The greatest of the items, or of a function of each. It is 0 for an empty list.", total("max")),
  method("map", "A function of each item, as a list.", loop("hand.map(c => c.points)", undefined, build.map)),
  method("flatMap", "A list for each item, all joined.", loop("hand.flatMap(c => c.types)", "list", build.flatMap)),
  method("distinct", "The items without repeats.", {
    least: 0,
    most: 0,
    example: "list.distinct()",
    lower: lowerDistinct,
  }),
  method("includes", "Whether the value is among the items.", {
    least: 1,
    most: 1,
    example: "list.includes(value)",
    lower: (list, [item], _at, scope) => item && contains(list, item, scope),
  }),
  method("concat", "This list, and then the others.", {
    least: 1,
    most: Infinity,
    example: "list.concat(other)",
    lower: lowerConcat,
  }),
  method("hasEach", "Whether each test has a different item that passes it.", sharedOut("hasEach", build.matching)),
  method("countEach", "The most tests that can each have a different item.", sharedOut("countEach", build.countEach)),
  method("groups", "The items that share a key, or that a function of two links, as lists.", {
    ...byKey,
    lower: lowerGroups,
  }),
  method(
    "sortBy",
    "The items by an integer, lowest first.",
    loop("hand.sortBy(c => c.points)", "integer", build.sortBy),
  ),
  method("at", "The item at an index, counted from the end if that is negative.", {
    least: 1,
    most: 1,
    example: "list.at(0)",
    lower: lowerAt,
  }),
  method("find", "The first item that passes the test.", { ...byTest, lower: lowerFind }),
  method("indexOf", "The index of the first item that equals the value, or -1.", {
    least: 1,
    most: 1,
    example: "list.indexOf(value)",
    lower: lowerIndexOf,
  }),
  method("reverse", "The items, last first.", { least: 0, most: 0, example: "list.reverse()", lower: build.reverse }),
  method("reduce", "An integer that is built up item by item, from a start.", {
    least: 2,
    most: 2,
    example: REDUCE,
    lower: lowerReduce,
  }),
  method("matching", "The most items that can each have a different value from a list of their own.", {
    least: 1,
    most: 1,
    example: MATCHING,
    lower: lowerMatching,
  }),
  method("slice", "The items from one index up to, but not including, another.", {
    least: 1,
    most: 2,
    example: "list.slice(0, 3)",
    lower: lowerSlice,
  }),
  method(
    "paths",
    "Every sequence of different items that grows by the test.",
    search("paths", {
      least: 1,
      most: 1,
      example: "hand.paths((path, next) => path.at(-1).points < next.points)",
      lower: lowerPaths,
    }),
  ),
  method(
    "subsets",
    "Every choice of items, from the least size to the greatest.",
    search("subsets", { least: 2, most: 2, example: "hand.subsets(2, 3)", lower: lowerSubsets }),
  ),
  method(
    "pack",
    "The most that lists which share no card can be worth together.",
    search("pack", { ...byWorth, lower: lowerPack }),
  ),
]);

function lowerConcat(value: Expression, args: readonly Operand[], at: Place, scope: Scope): Expression | undefined {
  const lists = alike("list", [{ value, at }, ...args], scope);
  return lists && build.concat(lists);
}

function lowerDistinct(list: Expression, _args: readonly Operand[], at: Place, scope: Scope): Expression | undefined {
  if (build.itemType(list.type).kind !== "list") return build.distinct(list);
  const message = `\`distinct()\` compares items, and this is ${describe(list.type)}.`;
  return fail(scope, at, "wrong-kind", message, "Lists cannot be compared: `map` each to a number or text first.");
}

function lowerGroups(list: Expression, args: readonly Operand[], at: Place, scope: Scope): Expression | undefined {
  const [link] = args;
  if (link?.value?.kind !== "function" || link.value.parameters.length !== 2) return byKey.lower(list, args, at, scope);
  const [a, b] = [variableFor(list, link), variableFor(list, link, 1)];
  const body = bodyOf(link, [a, b], "boolean", scope);
  return body && build.ofPairs("linked", list, [a, b], body);
}

function mayLackItem(name: string, list: Expression, at: Place, scope: Scope): boolean {
  const { kind } = build.itemType(list.type);
  if (kind !== "seat" && kind !== "decimal") return true;
  const message = `\`${name}\` may find no item, and a ${kind} cannot be absent.`;
  const suggestion =
    kind === "seat"
      ? FOR_ONE_SEAT
      : `Use \`${name === "at" ? "slice" : "filter"}\` for a list of that one item, then \`some\` or \`sum\`.`;
  return fail(scope, at, "wrong-kind", message, suggestion) ?? false;
}

function lowerAt(list: Expression, [position]: readonly Operand[], at: Place, scope: Scope): Expression | undefined {
  const index = position && expect("integer", position, scope);
  return mayLackItem("at", list, at, scope) ? index && build.at(list, index) : undefined;
}

function lowerFind(list: Expression, args: readonly Operand[], at: Place, scope: Scope): Expression | undefined {
  const passing = byTest.lower(list, args, at, scope);
  return mayLackItem("find", list, at, scope) ? passing && build.at(passing, build.ZERO) : undefined;
}

function lowerIndexOf(given: Expression, [item]: readonly Operand[], _at: Place, scope: Scope): Expression | undefined {
  if (item?.value?.kind === "function") {
    const suggestion = "To look for the first item that passes a test, write `list.map(test).indexOf(true)`.";
    return fail(scope, item.at, "wrong-arguments", "This is a function, where a value belongs.", suggestion);
  }
  const [list, value] = (item && listAndItem(given, item, scope)) ?? [];
  if (!list || !value) return undefined;
  const variable = build.itemOf("item", list);
  return withArgument("sought", value, (sought) =>
    build.findIndex(list, variable, build.compare("===", build.read(variable), sought)),
  );
}

function lowerReduce(
  list: Expression,
  [step, first]: readonly Operand[],
  _at: Place,
  scope: Scope,
): Expression | undefined {
  const start = first && expect("integer", first, scope);
  if (step?.value === undefined) return undefined;
  if (step.value.kind !== "function" || step.value.parameters.length !== 2) {
    const message = "A function of the value so far and an item belongs here.";
    return fail(scope, step.at, "wrong-arguments", message, `Write it as in \`${REDUCE}\`.`);
  }
  const variables = [{ name: step.value.parameters[0]!, type: build.INTEGER }, variableFor(list, step, 1)] as const;
  const body = bodyOf(step, variables, "integer", scope);
  return start && body && withArgument("start", start, (from) => build.accumulate(list, variables, from, body));
}

function lowerMatching(
  list: Expression,
  [offer]: readonly Operand[],
  _at: Place,
  scope: Scope,
): Expression | undefined {
  const variable = offer && variableFor(list, offer);
  const values = variable && bodyOf(offer, [variable], undefined, scope);
  if (!values) return undefined;
  const { type } = values;
  if (type.kind === "list" && (type.of.kind === "text" || type.of.kind === "integer"))
    return build.mostMatched(list, variable, values);
  const message = `This is ${describe(type)}, where a list of texts or integers belongs.`;
  const suggestion =
    type.kind === "boolean"
      ? "For the items that pass a test, use `filter` or `count`."
      : `Give the values that an item may take, as in \`${MATCHING}\`. For cards, give their \`position\`.`;
  const at = (offer.value?.kind === "function" && offer.value.bodyAt) || offer.at;
  return fail(scope, at, "wrong-kind", message, suggestion);
}

function lowerSlice(list: Expression, args: readonly Operand[], _at: Place, scope: Scope): Expression | undefined {
  const [from, to] = all(args.map((end) => expect("integer", end, scope))) ?? [];
  return from && build.slice(list, from, to);
}

function lowerPaths(list: Expression, [test]: readonly Operand[], _at: Place, scope: Scope): Expression | undefined {
  if (test === undefined) return undefined;
  const [path, next] = [variableFor(build.list([list]), test), variableFor(list, test, 1)];
  scope.work.pathTests++;
  const body = bodyOf(test, [path, next], "boolean", scope);
  scope.work.pathTests--;
  return body && build.ofPairs("paths", list, [path, next], body);
}

function lowerSubsets(list: Expression, args: readonly Operand[], at: Place, scope: Scope): Expression | undefined {
  const [min, max] = args.map((size) => {
    const value = expect("integer", size, scope);
    if (value === undefined || value.kind === "literal") return value && Number(value.value);
    const suggestion = "Write the widest bounds, then `filter` by `length`.";
    return fail(scope, size.at, "wrong-kind", "The sizes of `subsets` must be written out as numbers.", suggestion);
  });
  if (min === undefined || max === undefined) return undefined;
  if (min >= 0 && min <= max) return build.subsets(list, min, max);
  return fail(
    scope,
    at,
    "invalid-bounds",
    `\`subsets\` needs sizes from 0 up, the smaller first, and these are ${min} and ${max}.`,
  );
}

function lowerPack(list: Expression, args: readonly Operand[], at: Place, scope: Scope): Expression | undefined {
  const item = build.itemType(list.type);
  if (item.kind === "list" && item.of.kind === "card") return byWorth.lower(list, args, at, scope);
  const message = `\`pack\` needs a list of lists of cards, and this is ${describe(list.type)}.`;
  return fail(
    scope,
    at,
    "wrong-kind",
    message,
    `Make the lists with \`subsets\` or \`paths\`, as in \`${byWorth.example}\`.`,
  );
}
