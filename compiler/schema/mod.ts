// A mod's game file, for editors. It is made from the game's schema, by the rules with which mods merge.
import { flag } from "./builders.js";
import { withOthers, WrittenGame } from "./game.js";
import { typesOf, type Shape } from "./validator.js";

/** The lists whose items merge by a name. Any other list is replaced whole, and keeps the game's schema. */
const NAMED_LISTS: Readonly<Record<string, string>> = { boxes: "name", cards: "id" };

const remove = flag("Whether the mod removes it from the game.");

/** Objects merge key by key, so no key is required, and `null` removes one. */
function changesTo({ required: _required, ...shape }: Shape): Shape {
  const { properties, additionalProperties } = shape;
  const keys = Object.entries(properties ?? {}).map(([key, value]) => [key, orNull(changesToKey(key, value))] as const);
  return {
    ...shape,
    ...(properties && { properties: Object.fromEntries(keys) }),
    ...(additionalProperties && { additionalProperties: orNull(changesTo(additionalProperties)) }),
  };
}

function changesToKey(key: string, shape: Shape): Shape {
  const nameKey = NAMED_LISTS[key];
  const name = nameKey === undefined ? undefined : shape.items?.properties?.[nameKey];
  if (nameKey === undefined || !name || !shape.items) return changesTo(shape);
  const item = changesTo(shape.items);
  const properties = { ...item.properties, [nameKey]: name, remove };
  return { ...shape, minItems: 0, items: { ...item, properties, required: [nameKey] } };
}

function orNull(shape: Shape): Shape {
  if (shape.type === undefined) return shape;
  const words = shape.enum && ({ enum: [...shape.enum, null] } as Pick<Shape, "enum">);
  return { ...shape, ...words, type: [...new Set([...typesOf(shape), "null" as const])] };
}

export const ModGame: Shape = {
  ...changesTo(withOthers(WrittenGame as object)),
  title: "A mod's changes to a game",
  description:
    "Only what changes. Boxes merge by `name` and cards by `id`, other lists are replaced, and `null` removes a key.",
};
