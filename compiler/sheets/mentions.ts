// What the rules, layouts and cards of a game say of fields and texts, judged from their words alone.
import { fold } from "../diagnostics/index.js";
import { isObject, spelledBoolean, type Json } from "../parse/value.js";
import { anyBoolean, spreadsheetBoolean } from "../parse/words.js";

/** Keys of the game file under which each key is a field, and those whose texts name fields. */
const HOLD_FIELDS = ["metadata", "set", "add", "remove"];
const NAME_FIELDS = ["field", "whenBlanked"];
/** A word after a dot or a quote, and all that lies between quotes in brackets. */
const READ = [/(?<=[.'"])[\p{L}_$][\p{L}\p{N}_$]*/gu, /(?<=[[(] ?['"])[^'"%]+(?=['"])/g];
/** As a layout shows a field. */
const SHOWN = /(?<=%)[^'"%]+(?=%)/g;
const QUOTED = /(?<=['"`])[^'"`]+(?=['"`])/g;

interface Field {
  readonly spellings: Set<string>;
  /** By more than a layout's text. */
  isRead: boolean;
  /** The texts that it is given, a list for each sheet or card. */
  readonly values: string[][];
  holdsBooleans?: boolean;
}

export class Mentions {
  readonly #fields = new Map<string, Field>();
  readonly #texts = new Set<string>();

  /** `key` is the one under which the value lies. */
  note(value: Json | undefined, key = ""): void {
    if (typeof value === "string") {
      if (NAME_FIELDS.includes(key)) return this.#noteField(value);
      for (const word of READ.flatMap((pattern) => value.match(pattern) ?? [])) this.#noteField(word);
      for (const word of value.match(SHOWN) ?? []) this.#field(word).spellings.add(word);
      for (const text of [value, ...(value.match(QUOTED) ?? [])]) this.#texts.add(text);
    } else if (Array.isArray(value)) {
      for (const item of value) this.note(item, key);
    } else if (isObject(value) && key !== "translations") {
      for (const [inner, item] of Object.entries(value)) {
        if (HOLD_FIELDS.includes(key)) this.#noteField(inner);
        if (HOLD_FIELDS.includes(key) && typeof item === "string") this.noteValues(inner, [item]);
        this.note(item, inner);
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
   * them as a text. `yes` and `no` may be prose for apps, so they count only if the game reads the field.
   */
  holdsBooleans(name: string): boolean {
    const field = this.#field(name);
    const read = field.isRead ? anyBoolean : spreadsheetBoolean;
    return (field.holdsBooleans ??= field.values.every(
      (words) =>
        words.every((word) => read(word) !== undefined && !this.hasText(word)) &&
        new Set(words.map(fold)).size === new Set(words.map(read)).size,
    ));
  }

  #noteField(word: string): void {
    const field = this.#field(word);
    field.spellings.add(word);
    field.isRead = true;
  }

  #field(name: string): Field {
    const field = this.#fields.get(name.toLowerCase()) ?? { spellings: new Set(), isRead: false, values: [] };
    this.#fields.set(name.toLowerCase(), field);
    return field;
  }
}
