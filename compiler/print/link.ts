// Linking: which declarations are kept, and how they reach one another. It all follows from the names that code uses.
import { didYouMean, quote } from "../diagnostics/index.js";
import { Code } from "../emit/code.js";
import type { Declaration, Method, OutputModule, Overload } from "../emit/module.js";
import { RUNTIME_TYPES } from "../emit/types/index.js";
import { runtimeDeclarations } from "../runtime.gen.js";

export interface Specifier {
  readonly name: string;
  readonly alias?: string;
  readonly isTypeOnly: boolean;
}

export interface LinkedFile {
  readonly path: string;
  readonly summary: string;
  /** By where they come from. An export from `undefined` is of this file's own. */
  readonly imports: ReadonlyMap<string, readonly Specifier[]>;
  readonly exports: ReadonlyMap<string | undefined, readonly Specifier[]>;
  /** The parts of the runtime that it holds, as they are written there. */
  readonly runtime: readonly string[];
  readonly declarations: readonly Declaration[];
}

const signatureOf = ({ parameters, returns }: Method | Overload): Code[] => [
  returns,
  ...parameters.map(({ type }) => type),
];

function codeOf(declaration: Declaration): (Code | undefined)[] {
  switch (declaration.kind) {
    case "function": {
      const overloads = (declaration.overloads ?? []).flatMap((one) => [
        ...signatureOf(one),
        ...(one.typeParameters ?? []),
      ]);
      return [...signatureOf(declaration), ...overloads, ...declaration.body];
    }
    case "const":
      return [declaration.type, declaration.value];
    case "type":
      return [declaration.type];
    case "class":
      return [
        declaration.extends,
        ...declaration.properties.flatMap(({ type, value }) => [type, value]),
        ...declaration.overrides.flatMap((method) => [...signatureOf(method), ...method.body]),
      ];
  }
}

const isType = ({ kind }: Declaration): boolean => kind === "type";
const aliasOf = (declaration: Declaration): string | undefined =>
  declaration.kind === "type" ? declaration.exportAs : undefined;
const isPublic = (declaration: Declaration): boolean =>
  declaration.exported === true || aliasOf(declaration) !== undefined;

function specifierOf(declaration: Declaration): Specifier {
  const alias = aliasOf(declaration);
  return { name: declaration.name.text, isTypeOnly: isType(declaration), ...(alias !== undefined && { alias }) };
}

/** What a module exports of the runtime as it is. */
const RUNTIME_EXPORTS: readonly Specifier[] = [
  { name: "TanteoError", isTypeOnly: false },
  ...RUNTIME_TYPES.map((name) => ({ name, isTypeOnly: true })),
];

/** A name in `only` that the module does not export. */
export class UnknownExport extends TypeError {}

/** The names that the wanted exports reach, and the modules with nothing else. A type that is reached stays public. */
function prune(all: readonly OutputModule[], only: readonly string[] | undefined) {
  const declarations = all.flatMap((module) => module.declarations);
  const offered = [...declarations.filter(isPublic).map(specifierOf), ...RUNTIME_EXPORTS];
  const names = offered.map(({ name, alias = name }) => alias);
  for (const name of only?.filter((one) => !names.includes(one)) ?? []) {
    const values = offered.flatMap((one) => (one.isTypeOnly ? [] : one.name));
    const advice = didYouMean(name, [...values, ...names]) ?? `Choose from ${values.join(", ")}.`;
    throw new UnknownExport(`The module has no export called ${quote(name)}. ${advice}`);
  }
  const uses = new Map<string, Iterable<string>>([
    ...runtimeDeclarations.map((one) => [one.name, one.uses] as const),
    ...declarations.map((one) => [one.name.text, Code.namesIn(codeOf(one))] as const),
  ]);
  // One of the runtime's types brings the game's own form of it, which is exported under its name.
  const ownForms = new Map(offered.map(({ name, alias = name }) => [alias, name]));
  const wanted = new Set(only ?? names);
  const reached = new Set(wanted);
  for (const name of reached)
    for (const used of [...(uses.get(name) ?? []), ownForms.get(name) ?? name]) reached.add(used);
  const modules = all.map((module) => ({
    ...module,
    declarations: module.declarations
      .filter(({ name }) => reached.has(name.text))
      .map((one) => (isType(one) || wanted.has(one.name.text) ? one : { ...one, exported: false })),
  }));
  return { modules, reached, uses, ofRuntime: RUNTIME_EXPORTS.filter(({ name }) => reached.has(name)) };
}

const isNumber = (text: string): boolean => /^const \w+ = -?\d\w*;$/m.test(text);

/** One file that needs nothing else: the last module's, with all that it uses. */
export function linkAsOne(all: readonly OutputModule[], only?: readonly string[]): LinkedFile {
  const { modules, reached, ofRuntime } = prune(all, only);
  const { path, summary } = modules.at(-1)!;
  const declarations = modules.flatMap((module) =>
    module.declarations.map((one, i) =>
      i === 0 ? { ...one, part: module === modules.at(-1) ? "The functions to call." : module.summary } : one,
    ),
  );
  const renamed = declarations.filter((one) => aliasOf(one) !== undefined).map(specifierOf);
  const runtime = runtimeDeclarations
    .filter(({ name }) => reached.has(name))
    .map(({ text, brief = text }) => (only ? brief : text));
  return {
    path,
    summary,
    imports: new Map(),
    exports: new Map([[undefined, [...ofRuntime, ...renamed]]]),
    // Minifiers put a number in place of its name only if nothing that runs comes before it.
    runtime: [...runtime.filter(isNumber), ...runtime.filter((text) => !isNumber(text))],
    declarations,
  };
}

/** A file for each module. The last exports what is public in any. */
export function linkApart(all: readonly OutputModule[], runtimeImport: string, only?: readonly string[]): LinkedFile[] {
  const { modules, uses, ofRuntime } = prune(all, only);
  const importPath = ({ path }: OutputModule): string => `./${path.replace(/\.ts$/, ".js")}`;
  const homes = new Map([
    ...runtimeDeclarations.map(({ name, isType }) => [name, { from: runtimeImport, isTypeOnly: isType }] as const),
    ...modules.flatMap((module) =>
      module.declarations.map((one) => [one.name.text, { from: importPath(module), isTypeOnly: isType(one) }] as const),
    ),
  ]);
  const imported = new Set<string>();
  const files = modules.map((module) => {
    const imports = new Map([runtimeImport, ...modules.map(importPath)].map((from) => [from, [] as Specifier[]]));
    for (const name of [...new Set(module.declarations.flatMap((one) => [...uses.get(one.name.text)!]))].sort()) {
      const home = homes.get(name);
      if (!home || home.from === importPath(module)) continue;
      imports.get(home.from)!.push({ name, isTypeOnly: home.isTypeOnly });
      imported.add(name);
    }
    return { ...module, imports, runtime: [] };
  });
  const reexports = new Map<string, readonly Specifier[]>([
    [runtimeImport, ofRuntime],
    ...modules
      .slice(0, -1)
      .map((module) => [importPath(module), module.declarations.filter(isPublic).map(specifierOf)] as const),
  ]);
  return files.map((file) => ({
    ...file,
    exports: file === files.at(-1) ? reexports : new Map(),
    declarations: file.declarations.map((one) => ({ ...one, exported: isPublic(one) || imported.has(one.name.text) })),
  }));
}
