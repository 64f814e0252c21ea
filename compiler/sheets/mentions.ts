// What the rules, layouts and cards of a game say of fields and texts, judged from their words alone.
import { isObject, type Json } from "../parse/value.js";

/** Keys of the game file under which each key is a field, and those whose texts name fields. */
const HOLD_FIELDS = ["metadata", "set", "add", "remove"];
const NAME_FIELDS = ["field", "whenBlanked"];
/** A word after a dot, a quote or a `%`, and all that lies between quotes in brackets or between two `%`. */
const FIELDS = [/(?<=[.%'"])[\p{L}_$][\p{L}\p{N}_$]*/gu, /(?<=[[(] ?['"]|%)[^'"%]+(?=['"%])/g];
const QUOTED = /(?<=['"`])[^'"`]+(?=['"`])/g;

export class Mentions {
  /** By their lower case. */
  readonly #spellings = new Map<string, Set<string>>();
  readonly #texts = new Set<string>();

  /** `key` is the one under which the value lies. */
  note(value: Json | undefined, key = ""): void {
    if (typeof value === "string") {
      if (NAME_FIELDS.includes(key)) return this.#noteField(value);
      for (const pattern of FIELDS) for (const [word] of value.matchAll(pattern)) this.#noteField(word);
      for (const text of [value, ...(value.match(QUOTED) ?? [])]) this.#texts.add(text);
    } else if (Array.isArray(value)) {
      for (const item of value) this.note(item, key);
    } else if (isObject(value) && key !== "translations") {
      for (const inner in value) {
        if (HOLD_FIELDS.includes(key)) this.#noteField(inner);
        this.note(value[inner], inner);
      }
    }
  }

  /** How the game spells this field, if it names it at all. Headings are often capitalised. */
  spellingOf(field: string): string | undefined {
    const used = this.#spellings.get(field.toLowerCase());
    return used?.has(field) ? field : used?.values().next().value;
  }

  hasText(text: string): boolean {
    return this.#texts.has(text);
  }

  #noteField(word: string): void {
    const lower = word.toLowerCase();
    this.#spellings.set(lower, (this.#spellings.get(lower) ?? new Set<string>()).add(word));
  }
}
