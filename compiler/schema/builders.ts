// Schema builders. None of them writes `anyOf`: where a value may be of two kinds, its JSON type tells which, so
// the validator finds one error for one mistake and editors complete the right keys.
import Type, { type Static, type TProperties, type TSchema } from "typebox";
import { MAX_INTEGER } from "../../runtime/limits.js";

export const text = (description: string) => Type.String({ description });

export const name = (description: string) => Type.String({ description, minLength: 1 });

export const flag = (description: string) => Type.Boolean({ description });

export const integer = (description: string, minimum = -MAX_INTEGER, maximum = MAX_INTEGER) =>
  Type.Integer({ description, minimum, maximum });

export const oneOf = <const Word extends string>(description: string, words: readonly Word[]) =>
  Type.Unsafe<Word>({ description, type: "string", enum: words });

/** `oneOf` for a part of `either`, where an `enum` would refuse the other kinds. */
export const wordAmongOthers = <const Word extends string>(words: readonly Word[]) =>
  Type.Unsafe<Word>({ type: "string", pattern: `^(${words.join("|")})$`, examples: words });

export const list = <Item extends TSchema>(description: string, item: Item, minItems?: number) =>
  Type.Array(item, minItems === undefined ? { description } : { description, minItems });

/** An object whose keys the author chooses. Unlike `Type.Record`, it also checks keys that hold a line break. */
export const record = <Value extends TSchema>(description: string, value: Value) =>
  Type.Unsafe<Record<string, Static<Value>>>({ description, type: "object", additionalProperties: value });

/** An object with these keys and no others. `title` names it in messages, as in "A card needs…". */
export const object = <Keys extends TProperties>(title: string, description: string, keys: Keys) =>
  Type.Object(keys, { title, description, additionalProperties: false });

export const anything = (description: string) => Type.Unknown({ description });

/** Any one of several schemas of different JSON types. */
export function either<const Kinds extends readonly TSchema[]>(description: string, ...kinds: Kinds) {
  const type = kinds.flatMap((kind) => ("type" in kind ? kind.type : []));
  const keywords = Object.fromEntries<unknown>(kinds.flatMap((kind) => Object.entries(kind)));
  return Type.Unsafe<Static<Kinds[number]>>({ ...keywords, description, type });
}

export const optional = Type.Optional;
