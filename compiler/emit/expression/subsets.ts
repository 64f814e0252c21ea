// Subsets, in dictionary order: a loop for each size, or one loop that goes forward and back.
import type { Variable, Walk } from "../../tree/expression.js";
import { call, type Code, code, list } from "../code.js";
import { typeCode } from "../output.js";
import { rt } from "../runtime.js";
import { type Scope, type Sink } from "../scope.js";
import { worker } from "./searches.js";
import { block, guarded, withItem } from "./statements.js";
import { type Filled, Frames, type Names, namesAroundStep, namesFor, Reached, stepping, valuesOf } from "./walks.js";

export function eachSubset(scope: Scope, walk: Walk, filled: Filled, sink: Sink): Code[] {
  const { min, max, price } = walk;
  return [
    ...filled.statements,
    ...(price > 0 ? [code`${call(rt.payForSubsets, filled.size, min, max, price)};`] : []),
    ...(walk.isNested ? nested : forwardAndBack)(scope, walk, filled, sink),
  ];
}

function nested(scope: Scope, walk: Walk, { items, size }: Filled, sink: Sink): Code[] {
  const { min, max, carried } = walk;
  const withLength = (names: Names, length: number): Names =>
    new Map([...names, [walk.length, code`(${length} as number)`]]);
  const reached = (names: Names, taken: readonly Code[]): Reached =>
    new Reached(scope, walk, names, listOf(taken.map((i) => code`${items}[${i}]!`)));
  const listOf = (some: readonly Code[]): Code =>
    some.length > 0 ? list(some) : code`([] as ${typeCode(walk.variable.type)})`;

  function extending(before: Names, taken: readonly Code[]): Code[] {
    const length = taken.length + 1;
    if (length > max) return [];
    const [i, names] = [scope.local("i"), namesFor(scope, carried)];
    const [after, all] = [withLength(names, length), [...taken, i]];
    const [from, end] = [
      taken.length > 0 ? code`${taken.at(-1)!} + 1` : code`0`,
      length < min ? code`${size} - ${min - length}` : size,
    ];
    const rest = reached(after, all).where(length < max ? [walk.grows] : [], () => [
      ...(length >= min ? reached(after, all).give(sink) : []),
      ...extending(after, all),
    ]);
    const steps = () => stepping(scope, walk, before, after, rest);
    return block(
      code`for (let ${i} = ${from}; ${i} < ${end}; ${i}++)`,
      withItem(scope, walk.other, code`${items}[${i}]!`, steps),
    );
  }

  const starts = new Map(
    carried.map((one, i) => [one, code`(${scope.value(walk.starts[i]!)} as ${typeCode(one.type)})`]),
  );
  const start = withLength(starts, 0);
  return [...(min === 0 ? block(code``, reached(start, []).give(sink)) : []), ...extending(start, [])];
}

function forwardAndBack(scope: Scope, walk: Walk, { items, size }: Filled, sink: Sink): Code[] {
  const { min, max, carried } = walk;
  const walker = worker(scope, rt.Walker, walk, typeCode(walk.other.type));
  const next = scope.local("next");
  const [before, after] = namesAroundStep(scope, walk);
  const [length, longer] = [before.get(walk.length)!, after.get(walk.length)!];
  const reached = (names: Names) =>
    new Reached(scope, walk, names, code`${walker}.itemsOf(${items}, ${names.get(walk.length)!})`);
  const frames = new Frames(code`${walker}.saved`, carried);
  const [held, frame] = [valuesOf(before, carried), frames.at(length)];
  const assign = (start: Code, valueOf: (one: Variable, i: number) => Code): Code[] =>
    carried.map((one, i) => code`${start}${held[i]!} = ${valueOf(one, i)} as ${typeCode(one.type)};`);
  const forward = [
    ...frames.store(frame, held),
    ...assign(code``, (one) => after.get(one)!),
    code`${length} = ${longer};`,
  ];
  const rest = reached(after).where([walk.grows], () => [
    ...guarded(min > 1 ? [code`${longer} >= ${min}`] : [], reached(after).give(sink)),
    ...guarded([code`${longer} < ${max}`], forward),
  ]);
  const adding = withItem(scope, walk.other, code`${items}[${next}]!`, () => [
    code`${walker}.taken[${length}] = ${next}++;`,
    code`const ${longer}: number = ${length} + 1;`,
    ...stepping(scope, walk, before, after, rest),
  ]);
  const back = [
    code`if (${length}-- === 0) break;`,
    ...assign(code``, (_, i) => frames.slot(frame, i)),
    code`${next} = ${walker}.taken[${length}]! + 1;`,
  ];
  const needed = min > 1 ? code`${next} + Math.max(${min - 1} - ${length}, 0)` : next;
  return [
    code`let ${length} = 0 as number;`,
    ...assign(code`let `, (_, i) => scope.value(walk.starts[i]!)),
    ...(min === 0 ? block(code``, reached(before).give(sink)) : []),
    ...block(code`for (let ${next} = ${max > 0 ? 0 : size}; ; )`, [
      ...block(code`if (${needed} >= ${size})`, back),
      ...block(code`else`, adding),
    ]),
  ];
}
