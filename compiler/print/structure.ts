// A linked file as one ts-morph structure. ts-morph is passed in, as it is slow to load.
import type * as TsMorph from "ts-morph";
import { commentText } from "../emit/code.js";
import type { Declaration, Member, Method } from "../emit/module.js";
import { partHeading } from "./contents.js";
import type { LinkedFile, Specifier } from "./link.js";

type Library = Pick<typeof TsMorph, "StructureKind" | "VariableDeclarationKind">;
type Statement = string | TsMorph.WriterFunction | TsMorph.StatementStructures;

const blankLine: TsMorph.WriterFunction = (writer) => writer.blankLineIfLastNot();

/** A comment is never cut short. A line that is too long goes on at a space. */
const wrapped = (line: string): string => commentText(line.trim()).replace(/(?=.{113})(.{60,112}) /g, "$1\n");
const docsOf = (doc: string | undefined): string[] =>
  doc ? [doc.split("\n").map(wrapped).join("\n").replace(/^\//gm, " /")] : [];

function memberOf({ name, type, optional = false }: Member): { name: string; type: string; hasQuestionToken: boolean } {
  return { name: name.text, type: type.text, hasQuestionToken: optional };
}

function methodOf({ name, doc, parameters, returns, body }: Method) {
  const statements = body.map(({ text }) => text).join("\n");
  return {
    name: name.text,
    docs: docsOf(doc),
    parameters: parameters.map(memberOf),
    returnType: returns.text,
    statements,
  };
}

function statementOf({ StructureKind, VariableDeclarationKind }: Library, declaration: Declaration): Statement {
  const name = declaration.name.text;
  const shared = { isExported: declaration.exported ?? false, docs: docsOf(declaration.doc) };
  switch (declaration.kind) {
    case "function":
      return {
        kind: StructureKind.Function,
        ...methodOf(declaration),
        ...shared,
        ...(declaration.overloads && { docs: [] }),
        overloads: (declaration.overloads ?? []).map(({ typeParameters = [], parameters, returns }) => ({
          ...shared,
          typeParameters: typeParameters.map(({ text }) => text),
          parameters: parameters.map(memberOf),
          returnType: returns.text,
        })),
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
    case "class":
      return {
        kind: StructureKind.Class,
        ...shared,
        name,
        extends: declaration.extends.text,
        properties: declaration.properties.map((member) => ({ ...memberOf(member), initializer: member.value.text })),
        methods: declaration.overrides.map((method) => ({ ...methodOf(method), hasOverrideKeyword: true })),
      };
  }
}

/** With types alone, the whole statement is marked, so that it leaves no import behind in JavaScript. */
function linksIn<From>(links: ReadonlyMap<From, readonly Specifier[]>) {
  return [...links].flatMap(([from, specifiers]) => {
    const isTypeOnly = specifiers.every((specifier) => specifier.isTypeOnly);
    const names = specifiers.map((one) => ({ ...one, isTypeOnly: one.isTypeOnly && !isTypeOnly }));
    return names.length > 0 ? { from, isTypeOnly, names } : [];
  });
}

/** Short constants and types stand together; a function, or anything long or with a comment, stands apart. */
function standsApart(declaration: Declaration, previous: Declaration | undefined): boolean {
  const isLong = (one: Declaration): boolean => one.kind === "const" && /=>|.{100}/.test(one.value.text);
  return (
    declaration.kind !== previous?.kind || declaration.doc !== undefined || isLong(declaration) || isLong(previous)
  );
}

export function structureOf(library: Library, file: LinkedFile): TsMorph.SourceFileStructure {
  const { StructureKind } = library;
  const imports = linksIn(file.imports).map(({ from, isTypeOnly, names }): Statement => {
    return { kind: StructureKind.ImportDeclaration, moduleSpecifier: from, isTypeOnly, namedImports: names };
  });
  const exports = linksIn(file.exports).map(({ from, isTypeOnly, names }): Statement => {
    const source = from !== undefined && { moduleSpecifier: from };
    return { kind: StructureKind.ExportDeclaration, ...source, isTypeOnly, namedExports: names };
  });
  const declarations = file.declarations.flatMap((declaration, i) => {
    const previous = file.declarations[i - 1];
    const { heading, part } = declaration;
    const opens = heading !== previous?.heading;
    return [
      ...(part ? [blankLine, partHeading(part), blankLine] : []),
      ...(opens || standsApart(declaration, previous) ? [blankLine] : []),
      ...(opens && heading ? [`// ${heading}`] : []),
      statementOf(library, declaration),
    ];
  });
  return { kind: StructureKind.SourceFile, statements: [...imports, ...declarations, blankLine, ...exports] };
}
