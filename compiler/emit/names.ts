// Identifiers for generated code: made from a game's own words, and never the same twice.
import * as runtime from "../../runtime/index.js";
import { type Code, identifier } from "./code.js";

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
  const name = wordsOf(text).join("_").toUpperCase().slice(0, LONGEST);
  return /^[A-Z]/.test(name) ? name : name ? `${fallback}_${name}` : fallback;
}

export const RUNTIME_VALUES: readonly string[] = Object.keys(runtime);

export class Names {
  private readonly taken: Set<string>;
  private readonly counts = new Map<string, number>();

  constructor(reserved: Iterable<string> = []) {
    this.taken = new Set(reserved);
  }

  reserve(name: string): void {
    this.taken.add(name);
  }

  /** The name itself if it is free, and otherwise with a number after it. */
  take(wanted: string): Code {
    let name = wanted;
    while (this.taken.has(name)) {
      const count = (this.counts.get(wanted) ?? 1) + 1;
      this.counts.set(wanted, count);
      name = `${wanted}${/^[A-Z\d_]+$|\d$/.test(wanted) ? "_" : ""}${count}`;
    }
    this.taken.add(name);
    return identifier(name);
  }
}
