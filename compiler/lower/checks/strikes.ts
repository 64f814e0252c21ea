// The words that `valueOfCondition` clears strike.
import { quote, type Path } from "../../diagnostics/index.js";
import type { Context } from "../context.js";
import { MAX_STRUCK_WORDS } from "../limits.js";

export function strikesOf({ printings }: Pick<Context, "printings">): { word: string; path: Path }[] {
  return printings.flatMap((card) =>
    (card.file.clears ?? []).flatMap(({ type, valueToIgnore: word }, index) =>
      type === "valueOfCondition" && word !== undefined
        ? [{ word, path: [...card.path, "clears", index, "valueToIgnore"] }]
        : [],
    ),
  );
}

export function checkStrikes(context: Context): void {
  const { fields, problems, struckWords } = context;
  if (struckWords.size === 0) return;
  const words = new Set([...fields.byName.values()].flatMap((entry) => [...entry.texts]));
  const strikes = strikesOf(context);
  for (const { word, path } of strikes.filter(({ word }) => !words.has(word))) {
    const message = `No card has the type, id or text ${quote(word)}.`;
    problems.report(path, "unknown-value", message, { suggestion: problems.suggest(word, words), group: word });
  }
  const excess = [...struckWords][MAX_STRUCK_WORDS];
  const path = strikes.find(({ word }) => word === excess)?.path;
  if (path) {
    const message = `A game may strike ${MAX_STRUCK_WORDS} different words, and this one strikes ${struckWords.size}.`;
    problems.report(path, "game-limit", message);
  }
}

export function warnOfIdleStrikes(context: Context): void {
  for (const { word, path } of strikesOf(context)) {
    if (context.usage.strikeable.has(word)) continue;
    const message = `No penalty tests for ${quote(word)}, so striking it changes nothing.`;
    context.problems.report(path, "never-matches", message, { group: word });
  }
}
