// The types of validators.gen.js, which scripts/build-schema.ts writes.
import type { ExampleFile, GameFile, HandFile, ModInfoFile, ModTextsFile } from "./index.js";
import type { Validator } from "./validator.js";

export const game: Validator<GameFile>;
export const modInfo: Validator<ModInfoFile>;
export const modTexts: Validator<ModTextsFile>;
export const examples: Validator<ExampleFile[]>;
export const hand: Validator<HandFile>;
