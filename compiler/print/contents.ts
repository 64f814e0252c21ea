// A file that holds several parts opens with the line on which each starts.
import { commentText } from "../emit/code.js";

export const MARK = "// === ";

export const partHeading = (title: string): string => MARK + commentText(title);

/** For a finished text, as any later step would move the lines. The list ends the opening comment. */
export function withContents(text: string): string {
  const lines = text.split("\n");
  const starts = lines.flatMap((line, i) => (line.startsWith(MARK) ? [{ i, title: line.slice(MARK.length) }] : []));
  const rows = starts.map(({ i, title }) => `// Line ${`${i + 1 + starts.length}:`.padEnd(6)} ${title}`);
  const opening = lines.findIndex((line) => !line.startsWith("// "));
  return [...lines.slice(0, opening), ...rows, ...lines.slice(opening)].join("\n");
}
