// Paths, in dictionary order, as one loop. `Paths`, in the runtime, says what its stack and rows hold.
import { reads } from "../../facts/reads.js";
import { isLiteral } from "../../tree/build.js";
import type { Walk } from "../../tree/expression.js";
import { call, type Code, code, join } from "../code.js";
import { typeCode } from "../output.js";
import { rt } from "../runtime.js";
import type { Scope, Sink } from "../scope.js";
import { arrowOf, worker } from "./searches.js";
import { block, guarded, withItem } from "./statements.js";
import { type Filled, Frames, type Names, namesAroundStep, Reached, stepping, valuesOf } from "./walks.js";

/** Paths are counted this many at a time. */
const BATCH = 256;

/** The calls that fill in the rows, one for each item of a path that its row depends on. */
function findingRows(scope: Scope, walk: Walk, items: Code, paths: Code): Code[] {
  const { isNear, seesTwo, follows, admits, variable, last, other } = walk;
  if (!isNear && !seesTwo && isLiteral(follows, true)) return [];
  const test = isNear && isLiteral(follows, true) ? [] : [arrowOf(scope, [last, other], follows)];
  const keys = walk.equals.map((key, i) => arrowOf(scope, [i === 0 ? last : other], key));
  return [
    keys.length > 0
      ? code`${call(rt.findByKey, paths, items, ...test, ...keys)};`
      : code`${paths}.${isNear ? code`findNeighbours` : code`findPairs`}(${join([items, ...test], ", ")});`,
    ...(seesTwo
      ? [code`${paths}.findTurns(${items}, ${arrowOf(scope, [variable, other], admits)}, ${walk.priceOfTry});`]
      : []),
  ];
}

const LOCALS = [
  "top",
  "bits",
  "place",
  "unused",
  "walked",
  "stack",
  "rows",
  "rest",
  "previous",
  "saved",
  "index",
] as const;

export function eachPath(scope: Scope, walk: Walk, { statements, items, size }: Filled, sink: Sink): Code[] {
  const { admits, carried, price, priceOfTry } = walk;
  const paths = worker(scope, rt.Paths, walk, typeCode(walk.other.type));
  const { top, bits, place, unused, walked, stack, rows, rest, previous, saved, index } = scope.locals(...LOCALS);
  const [before, after] = namesAroundStep(scope, walk);
  const [length, longer] = [before.get(walk.length)!, after.get(walk.length)!];
  const reached = (names: Names) =>
    new Reached(scope, walk, names, code`${paths}.itemsOf(${items}, ${names.get(walk.length)!})`);
  const frames = new Frames(saved, carried);
  const finding = findingRows(scope, walk, items, paths);
  const rowOfTurn = code`1 + ${size} * (1 + ${previous}) + ${index}`;
  const row = [code`0`, code`1 + ${index}`, rowOfTurn][finding.length]!;
  const ifSeesTwo = (statement: Code): Code[] => (walk.seesTwo ? [statement] : []);
  const asked = [walk.grows, walk.keeps, walk.body, ...(walk.seesTwo ? [] : [admits])];
  const needsItems = asked.some((part) => reads(part, walk.variable));

  const refusing = (): Code[] => [code`${rt.spend}(${priceOfTry});`, code`if (!${scope.test(admits)}) continue;`];
  const growing = reached(after).where([walk.grows], () => [
    ...reached(after).give(sink),
    ...frames.store(frames.at(longer), valuesOf(after, carried)),
    code`if (${size} > 32) ${top} = ${paths}.pushRow(${top}, ${longer}, ${index}, ${row});`,
    ...block(code`else`, [
      code`const ${rest} = (${stack}[${top} + 2] = ${unused} & ~(1 << ${index}));`,
      code`${stack}[${top} + 1] = ${longer} << 15;`,
      ...ifSeesTwo(code`${stack}[${top} + 3] = ${index};`),
      code`${top} += 4 * +((${stack}[${top}] = ${rows}[${row}]! & ${rest}) !== 0);`,
    ]),
  ]);
  const adding = withItem(scope, walk.other, code`${items}[${index}]!`, () => [
    ...(walk.seesTwo || isLiteral(admits, true)
      ? []
      : guarded([code`${length} > 0`], reached(before).where([], refusing, admits))),
    ...(needsItems ? [code`${paths}.taken[${length}] = ${index};`] : []),
    code`if (++${walked} === ${BATCH}) ${walked} = ${paths}.count(${walked}, ${price});`,
    ...stepping(scope, walk, before, after, growing),
  ]);
  // `explain` may walk the same paths several times, so there each walk counts for itself.
  if (!scope.setting.isBrief) scope.pathCounts.add(paths);
  const starts = walk.starts.map((start) => scope.value(start));
  return [
    ...statements,
    ...(scope.setting.isBrief ? [code`${paths}.walked = 0;`] : []),
    code`let ${top} = ${paths}.start(${size}, ${finding.length}), ${walked} = 0;`,
    ...finding,
    code`const ${stack} = ${paths}.stack, ${rows} = ${paths}.rows;`,
    ...(carried.length > 0 ? [code`const ${saved} = ${paths}.saved;`] : []),
    ...frames.store(code`0`, starts),
    // Whether a path goes on cannot be predicted, so each turn takes from the stack and adds to it with no branch.
    ...block(code`while ((${top} -= 4) >= 0)`, [
      code`const ${bits} = ${stack}[${top}]!, ${place} = ${stack}[${top} + 1]!, ${unused} = ${stack}[${top} + 2]!;`,
      code`const ${length}: number = ${place} >> 15, ${longer}: number = ${length} + 1;`,
      code`const ${index}: number = (${place} & 32767) + ${rt.lowestBit}(${bits});`,
      ...ifSeesTwo(code`const ${previous} = ${stack}[${top} + 3]!;`),
      code`${top} += 4 * +((${stack}[${top}] = ${bits} & (${bits} - 1)) !== 0);`,
      ...frames.loading(frames.at(length), before, adding),
    ]),
    code`${paths}.count(${walked}, ${price});`,
  ];
}
