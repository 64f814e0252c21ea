// What scripts/build-schema.ts makes of a schema, for use without typebox or ajv.

export type JsonType = "string" | "integer" | "number" | "boolean" | "null" | "array" | "object";

/** The part of JSON Schema that builders.ts writes. */
export interface Shape {
  readonly type?: JsonType | readonly JsonType[];
  readonly title?: string;
  readonly description?: string;
  readonly deprecated?: boolean;
  readonly enum?: readonly string[];
  /** The words allowed, where a value may also be of another kind. */
  readonly examples?: readonly string[];
  readonly pattern?: string;
  readonly minimum?: number;
  readonly maximum?: number;
  readonly minItems?: number;
  readonly items?: Shape;
  readonly required?: readonly string[];
  readonly properties?: Readonly<Record<string, Shape>>;
  readonly additionalProperties?: Shape | false;
}

/** As ajv reports it. The keyword of an unknown key is `not`. */
export interface Violation {
  readonly keyword: string;
  readonly instancePath: string;
  readonly params?: { readonly missingProperty?: string };
}

export interface Validator<Value> {
  readonly shape: Shape;
  readonly validate: ((value: unknown) => value is Value) & { readonly errors?: readonly Violation[] | null };
}

export const typesOf = ({ type = [] }: Shape): readonly JsonType[] => (typeof type === "string" ? [type] : type);

/** The shape of an item or a key's value; undefined where the key is unknown. */
export function childShape(shape: Shape | undefined, key: string | number): Shape | undefined {
  if (typeof key === "number") return shape?.items;
  if (shape?.properties && Object.hasOwn(shape.properties, key)) return shape.properties[key];
  return shape?.additionalProperties || undefined;
}
