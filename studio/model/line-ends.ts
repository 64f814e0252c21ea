// Puts back the line ends that the editor does not keep. A file may mix them: Excel ends a row with CRLF, and a line
// inside a cell with LF.

const LINE_END = /\r\n?|\n/g;

export const withLineFeeds = (text: string): string => text.replace(LINE_END, "\n");

/** Each line of `text` ends as it did in `original`. An edited one takes the end of one that has gone. */
export function withLineEndsOf(original: string, text: string): string {
  const ends: readonly string[] = original.match(LINE_END) ?? [];
  const usual = ends[0] ?? "\n";
  if (ends.every((end) => end === usual)) return text.replaceAll("\n", usual);

  const [old, lines] = [original.split(LINE_END), text.split("\n")];
  const most = Math.min(old.length, lines.length);
  let [head, tail] = [0, 0];
  while (head < most && old[head] === lines[head]) head++;
  while (tail < most - head && old.at(-1 - tail) === lines.at(-1 - tail)) tail++;

  // Between the first change and the last, a line is known by its text. Each list has its first item last.
  const places = new Map<string, number[]>();
  for (let i = old.length - tail - 1; i >= head; i--) {
    if (!places.has(old[i]!)) places.set(old[i]!, []);
    places.get(old[i]!)!.push(i);
  }
  const found = lines.map((line, i) =>
    i < head ? i : i >= lines.length - tail ? i + old.length - lines.length : places.get(line)?.pop(),
  );
  const gone = [...places.values()].flat().sort((a, b) => b - a);
  return lines
    .map((line, i) => (i === lines.length - 1 ? line : line + (ends[found[i] ?? gone.pop() ?? 0] ?? usual)))
    .join("");
}
