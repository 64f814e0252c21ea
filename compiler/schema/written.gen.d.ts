// The types of written.gen.js, which scripts/build-schema.ts writes: the files as people write them, for an editor.
import type { Shape } from "./validator.js";

export const game: Shape;
export const modGame: Shape;
