// Writes the sources that are not committed: the runtime's declarations for the linker, and the schema's validator.
import { type Identifier, Node, Project, type SourceFile, type Statement, SyntaxKind } from "ts-morph";
import { marked } from "../compiler/marker.js";
import { packagePath } from "../disk/package.js";
import { writeIfChanged } from "../disk/write.js";
import "./build-schema.js";

const project = new Project({ skipLoadingLibFiles: true });
const entry = project.addSourceFileAtPath(packagePath("runtime", "index.ts"));

/** Each file comes after those that it imports. */
function inOrder(file: SourceFile, seen = new Set<SourceFile>()): SourceFile[] {
  if (seen.has(file)) return [];
  seen.add(file);
  const specifiers = [...file.getImportDeclarations(), ...file.getExportDeclarations()].flatMap(
    (one) => one.getModuleSpecifierValue() ?? [],
  );
  const paths = specifiers.map((specifier) => `${file.getDirectoryPath()}/${specifier.replace(/\.js$/, ".ts")}`);
  return [...paths.flatMap((path) => inOrder(project.addSourceFileAtPath(path), seen)), file];
}

function nameOf(statement: Statement): string {
  const [declared, another] = Node.isVariableStatement(statement) ? statement.getDeclarations() : [statement];
  if (declared && !another && Node.hasName(declared)) return declared.getName();
  throw new Error(`A statement of the runtime must declare one name: ${statement.getText()}`);
}

/** Whether it stands for something at the top of its file, and is no property or local name. */
function isTopLevel(identifier: Identifier): boolean {
  const parent = identifier.getParentOrThrow();
  const isName = Node.hasName(parent) && Reflect.get(parent.compilerNode, "name") === identifier.compilerNode;
  if (isName && !Node.isShorthandPropertyAssignment(parent)) return false;
  if (Node.isBindingElement(parent) && parent.getPropertyNameNode() === identifier) return false;
  return !identifier
    .getAncestors()
    .some((scope) => !Node.isSourceFile(scope) && localsOf(scope).has(identifier.getText()));
}

/** The compiler binds each scope's names once it is asked for a symbol. */
const localsOf = (scope: Node): ReadonlyMap<string, unknown> =>
  (Reflect.get(scope.compilerNode, "locals") as Map<string, unknown> | undefined) ?? new Map();

const statements = inOrder(entry)
  .flatMap((file) => file.getStatements())
  .filter((statement) => !Node.isImportDeclaration(statement) && !Node.isExportDeclaration(statement));
const names = statements.map(nameOf);
const twice = names.filter((name, i) => names.indexOf(name) !== i);
if (twice.length > 0)
  throw new Error(`A built game is one file, so these runtime names must be unique: ${twice.join(", ")}`);
entry.getSymbol();

/** The files of the types that apps see, and whose comments an editor shows. */
const PUBLIC = /runtime\/(api|error|display\/info)\.ts$/;

/**
 * For a module that is cut down to some exports. The notes on the runtime's own state are much about parts that such a
 * module lacks, so only a function or a class keeps a doc comment: the one that says what it is for.
 */
function briefOf(statement: Statement, text: string): string | undefined {
  if (PUBLIC.test(statement.getSourceFile().getFilePath())) return undefined;
  const isExplained = Node.isFunctionDeclaration(statement) || Node.isClassDeclaration(statement);
  const brief = text.replace(isExplained ? /^ +\/\*\*[^]*?\*\/\n/gm : /^ *\/\*\*[^]*?\*\/\n/gm, "");
  return brief === text ? undefined : brief;
}

const declarations = statements.map((statement, i) => {
  const used = statement
    .getDescendantsOfKind(SyntaxKind.Identifier)
    .filter((one) => names.includes(one.getText()) && isTopLevel(one));
  const text = statement
    .getText({ includeJsDocComments: true })
    .replaceAll("\r\n", "\n")
    .replace(/^export /m, "");
  return {
    name: names[i],
    isType: Node.isTypeAliasDeclaration(statement) || Node.isInterfaceDeclaration(statement),
    uses: [...new Set(used.map((one) => one.getText()))],
    text,
    brief: briefOf(statement, text),
  };
});

const type = "readonly { name: string; isType: boolean; uses: string[]; text: string; brief?: string }[]";
writeIfChanged(
  packagePath("compiler", "runtime.gen.ts"),
  marked(`export const runtimeDeclarations: ${type} = ${JSON.stringify(declarations, null, 2)};\n`),
);
