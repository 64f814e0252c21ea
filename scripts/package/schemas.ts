// The JSON Schemas that editors read.
import type { OutputFile } from "../../compiler/compile.js";
import { Examples, ModInfo } from "../../compiler/schema/companions.js";
import { WrittenGame } from "../../compiler/schema/game.js";
import { ModGame } from "../../compiler/schema/mod.js";

const SCHEMAS = { schema: WrittenGame, "mod-schema": ModGame, "modinfo-schema": ModInfo, "examples-schema": Examples };

/** The last two tell VS Code to accept what Tanteo does. */
const HEADING = { $schema: "http://json-schema.org/draft-07/schema#", allowComments: true, allowTrailingCommas: true };

export const schemas: OutputFile[] = Object.entries(SCHEMAS).map(([name, schema]) => ({
  path: `${name}.json`,
  text: `${JSON.stringify({ ...HEADING, ...schema })}\n`,
}));
