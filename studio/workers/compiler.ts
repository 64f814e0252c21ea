// The compiler, in a worker. It runs nothing that it writes.
import { expose } from "comlink";
import { check, readExamples, sheetsNamedIn, type Checked, type SourceFile } from "../../compiler/check/index.js";
import { compileChecked } from "../../compiler/compile.js";
import { isError, type Diagnostic } from "../../compiler/diagnostics/index.js";
import { compileExpression } from "../../compiler/inspect/expression.js";
import { JUDGED_EXPORTS } from "../../compiler/inspect/judge.js";
import { readWorkbook } from "../../compiler/parse/workbook.js";
import type { ExampleFile } from "../../compiler/schema/index.js";
import { once } from "../../compiler/tree/once.js";
import { displayOf, listingOf, scorerOf, textsOf } from "../../pad/build/modules.js";
import type { Draft } from "../model/draft.js";
import { pathOf } from "../model/packed.js";
import type { Edition } from "../preview/protocol.js";

/** The last version without errors, which is the one in the pad. */
let good: Checked;

const judgedModule = once(async ({ game }: Checked) => {
  const options = { emit: "js", only: JUDGED_EXPORTS, declarations: false, ruleTexts: false } as const;
  return (await compileChecked(game, options))[0]!.text;
});

const compiler = {
  /** Or else the errors. */
  async edition({ name, game: path, files }: Pick<Draft, "name" | "game" | "files">): Promise<Edition | Diagnostic[]> {
    const at = (wanted: string) => files.find((file) => file.path === wanted);
    const file = { path, text: at(path)?.text ?? "" };
    const sheets: Record<string, SourceFile> = {};
    for (const sheet of sheetsNamedIn(file)) {
      const { text, saved } = at(pathOf(sheet)) ?? {};
      if (text !== undefined) sheets[sheet] = { path: pathOf(sheet), text };
      else if (saved) sheets[sheet] = await readWorkbook(pathOf(sheet), saved);
    }
    const checked = check({ name, game: file, sheets });
    const { game } = checked;
    if (!game) return checked.diagnostics.filter(isError);
    const [scorer, display] = [await scorerOf(game, "js"), await displayOf(game, "js")];
    good = checked;
    return { listing: listingOf(name, game, ""), scorer, display, texts: textsOf(game) };
  },

  /** Unlike the pad's, it keeps to the game's bounds, as that of `tanteo test` does. */
  module: (): Promise<string> => judgedModule(good),

  examples: (text: string): ExampleFile[] | undefined => readExamples({ path: "", text }).value,

  async expression(text: string, hasSelf: boolean): Promise<{ code: string | undefined; mistakes: string[] }> {
    const { files, diagnostics } = await compileExpression(good, text, { emit: "js", hasSelf, trace: true });
    const mistakes = diagnostics.filter(isError).map(({ message, suggestion = "" }) => `${message} ${suggestion}`);
    return { code: files[0]?.text, mistakes };
  },
};

export type Compiler = typeof compiler;

expose(compiler);
