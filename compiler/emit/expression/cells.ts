// The cards at some offsets from a cell.
import type { Offset } from "../../tree/expression.js";
import { grouped } from "../../tree/group.js";
import { call, type Code, code, join } from "../code.js";
import { rt } from "../runtime.js";
import { type Scope, uses } from "../scope.js";
import { block } from "./statements.js";

const moved = (from: Code, by: number): Code =>
  by === 0 ? from : by < 0 ? code`${from} - ${-by}` : code`${from} + ${by}`;

/** A loop over the index of each such card, in order, in the list that `all` was filled from. */
export function eachOnCells(
  scope: Scope,
  all: Code,
  origin: readonly [x: Code, y: Code],
  offsets: readonly Offset[],
  take: (index: Code) => Code[],
): Code[] {
  const { x, y, cells, rest, index } = scope.locals("x", "y", "cells", "rest", "index");
  const anyOf = (lines: readonly Code[]): Code => (lines.length > 1 ? code`(${join(lines, " | ")})` : lines[0]!);
  // Rows that want the same columns are taken together.
  const rows = [...grouped(offsets.map(([dx, dy]) => [dy, dx]))];
  const parts = [...grouped(rows.map(([dy, across]) => [String(across), { dy, across }])).values()].map((alike) => {
    const columns = anyOf(alike[0].across.map((dx) => code`${cells}.column(${moved(x, dx)})`));
    return code`(${columns} & ${anyOf(alike.map(({ dy }) => code`${cells}.row(${moved(y, dy)})`))})`;
  });
  const taking = take(index);
  const inWord = block(code`for (let ${rest} = ${join(parts, " | ")}; ${rest} !== 0; ${rest} &= ${rest} - 1)`, [
    ...(uses(taking, index) ? [code`const ${index} = ${cells}.first + ${call(rt.lowestBit, rest)};`] : []),
    ...taking,
  ]);
  return [
    code`const ${x} = ${origin[0]}, ${y} = ${origin[1]};`,
    ...block(code`for (let ${cells}: ${rt.Cells} | undefined = ${all}; ${cells}; ${cells} = ${cells}.next)`, inWord),
  ];
}
