// Which names a file's code refers to, so that it imports those and no others.
import type { Code } from "../emit/code.js";
import type { Declaration } from "../emit/module.js";

const STRING = /"[^"\\]*(?:\\.[^"\\]*)*"/;
const COMMENT = /\/\/.*|\/\*[^]*?\*\//;
const PROPERTY = /(?<!\.)\.\s*\w+/;
const KEY_OR_PARAMETER = /(?:[{,;(]|\breadonly )\s*(?:readonly )?\w+\??:/;
const NAME = /(\w+)/;
const TOKEN = new RegExp([STRING, COMMENT, PROPERTY, KEY_OR_PARAMETER, NAME].map((part) => part.source).join("|"), "g");

function codeOf(declaration: Declaration): (Code | undefined)[] {
  switch (declaration.kind) {
    case "function":
      return [declaration, ...(declaration.overloads ?? [])]
        .flatMap(({ parameters, returns }) => [...parameters.map(({ type }) => type), returns])
        .concat(declaration.body);
    case "const":
      return [declaration.type, declaration.value];
    case "type":
      return [declaration.type];
    case "interface":
      return [declaration.extends, ...declaration.members.map(({ type }) => type)];
  }
}

/** The names that the declarations use and do not declare. */
export function freeNames(declarations: readonly Declaration[]): Set<string> {
  const names = new Set<string>();
  for (const piece of declarations.flatMap(codeOf)) {
    for (const [, name] of piece?.text.matchAll(TOKEN) ?? []) if (name !== undefined) names.add(name);
  }
  for (const { name } of declarations) names.delete(name.text);
  return names;
}
