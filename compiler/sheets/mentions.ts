// What the rules, layouts and cards of a game say of fields and texts, judged from their words alone.
import { fold } from "../diagnostics/index.js";
import { withoutComments } from "../parse/comments.js";
import { isObject, spelledBoolean, unquoted, type Json } from "../parse/value.js";
import { anyBoolean, spreadsheetBoolean } from "../parse/words.js";
import { HAND } from "../tree/expression.js";

/** Keys of the game file under which each key is a field, and those whose texts name fields. */
const HOLD_FIELDS = ["metadata", "set", "add", "remove"];
const NAME_FIELDS = ["field", "whenBlanked"];
/** A word after a dot, a quote or a `%`, and all that lies between quotes in brackets or between two `%`. */
const FIELDS = [/(?<=[.%'"])[\p{L}_$][\p{L}\p{N}_$]*/gu, /(?<=[[(] ?['"]|%)[^'"%]+(?=['"%])/g];
const ACCESS = String.raw`\s*[\p{L}\p{N}_$.[\]]*(?:\.([\p{L}\p{N}_$]+)|\[['"]([^'"]+)['"]\])\s*`;
const between = (before: RegExp, after: RegExp) => new RegExp(`(?:${before.source})${ACCESS}(?=${after.source})`, "gu");
/** A field where only a boolean can stand. One that is missed stays a text, and its rule gets an error. */
const testPatterns = () => [
  between(/^|[!(?:;]|&&|\|\||=>|(?<![=!<>])=|\breturn\s/, /\?|&&|\|\||[!=]==?\s*(?:true|false)/),
  between(/!|&&|\|\||(?:count|some|every|filter|find)\([^()]*=>/, /$|[),:;]/),
  between(/^|=>/, /$/),
];
const QUOTED = /(?<=['"`])[^'"`]+(?=['"`])/g;

const isText = (value: Json): value is string => typeof value === "string";

interface Field {
  readonly spellings: Set<string>;
  /** Whether the game takes it for a boolean. */
  isTested?: boolean;
  /** The texts that it is given, a list for each sheet or card. */
  readonly values: string[][];
  holdsBooleans?: boolean;
}

export class Mentions {
  /** The lists where a card may lie. */
  readonly zones = new Set([HAND]);
  readonly #fields = new Map<string, Field>();
  readonly #texts = new Set<string>();
  /** They are slow to make, and most games have no spreadsheet. */
  #tests: RegExp[] | undefined;

  /** `key` is the one under which the value lies. */
  note(value: Json | undefined, key = ""): void {
    if (typeof value === "string") {
      if (NAME_FIELDS.includes(key)) return void this.#field(value).spellings.add(value);
      // A `value` is no expression, but a layout's text or what a field is compared with.
      const code = key === "value" ? value : withoutComments(value);
      for (const pattern of FIELDS) for (const [word] of code.matchAll(pattern)) this.#field(word).spellings.add(word);
      this.#tests ??= testPatterns();
      for (const test of this.#tests)
        for (const [, name, quoted = ""] of code.matchAll(test)) this.#field(name ?? quoted).isTested = true;
      for (const text of [value, ...(code.match(QUOTED) ?? [])]) this.#texts.add(text);
    } else if (Array.isArray(value)) {
      for (const item of value) this.note(item, key);
    } else if (isObject(value) && key !== "translations") {
      if (typeof value.field === "string" && typeof unquoted(value.value) === "boolean")
        this.#field(value.field).isTested = true;
      for (const [inner, item] of Object.entries(value)) {
        this.note(key === "defs" && Array.isArray(item) ? item.filter(isText).join("\n") : item, inner);
        if (!HOLD_FIELDS.includes(key)) continue;
        this.#field(inner).spellings.add(inner);
        if (typeof item === "boolean") this.#field(inner).isTested = true;
        else if (typeof item === "string") this.noteValues(inner, [item]);
      }
    }
  }

  noteValues(field: string, texts: readonly string[]): void {
    this.#field(field).values.push(texts.filter((text) => spelledBoolean(text) === undefined));
  }

  /** How the game spells this field, if it names it at all. Headings are often capitalised. */
  spellingOf(field: string): string | undefined {
    const { spellings } = this.#field(field);
    return spellings.has(field) ? field : spellings.values().next().value;
  }

  hasText(text: string): boolean {
    return this.#texts.has(text);
  }

  /**
   * Whether each sheet has one word for true and one for false, such as `WAHR` and `FALSCH`, and the game names none of
   * them as a text. `yes` and `no` may be meant as texts, so they count only if the game tests the field.
   */
  holdsBooleans(name: string): boolean {
    const field = this.#field(name);
    const read = field.isTested ? anyBoolean : spreadsheetBoolean;
    return (field.holdsBooleans ??= field.values.every(
      (words) =>
        words.every((word) => read(word) !== undefined && !this.hasText(word)) &&
        new Set(words.map(fold)).size === new Set(words.map(read)).size,
    ));
  }

  #field(name: string): Field {
    const field = this.#fields.get(name.toLowerCase()) ?? { spellings: new Set(), values: [] };
    this.#fields.set(name.toLowerCase(), field);
    return field;
  }
}
