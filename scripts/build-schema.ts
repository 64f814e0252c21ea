// Turns the typebox schemas into standalone validators, and into the plain type of a game file.
// Loading typebox and compiling with ajv would take longer than all the rest of `tanteo check`.
import { _, Ajv, Name, type SchemaObject } from "ajv";
import standalone from "ajv/dist/standalone/index.js";
import { packagePath } from "../disk/package.js";
import { writeIfChanged } from "../disk/write.js";
import { MAX_FINDINGS } from "../compiler/diagnostics/finding.js";
import { marked } from "../compiler/marker.js";
import { Examples, Hand, ModInfo, ModTexts } from "../compiler/schema/companions.js";
import { Game, WrittenGame } from "../compiler/schema/game.js";
import { ModGame } from "../compiler/schema/mod.js";
import type { Shape } from "../compiler/schema/validator.js";
import { typeModule } from "./schema-type.js";

const schemas: Record<string, object> = {
  game: Game,
  modInfo: ModInfo,
  modTexts: ModTexts,
  examples: Examples,
  hand: Hand,
};

const ajv = new Ajv({
  allErrors: true,
  allowUnionTypes: true,
  messages: false,
  inlineRefs: false,
  // Only emptiness is tested, and counting code points would need a helper from ajv at run time.
  unicode: false,
  logger: false,
  code: { source: true, esm: true, lines: true },
});

// A file of millions of mistakes must not make millions of error objects.
ajv.addKeyword({
  keyword: "cutShort",
  code({ gen, it }) {
    gen.if(_`${new Name("errors")} > ${MAX_FINDINGS}`, () => {
      gen.assign(_`${it.validateName}.errors`, new Name("vErrors"));
      gen.return(false);
    });
  },
});

const functions = new Map<string, string>();

/** The schema that ajv compiles: without prose, each kind of object one function, and every loop cut short. */
function forAjv({
  title,
  description: _description,
  properties,
  items,
  additionalProperties,
  ...rest
}: Shape): SchemaObject {
  const schema: SchemaObject = { ...rest };
  const repeated = (shape: Shape | false) => ({ ...(shape ? forAjv(shape) : { not: {} }), cutShort: true });
  if (properties) {
    schema.properties = Object.fromEntries(Object.entries(properties).map(([key, shape]) => [key, forAjv(shape)]));
  }
  if (items) schema.items = repeated(items);
  if (additionalProperties !== undefined) schema.additionalProperties = repeated(additionalProperties);
  if (title === undefined) return schema;

  const text = JSON.stringify(schema);
  const id = functions.get(text) ?? `object${functions.size}`;
  if (!functions.has(text)) ajv.addSchema(schema, id);
  functions.set(text, id);
  return { $ref: id };
}

const constants = new Map<string, string>();

/** A schema as code, with each of its repeated parts written once. */
function shapeCode(value: unknown): string {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return JSON.stringify(value);
  const entries = Object.entries(value).map(([key, item]) => `${JSON.stringify(key)}:${shapeCode(item)}`);
  const text = `{${entries.join(",")}}`;
  if (!constants.has(text)) constants.set(text, `shape${constants.size}`);
  return constants.get(text) ?? text;
}

const names = Object.keys(schemas);
for (const [name, schema] of Object.entries(schemas)) ajv.addSchema(forAjv(schema), name);
// Building errors is most of the code, and start-up pays for each byte: drop what is never read, and shorten the rest.
const validators = standalone
  .default(ajv, Object.fromEntries(names.map((name) => [`${name}Validate`, name])))
  .replace(/schemaPath:"[^"]*",|,params:\{(?!missingProperty)[^{}]*\}/g, "")
  .replace(
    /const (err\d+) = (.*);\nif\(vErrors === null\)\{\n.*\n\}\nelse \{\nvErrors\.push\(\1\);\n\}/g,
    "(vErrors ??= []).push($2);",
  );
if (validators.includes("require(")) throw new Error("A schema uses a keyword that needs ajv at run time.");

const exported = names.map(
  (name) => `export const ${name} = { shape: ${shapeCode(schemas[name])}, validate: ${name}Validate };`,
);
const shapes = (): string[] => [...constants].map(([text, name]) => `const ${name} = ${text};`);

writeIfChanged(
  packagePath("compiler", "schema", "validators.gen.js"),
  marked(`${[validators, ...shapes(), ...exported].join("\n")}\n`),
);

// In a module of their own, which only the language server loads.
constants.clear();
const written = Object.entries({ game: WrittenGame, modGame: ModGame }).map(
  ([name, schema]) => `export const ${name} = ${shapeCode(schema)};`,
);
writeIfChanged(
  packagePath("compiler", "schema", "written.gen.js"),
  marked(`${[...shapes(), ...written].join("\n")}\n`),
);

writeIfChanged(
  packagePath("compiler", "schema", "game-file.gen.ts"),
  marked(typeModule("GameFile", WrittenGame as object)),
);
