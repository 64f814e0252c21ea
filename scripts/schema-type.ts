// A schema as plain TypeScript, with its descriptions as doc comments. Apps then need no typebox to name a game file.
import { typesOf, type JsonType, type Shape } from "../compiler/schema/validator.js";

export function typeModule(name: string, root: Shape): string {
  /** Each kind of object is written once: its name, by its text. */
  const names = new Map<string, string>();

  function objectType({ title = "", properties, required = [], additionalProperties }: Shape): string {
    if (!properties) return `Record<string, ${additionalProperties ? typeOf(additionalProperties) : "unknown"}>`;
    const members = Object.entries(properties).map(([key, shape]) => {
      const doc = `${shape.deprecated ? "@deprecated " : ""}${shape.description ?? ""}`;
      return `  /** ${doc} */\n  ${JSON.stringify(key)}${required.includes(key) ? "" : "?"}: ${typeOf(shape)};\n`;
    });
    const text = `{\n${members.join("")}}`;
    const words = title.replace(/^(An?|The) |'s/g, "").match(/\w+/g) ?? [];
    const stem = `Written${words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join("")}`;
    if (!names.has(text)) names.set(text, [...names.values()].includes(stem) ? `${stem}${names.size}` : stem);
    return names.get(text) ?? text;
  }

  function kindOf(type: JsonType, shape: Shape): string {
    if (type === "object") return objectType(shape);
    if (type === "array") return `Array<${typeOf(shape.items ?? {})}>`;
    if (type === "string" && shape.enum) return shape.enum.map((word) => JSON.stringify(word)).join(" | ");
    return type === "integer" ? "number" : type;
  }

  function typeOf(shape: Shape): string {
    return (
      typesOf(shape)
        .map((type) => kindOf(type, shape))
        .join(" | ") || "unknown"
    );
  }

  const alias = `export type ${name} = ${typeOf(root)};\n`;
  return [alias, ...[...names].map(([text, own]) => `type ${own} = ${text};\n`)].join("\n");
}
