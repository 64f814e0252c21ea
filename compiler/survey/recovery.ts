// Makes something that the checker can read of an expression that is half typed.
import type * as acorn from "acorn";
import { parse } from "acorn-loose";
import { OPTIONS } from "../lower/expression/parse.js";
import { MAX_LENGTH } from "../lower/limits.js";
import { MISSING } from "../lower/notes.js";

export function guess(text: string): acorn.Program | undefined {
  try {
    return text.length > MAX_LENGTH ? undefined : parse(text, OPTIONS);
  } catch {
    // It is nested too deeply, or has a character that the parser cannot pass over.
    return undefined;
  }
}

const missingAt = (start: number): acorn.Identifier => ({ type: "Identifier", name: MISSING, start, end: start });

const unnamed = (init: acorn.Expression): acorn.VariableDeclarator => ({
  type: "VariableDeclarator",
  start: init.start,
  end: init.end,
  id: missingAt(init.start),
  init,
});

function declaratorsIn(line: acorn.AnyNode): acorn.VariableDeclarator[] {
  if (line.type === "ExpressionStatement") return [unnamed(line.expression)];
  if (line.type === "ReturnStatement") return line.argument ? [unnamed(line.argument)] : [];
  if (line.type !== "VariableDeclaration") return [];
  return line.declarations.map((each) => ({
    ...each,
    id: each.id.type === "Identifier" ? each.id : missingAt(each.start),
    init: each.init ?? missingAt(each.end),
  }));
}

/** Every value but the last becomes a `const`, so that each is read. */
export function mend<Block extends acorn.Program | acorn.BlockStatement>(block: Block): Block {
  const { start, end } = block;
  const declarations = block.body.flatMap(declaratorsIn);
  const last = declarations.at(-1);
  const argument = last && last.id.start === last.id.end ? declarations.pop()?.init : missingAt(end);
  const body = [
    { type: "VariableDeclaration", kind: "const", declarations, start, end },
    { type: "ReturnStatement", argument, start, end },
  ];
  return { ...block, body };
}
