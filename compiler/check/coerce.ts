import { isObject, spelledBoolean, spelledNumber, type Json } from "../parse/value.js";
import { childShape, typesOf, type Shape } from "../schema/validator.js";

/** Reads quoted numbers and booleans wherever a text cannot be meant. Lists and objects are changed in place. */
export function coerce(value: Json, shape: Shape | undefined): Json {
  if (!shape) return value;
  if (Array.isArray(value)) {
    value.forEach((item, i) => (value[i] = coerce(item, shape.items)));
  } else if (isObject(value)) {
    for (const key in value) value[key] = coerce(value[key] ?? null, childShape(shape, key));
  } else if (typeof value === "string") {
    const types = typesOf(shape);
    if (types.includes("string")) return value;
    const number = types.includes("integer") || types.includes("number") ? spelledNumber(value) : undefined;
    return number ?? (types.includes("boolean") ? spelledBoolean(value) : undefined) ?? value;
  }
  return value;
}
