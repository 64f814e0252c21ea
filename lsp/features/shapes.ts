// What the schema says of a place in a file.
import type { Path } from "../../compiler/diagnostics/index.js";
import { alternatives } from "../../compiler/diagnostics/text.js";
import { childShape, typesOf, type Shape } from "../../compiler/schema/validator.js";
import * as validators from "../../compiler/schema/validators.gen.js";
import * as written from "../../compiler/schema/written.gen.js";
import type { Help } from "../client.js";
import type { Role } from "../games/workspace.js";

const SHAPES: Readonly<Record<Role, Shape | undefined>> = {
  game: written.game,
  modGame: written.modGame,
  modInfo: validators.modInfo.shape,
  modTexts: validators.modTexts.shape,
  examples: validators.examples.shape,
  sheet: undefined,
};

export const shapeAt = (role: Role, path: Path): Shape | undefined => path.reduce(childShape, SHAPES[role]);

const WORDS: Readonly<Record<string, string>> = { string: "text", array: "list" };

export const typeOfShape = (shape: Shape): string => alternatives(typesOf(shape).map((type) => WORDS[type] ?? type));

export const helpOnKey = (key: string, shape: Shape): Help => ({
  code: [key, typeOfShape(shape)].filter(Boolean).join(": "),
  prose: shape.description,
});
