// A text as it is read, and where each of its characters is written. Escapes and decomposed accents part the two.

export interface Written {
  /** In NFC. */
  readonly text: string;
  /** From an offset in `text` to one in what was written. */
  readonly offsetOf: (offset: number) => number;
}

const ESCAPED: Readonly<Record<string, string>> = { b: "\b", f: "\f", n: "\n", r: "\r", t: "\t" };

/** Normalising a longer run of accents takes quadratic time. */
const LETTER = /[^][\p{M}\u1160-\u11ff]{0,255}/gu;
const MAY_CHANGE = /[^\0-\u02ff]/;

/** Most texts are written as they are read. */
export const plain = (text: string): Written => ({ text, offsetOf: same });
const same = (offset: number): number => offset;

function read(written: string, escapes: RegExp, meaning: (escape: string) => string): Written {
  if (written.search(escapes) < 0 && !MAY_CHANGE.test(written)) return plain(written);
  const starts: number[] = [];
  let next = 0;
  const keepUpTo = (end: number): void => {
    while (next < end) starts.push(next++);
  };
  const decoded = written.replace(escapes, (escape: string, start: number) => {
    keepUpTo(start);
    if (meaning(escape) !== "") starts.push(start);
    next += escape.length;
    return meaning(escape);
  });
  keepUpTo(written.length);
  const offsets: number[] = [];
  const text = decoded.replace(LETTER, (letter: string, start: number) => {
    const normal = letter.normalize();
    for (let i = 0; i < normal.length; i++) offsets.push(starts[start + Math.min(i, letter.length - 1)]!);
    return normal;
  });
  return { text, offsetOf: (offset) => offsets[offset] ?? written.length };
}

/** What lies between the quotes of a text in JSON. An escape that JSON lacks stands for its last character. */
export const inJson = (written: string): Written =>
  read(written, /\\(?:u[\da-fA-F]{4}|[^])/g, (escape) =>
    escape.length > 2 ? String.fromCharCode(parseInt(escape.slice(2), 16)) : (ESCAPED[escape[1]!] ?? escape[1]!),
  );

/** A cell of a spreadsheet that is saved as text, without the quotes round it. */
export const inCell = (written: string, isQuoted: boolean): Written =>
  read(written, isQuoted ? /""|\r\n?| \n|[\u200b\ufeff]/g : /[\u200b\ufeff]/g, (escape) =>
    escape === '""' ? '"' : /[\r\n]/.test(escape) ? "\n" : "",
  );
