// Identifiers for generated code: made from a game's own words, and never the same twice.
import { identifier, type Name } from "./code.js";

const LONGEST = 48;

/** Letters that no identifier here may hold are dropped, so a word in another script gives nothing. */
function wordsOf(text: string): string[] {
  return (
    text
      .normalize("NFD")
      .replace(/\p{M}/gu, "")
      .match(/[A-Za-z\d]+/g) ?? []
  );
}

export function pascalCase(text: string): string {
  return wordsOf(text)
    .map((word) => word.charAt(0).toUpperCase() + word.slice(1))
    .join("")
    .slice(0, LONGEST);
}

export function camelCase(text: string, fallback: string): string {
  const name = pascalCase(text);
  return /^[A-Z]/.test(name) ? name.charAt(0).toLowerCase() + name.slice(1) : fallback + name;
}

export function upperCase(text: string, fallback: string): string {
  const name = wordsOf(text.replace(/(?<=[a-z\d])(?=[A-Z])/g, " "))
    .join("_")
    .toUpperCase()
    .slice(0, LONGEST);
  return /^[A-Z]/.test(name) ? name : name ? `${fallback}_${name}` : fallback;
}

/** Words that no declaration may take: keywords, and the language's globals that a generated name could spell. */
export const JAVASCRIPT_NAMES: readonly string[] =
  `arguments await break case catch class const continue debugger default
  delete do else enum eval export exports extends false finally for function globalThis if implements import in
  instanceof interface let module new null package private protected public require return static super switch this
  throw true try typeof undefined var void while with yield JSON NaN isFinite isNaN parseFloat
  parseInt decodeURI decodeURIComponent encodeURI encodeURIComponent escape unescape structuredClone`.split(/\s+/);

export class Names {
  /** Those that have been taken, in order. */
  readonly given: string[] = [];
  private readonly taken: Set<string>;
  private readonly counts = new Map<string, number>();
  private readonly isBarred: (name: string) => boolean;

  constructor(reserved: Iterable<string> = [], isBarred: (name: string) => boolean = () => false) {
    this.taken = new Set(reserved);
    this.isBarred = isBarred;
  }

  /** The first of these names that is free, or else the last with a number after it. */
  take(...wanted: readonly [string, ...string[]]): Name {
    const isFree = (name: string): boolean => !this.taken.has(name) && !this.isBarred(name);
    const last = wanted.at(-1)!;
    let name = wanted.find(isFree);
    while (name === undefined || !isFree(name)) {
      const count = (this.counts.get(last) ?? 1) + 1;
      this.counts.set(last, count);
      name = `${last}${/\d$/.test(last) ? "x" : ""}${count}`;
    }
    this.taken.add(name);
    this.given.push(name);
    return identifier(name);
  }
}
