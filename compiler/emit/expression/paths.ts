// Paths, in dictionary order, as one loop. `Paths`, in the runtime, says what its stack and rows hold.
import { isLiteral } from "../../tree/build.js";
import { type Code, code, join } from "../code.js";
import { typeCode } from "../output.js";
import { rt } from "../runtime.js";
import type { Scope, Sink } from "../scope.js";
import { arrowOf, worker } from "./searches.js";
import { block, guarded, withItem } from "./statements.js";
import { carriedIn, type Filled, type Names, namesFor, Reached, stepping, type Walk } from "./walks.js";

/** Paths are counted this many at a time. */
const BATCH = 256;

/** The calls that fill in the rows, one for each item of a path that its row depends on. */
function findingRows(scope: Scope, walk: Walk, items: Code, paths: Code): Code[] {
  const { isNear, seesTwo, follows, admits, variable, last, other } = walk;
  if (!isNear && !seesTwo && isLiteral(follows, true)) return [];
  const test = isNear && isLiteral(follows, true) ? [] : [arrowOf(scope, [last, other], follows)];
  return [
    code`${paths}.${isNear ? code`findNeighbours` : code`findPairs`}(${join([items, ...test], ", ")});`,
    ...(seesTwo
      ? [code`${paths}.findTurns(${items}, ${arrowOf(scope, [variable, other], admits)}, ${walk.priceOfTry});`]
      : []),
  ];
}

export function eachPath(scope: Scope, walk: Walk, { statements, items, size }: Filled, sink: Sink): Code[] {
  const { admits, price, priceOfTry } = walk;
  const paths = worker(scope, rt.Paths, walk, typeCode(walk.other.type));
  const { top, bits, place, unused, walked, stack, rows, taken, index } = scope.locals(
    "top",
    "bits",
    "place",
    "unused",
    "walked",
    "stack",
    "rows",
    "taken",
    "index",
  );
  const [before, after] = ["", "new "].map((prefix) => namesFor(scope, [...walk.carried, walk.length], prefix)) as [
    Names,
    Names,
  ];
  const [length, longer] = [before.get(walk.length)!, after.get(walk.length)!];
  const reached = (names: Names) =>
    new Reached(scope, walk, names, code`${paths}.itemsOf(${items}, ${names.get(walk.length)!})`);
  const { start, save, restore, become } = carriedIn(scope, walk, before, code`${paths}.saved`);
  const finding = findingRows(scope, walk, items, paths);
  const row = [code`0`, code`1 + ${index}`, code`1 + ${size} * (1 + ${taken}[Math.max(${length} - 1, 0)]!) + ${index}`][
    finding.length
  ]!;

  const refusing = (): Code[] => [code`${rt.spend}(${priceOfTry});`, code`if (!${scope.test(admits)}) continue;`];
  const growing = reached(after).where([walk.grows], () => [
    ...reached(after).give(sink),
    ...become(after),
    ...save(longer),
    code`${unused} &= ~(1 << ${index});`,
    code`${place} = ${longer} << 15;`,
    code`if (${size} > 32) ${top} = ${paths}.pushRow(${top}, ${longer}, ${row});`,
    code`else ${bits} = ${rows}[${row}]! & ${unused};`,
  ]);
  const adding = withItem(scope, walk.other, code`${items}[${index}]!`, () => [
    ...(walk.seesTwo || isLiteral(admits, true)
      ? []
      : guarded([code`${length} > 0`], reached(before).where([], refusing, admits))),
    code`${stack}[${top}] = ${bits}; ${stack}[${top} + 1] = ${place}; ${stack}[${top} + 2] = ${unused};`,
    code`${top} += 3 * +(${bits} !== 0);`,
    code`${bits} = 0;`,
    code`${taken}[${length}] = ${index};`,
    code`if (++${walked} === ${BATCH}) ${walked} = ${paths}.count(${walked}, ${price});`,
    ...stepping(scope, walk, before, after, growing),
  ]);
  const back = [
    code`if ((${top} -= 3) < 0) break;`,
    code`${bits} = ${stack}[${top}]!; ${place} = ${stack}[${top} + 1]!; ${unused} = ${stack}[${top} + 2]!;`,
    ...restore(code`(${place} >> 15)`),
  ];
  // `explain` may walk the same paths several times, so there each walk counts for itself.
  if (!scope.setting.isBrief) scope.pathCounts.add(paths);
  return [
    ...statements,
    ...(scope.setting.isBrief ? [code`${paths}.walked = 0;`] : []),
    code`let ${top} = ${paths}.start(${size}, ${finding.length}), ${walked} = 0;`,
    ...finding,
    code`const ${stack} = ${paths}.stack, ${rows} = ${paths}.rows, ${taken} = ${paths}.taken;`,
    ...start,
    ...save(code`0`),
    ...block(code`for (let ${bits} = 0, ${place} = 0, ${unused} = 0; ; )`, [
      ...block(code`if (${bits} === 0)`, back),
      code`const ${length}: number = ${place} >> 15, ${longer}: number = ${length} + 1;`,
      code`const ${index}: number = (${place} & 32767) + ${rt.lowestBit}(${bits});`,
      code`${bits} &= ${bits} - 1;`,
      ...adding,
    ]),
    code`${paths}.count(${walked}, ${price});`,
  ];
}
