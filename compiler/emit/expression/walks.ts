// What the loops of all walks have in common, and groups that are only folded.
import { reads } from "../../facts/reads.js";
import { isLiteral } from "../../tree/build.js";
import type { Expression, Variable, Walk } from "../../tree/expression.js";
import { conjunctsOf, isVariable } from "../../tree/patterns.js";
import { type Code, code } from "../code.js";
import { GAME_CARD, typeCode } from "../output.js";
import { rt } from "../runtime.js";
import { type Scope, type Sink, uses } from "../scope.js";
import { openAreas, worker } from "./searches.js";
import { block, guarded, offer, unlessAbsent, withItem } from "./statements.js";

export type Names = ReadonlyMap<Variable, Code>;

/** A list in an array: the first `size` of `items`. */
export interface Filled {
  readonly statements: readonly Code[];
  readonly items: Code;
  readonly size: Code;
}

export const namesFor = (scope: Scope, variables: readonly Variable[], isNext = false): Names =>
  new Map(variables.map((one) => [one, scope.localFor(one, isNext)]));

/** The names of the length and of what is carried, before an item is added and after. */
export const namesAroundStep = (scope: Scope, { carried, length }: Walk): [Names, Names] => [
  namesFor(scope, [...carried, length]),
  namesFor(scope, [...carried, length], true),
];

export const valuesOf = (names: Names, variables: readonly Variable[]): Code[] =>
  variables.map((one) => names.get(one)!);

/** An array with a frame for each length, or for each group, which holds what is carried there. */
export class Frames {
  private readonly saved: Code;
  private readonly carried: readonly Variable[];

  constructor(saved: Code, carried: readonly Variable[]) {
    this.saved = saved;
    this.carried = carried;
  }

  /** Where the frame with this index starts. */
  at(index: Code): Code {
    return this.carried.length > 1 ? code`${index} * ${this.carried.length}` : index;
  }

  slot(frame: Code, i: number): Code {
    return code`${this.saved}[${frame.text === "0" ? i : i > 0 ? code`${frame} + ${i}` : frame}]`;
  }

  store(frame: Code, values: readonly Code[]): Code[] {
    return values.map((value, i) => code`${this.slot(frame, i)} = ${value};`);
  }

  /** Declares those of the names that the statements use. */
  loading(frame: Code, names: Names, statements: readonly Code[]): Code[] {
    const needed = this.carried.flatMap((one, i) => {
      const name = names.get(one)!;
      return uses(statements, name) ? code`const ${name} = ${this.slot(frame, i)} as ${typeCode(one.type)};` : [];
    });
    return [...needed, ...statements];
  }
}

/** One subset or path, while the code that asks about it is written. Its list is made only where that needs it. */
export class Reached {
  private readonly scope: Scope;
  private readonly walk: Walk;
  private readonly names: Names;
  private readonly list: Code;

  constructor(scope: Scope, walk: Walk, names: Names, list: Code) {
    this.scope = scope;
    this.walk = walk;
    this.names = names;
    this.list = list;
  }

  /** The statements of `then`, for where all the tests hold. `last` is what those statements work out. */
  where(tests: readonly Expression[], then: () => Code[], last?: Expression): Code[] {
    const { scope, walk } = this;
    const all = tests.flatMap(conjunctsOf).filter((test) => !isLiteral(test, true));
    const first = [...all, ...(last ? [last] : [])].findIndex((part) => reads(part, walk.variable));
    const asking = (some: readonly Expression[], rest: () => Code[]): Code[] =>
      guarded(
        some.map((test) => scope.test(test)),
        rest(),
      );
    return scope.bindingAll(this.names, () =>
      first < 0
        ? asking(all, then)
        : asking(all.slice(0, first), () =>
            withItem(scope, walk.variable, this.list, () => asking(all.slice(first), then)),
          ),
    );
  }

  /** Hands its value to the sink, if it is kept. */
  give(sink: Sink): Code[] {
    const { scope, walk } = this;
    const give = (): Code[] =>
      isVariable(walk.body, walk.variable) ? sink.take(scope.value(walk.body), []) : offer(scope, walk.body, [], sink);
    return this.where([walk.keeps], give, walk.body);
  }
}

/** Declares what is carried once an item has been added, as far as the statements that follow use it. */
export function stepping(
  scope: Scope,
  { carried, steps }: Walk,
  before: Names,
  after: Names,
  rest: readonly Code[],
): Code[] {
  const declare = (one: Variable, i: number): Code[] =>
    uses(rest, after.get(one)!)
      ? [code`const ${after.get(one)!}: ${typeCode(one.type)} = ${scope.value(steps[i]!)};`]
      : [];
  return [...scope.bindingAll(before, () => carried.flatMap(declare)), ...rest];
}

export function eachFoldedGroup(scope: Scope, walk: Walk, sink: Sink): Code[] {
  const { list, other, carried, starts, steps } = walk;
  const keys = worker(scope, rt.GroupKeys, walk);
  const [saved, key, frame, at] = [scope.local("saved"), scope.local("key"), scope.local("frame"), scope.local("at")];
  const names = namesFor(scope, carried);
  const frames = new Frames(saved, carried);
  const end = frames.at(code`${keys}.size`);
  const store = (where: Code, values: readonly Expression[]): Code[] =>
    frames.store(
      where,
      values.map((value) => scope.value(value)),
    );
  const loading = (statements: readonly Code[]): Code[] => frames.loading(at, names, statements);
  const adding = (): Code[] => [
    code`const ${key} = ${scope.value(walk.key!)};`,
    ...guarded(unlessAbsent(scope, walk.key!, key), [
      // A new group is made ready each time, as that is quicker than asking whether one is needed.
      code`const ${frame} = ${end};`,
      ...store(frame, starts),
      code`const ${at} = ${frames.at(code`${keys}.indexOf(${key})`)};`,
      ...loading(scope.bindingAll(names, () => store(at, steps))),
    ]),
  ];
  const take: Sink["take"] = (item, tests) => guarded(tests, withItem(scope, other, item, adding));
  return [
    code`const ${saved} = ${keys}.saved;`,
    code`${keys}.size = 0;`,
    ...scope.each(list, { take, variable: other, heavy: true }),
    ...block(
      code`for (let ${at} = 0; ${at} < ${end}; ${at} += ${carried.length})`,
      loading(new Reached(scope, walk, names, code`[]`).give(sink)),
    ),
  ];
}

export function eachFoldedArea(scope: Scope, walk: Walk, sink: Sink): Code[] {
  const { list, other, carried, starts } = walk;
  const areas = worker(scope, rt.Areas, walk, GAME_CARD, false);
  const opening = openAreas(scope, areas, list);
  const [i, card] = [scope.local("i"), scope.localFor(other)];
  const [before, after] = [namesFor(scope, carried), namesFor(scope, carried, true)];
  const keeping = carried.map((one) => code`${before.get(one)!} = ${after.get(one)!};`);
  const adding = scope.bindingAll(new Map([[other, card]]), () => stepping(scope, walk, before, after, keeping));
  return [
    ...opening,
    ...block(code`while (${areas}.begin())`, [
      ...carried.map((one, n) => code`let ${before.get(one)!}: ${typeCode(one.type)} = ${scope.value(starts[n]!)};`),
      ...block(code`for (let ${i} = 0; ${i} < ${areas}.length; ${i}++)`, [
        code`${uses(adding, card) ? code`const ${card} = ` : code``}${areas}.spreadFrom(${i});`,
        ...adding,
      ]),
      ...new Reached(scope, walk, before, code`[]`).give(sink),
    ]),
  ];
}
