// The one door through which text from a game file reaches the output. Code is its own type, so that a plain
// string is quoted unless it is marked as code.
import { spelledOut } from "../diagnostics/text.js";

export class Code {
  readonly text: string;
  /** The pieces of code that it was made of. */
  readonly pieces: readonly Code[];

  constructor(text: string, parts: readonly Part[] = []) {
    this.text = text;
    this.pieces = parts.filter((part) => part instanceof Code);
  }

  /** The names that some code uses. Imports, and which declarations are kept, follow from them. */
  static namesIn(roots: readonly (Code | undefined)[]): Set<string> {
    const names = new Set<string>();
    const seen = new Set(roots);
    for (const piece of seen) {
      if (piece instanceof Name) names.add(piece.text);
      for (const inner of piece?.pieces ?? []) seen.add(inner);
    }
    return names;
  }
}

/** Something that is declared: in the runtime, in a generated file or in a function. */
export class Name extends Code {}

export type Part = Code | string | number | boolean | null;

/** Characters that end a line, steer a terminal or reorder text. */
const UNSAFE = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;

const escapeUnsafe = (text: string): string => text.replace(UNSAFE, spelledOut);

function textOf(part: Part): string {
  if (part instanceof Code) return part.text;
  // `<` is escaped before a slash so that the output can be inlined in a script element.
  return typeof part === "string" ? escapeUnsafe(JSON.stringify(part)).replaceAll("</", "\\u003c/") : String(part);
}

/** A template of code. Strings put into it become string literals. */
export function code(template: TemplateStringsArray, ...parts: Part[]): Code {
  let text = template[0] ?? "";
  parts.forEach((part, i) => (text += textOf(part) + (template[i + 1] ?? "")));
  return new Code(text, parts);
}

export function join(
  parts: readonly Part[],
  separator: ", " | "\n" | " | " | " & " | " && " | " || " | " + " | " ",
): Code {
  return new Code(parts.map(textOf).join(separator), parts);
}

export const list = (parts: readonly Part[]): Code => code`[${join(parts, ", ")}]`;

export const call = (callee: Code, ...values: Part[]): Code => code`${callee}(${join(values, ", ")})`;

/** Marks a call or a `new` that a bundler may drop, so that an app ships only what it uses. */
export const pure = (made: Code): Code => code`/* @__PURE__ */ ${made}`;
export const pureCall = (callee: Code, ...values: Part[]): Code => pure(call(callee, ...values));

/** A list, unless it would be empty. */
export const someOf = (parts: readonly Part[]): Code | undefined => (parts.length > 0 ? list(parts) : undefined);

/** A name that the compiler chose. Anything else is a fault in the compiler. */
export function identifier(name: string): Name {
  if (!/^[A-Za-z_]\w*$/.test(name)) throw new Error(`Not an identifier: ${JSON.stringify(name)}`);
  return new Name(name);
}

/** The same for a property, which uses no declaration. */
export const property = (name: string): Code => new Code(identifier(name).text);

/** A key of an object literal or type. `__proto__` is computed, or it would set the prototype. */
export function key(name: string): Code {
  if (name === "__proto__") return code`[${name}]`;
  return /^[A-Za-z_]\w*$/.test(name) ? new Code(name) : code`${name}`;
}

/** An object literal with a game's own words as keys. Entries whose value is undefined are left out. */
export function objectOf(entries: Iterable<readonly [string, Part | undefined]>): Code {
  const present = [...entries].flatMap(([name, value]) => (value === undefined ? [] : code`${key(name)}: ${value}`));
  return code`{ ${join(present, ", ")} }`;
}

export type Properties = Readonly<Record<string, Part | undefined>>;

/** The same with keys that are written here. */
export const object = (properties: Properties): Code => objectOf(Object.entries(properties));

/** Any JSON value as a literal. */
export function json(value: unknown): Code {
  if (Array.isArray(value)) return list(value.map(json));
  if (typeof value === "string" || typeof value === "number" || typeof value === "boolean") return code`${value}`;
  if (typeof value !== "object" || value === null) return code`null`;
  return objectOf(Object.entries(value).map(([name, item]) => [name, item === undefined ? undefined : json(item)]));
}

/** Text made safe for a comment: one line, which cannot close the comment or steer a tool with `@`. */
export function commentText(text: string): string {
  return escapeUnsafe(text).replaceAll("*/", "*\\/").replaceAll("</", "<\\/").replaceAll("@", "(at)");
}
