// Adds a worked example to the text of a list of them, and leaves the rest as it was typed.
import { parseTree, type ParseError } from "jsonc-parser";
import { Refusal } from "./files.js";

const WIDTH = 100;

function onOneLine(value: unknown): string {
  return JSON.stringify(value, null, 1)
    .replace(/(?<=\[)\n *|\n *(?=\])/g, "")
    .replace(/\n */g, " ");
}

/** As a person would type it: on one line if it fits. */
function laidOut(value: unknown, indent: string): string {
  const line = onOneLine(value);
  if (typeof value !== "object" || value === null || indent.length + line.length <= WIDTH) return line;
  const isList = Array.isArray(value);
  const inner = `${indent}  `;
  const items = Object.entries(value).map(
    ([key, item]) => `${inner}${isList ? "" : `${JSON.stringify(key)}: `}${laidOut(item, inner)}`,
  );
  return `${isList ? "[" : "{"}\n${items.join(",\n")}\n${indent}${isList ? "]" : "}"}`;
}

export function withExample(text: string, example: object): string {
  if (text.trim() === "") return withExample("[]\n", example);
  const errors: ParseError[] = [];
  const list = parseTree(text, errors, { allowTrailingComma: true });
  if (list?.type !== "array" || errors.length > 0)
    throw new Refusal("The examples must be a list without mistakes before another can be added.");
  const last = list.children?.at(-1);
  const [end, close] = [last ? last.offset + last.length : list.offset + 1, list.offset + list.length - 1];
  // A comment after the last example stays on its line.
  const between = text.slice(end, close).trimEnd();
  const hasComma = between.replace(/\/\/.*|\/\*[^]*?\*\//g, "").includes(",");
  const added = laidOut(JSON.parse(JSON.stringify(example)), "  ");
  return `${text.slice(0, end)}${last && !hasComma ? "," : ""}${between}\n  ${added}\n${text.slice(close)}`;
}
