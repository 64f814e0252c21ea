// A def may be written as a list of lines. It is read as one text, and its mistakes are then put back in their lines.
import type { Problem } from "../diagnostics/index.js";
import type { GameFile } from "../schema/index.js";
import type { Written } from "../tree/expression.js";

export const textsOfDefs = ({ defs = {} }: GameFile): Map<string, string> =>
  new Map(Object.entries(defs).map(([name, lines]) => [name, [lines].flat().join("\n")]));

/** What goes on over several lines is shown in the first. */
export function inLine<Some extends Written>(pointer: Some, { defs }: GameFile): Some {
  const { path, span } = pointer;
  const lines = path.length === 2 && path[0] === "defs" ? defs?.[path[1]!] : undefined;
  if (!Array.isArray(lines) || span === undefined) return pointer;
  let [index, offset] = [0, 0];
  while (index < lines.length - 1 && offset + lines[index]!.length < span.start) offset += lines[index++]!.length + 1;
  const end = Math.min(span.end - offset, lines[index]!.length);
  return { ...pointer, path: [...path, index], span: { start: span.start - offset, end } };
}

export const inItsLine = (problem: Problem, file: GameFile): Problem => ({
  ...inLine(problem, file),
  related: problem.related?.map((other) => inLine(other, file)),
});
