// An output module as one ts-morph structure. ts-morph is passed in, as it is slow to load.
import type * as TsMorph from "ts-morph";
import { commentText } from "../emit/code.js";
import type { Declaration, Member, OutputModule } from "../emit/module.js";
import { freeNames } from "./names.js";

type Library = Pick<typeof TsMorph, "StructureKind" | "VariableDeclarationKind">;
type Statement = string | TsMorph.WriterFunction | TsMorph.StatementStructures;

const blankLine: TsMorph.WriterFunction = (writer) => writer.blankLineIfLastNot();

const docsOf = (doc: string | undefined): string[] => (doc === undefined ? [] : [commentText(doc)]);

function memberOf({ name, type, optional = false }: Member): { name: string; type: string; hasQuestionToken: boolean } {
  return { name: name.text, type: type.text, hasQuestionToken: optional };
}

function statementOf({ StructureKind, VariableDeclarationKind }: Library, declaration: Declaration): Statement {
  const name = declaration.name.text;
  const shared = { isExported: declaration.exported ?? false, docs: docsOf(declaration.doc) };
  switch (declaration.kind) {
    case "function":
      return {
        kind: StructureKind.Function,
        ...shared,
        name,
        parameters: declaration.parameters.map(memberOf),
        returnType: declaration.returns.text,
        ...(declaration.overloads && { docs: [] }),
        overloads: (declaration.overloads ?? []).map(({ typeParameters = [], parameters, returns }) => ({
          ...shared,
          typeParameters: typeParameters.map(({ text }) => text),
          parameters: parameters.map(memberOf),
          returnType: returns.text,
        })),
        statements: declaration.body.map(({ text }) => text).join("\n"),
      };
    case "const": {
      const { type, value } = declaration;
      return {
        kind: StructureKind.VariableStatement,
        ...shared,
        declarationKind: VariableDeclarationKind.Const,
        declarations: [{ name, initializer: value.text, ...(type && { type: type.text }) }],
      };
    }
    case "type":
      return { kind: StructureKind.TypeAlias, ...shared, name, type: declaration.type.text };
    case "interface":
      return {
        kind: StructureKind.Interface,
        ...shared,
        name,
        extends: declaration.extends ? [declaration.extends.text] : [],
        properties: declaration.members.map((member) => ({
          ...memberOf(member),
          isReadonly: member.readonly ?? false,
          docs: docsOf(member.doc),
        })),
      };
  }
}

/** With types alone, the whole statement is marked, so that it leaves no import behind in JavaScript. */
function specifiersOf(values: readonly string[], types: readonly string[]) {
  const isTypeOnly = values.length === 0 && types.length > 0;
  const names = [...values.map((name) => ({ name })), ...types.map((name) => ({ name, isTypeOnly: !isTypeOnly }))];
  return { isTypeOnly, names };
}

/** Short constants and types stand together; a function, or anything long or with a comment, stands apart. */
function standsApart(declaration: Declaration, previous: Declaration | undefined): boolean {
  const isLong = (one: Declaration): boolean => one.kind === "const" && /=>|.{100}/.test(one.value.text);
  return (
    declaration.kind !== previous?.kind || declaration.doc !== undefined || isLong(declaration) || isLong(previous)
  );
}

export function structureOf(library: Library, module: OutputModule): TsMorph.SourceFileStructure {
  const { StructureKind } = library;
  const free = freeNames(module.declarations);
  const used = (names: readonly string[] = []): string[] => [...new Set(names)].filter((name) => free.has(name)).sort();

  const imports = module.imports.flatMap(({ from, values, types }): Statement[] => {
    const { isTypeOnly, names } = specifiersOf(used(values), used(types));
    if (names.length === 0) return [];
    return [{ kind: StructureKind.ImportDeclaration, moduleSpecifier: from, isTypeOnly, namedImports: names }];
  });
  const reexports = (module.reexports ?? []).map(({ from, values = [], types = [] }): Statement => {
    const { isTypeOnly, names } = specifiersOf(values, types);
    return { kind: StructureKind.ExportDeclaration, moduleSpecifier: from, isTypeOnly, namedExports: names };
  });
  const declarations = module.declarations.flatMap((declaration, i) => [
    ...(standsApart(declaration, module.declarations[i - 1]) ? [blankLine] : []),
    statementOf(library, declaration),
  ]);

  return {
    kind: StructureKind.SourceFile,
    statements: [
      `// ${commentText(module.summary)}`,
      ...imports,
      ...(reexports.length > 0 ? [blankLine, ...reexports] : []),
      ...declarations,
      ...module.declarations.flatMap((one) =>
        one.kind === "type" && one.exportAs ? `export type { ${one.name.text} as ${one.exportAs} };` : [],
      ),
    ],
  };
}
