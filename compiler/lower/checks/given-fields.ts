// `modify` may give a field or a text that no card prints. If no rule reads it, it is most likely mistyped.
import { didYouMean, quote, type Path } from "../../diagnostics/index.js";
import { itemType } from "../../tree/build.js";
import type { Field } from "../../tree/expression.js";
import type { Game } from "../../tree/game.js";
import { grouped } from "../../tree/group.js";
import { once } from "../../tree/once.js";
import { forEachNode } from "../../tree/walk.js";
import type { Context, Printing } from "../context.js";
import { keyAt } from "../problems.js";

export function checkGivenFields({ fields, usage, problems }: Context): void {
  for (const [name, { field, sources, path }] of fields.byName) {
    if (sources.size > 1 || !sources.has("modify") || (field && usage.fields.has(field))) continue;
    const reason = field ? "no rule reads it" : "this value does not show what kind of field it is";
    const suggestion =
      problems.suggest(name, fields.byName.keys()) ?? (field ? undefined : "Give it to some card under `metadata`.");
    const message = `No card has the field ${quote(name)}, and ${reason}.`;
    problems.report(keyAt(path), "unknown-field", message, { suggestion });
  }
}

export function warnOfMistypedGifts({ fields, usage, problems }: Context): void {
  for (const { word, name, path } of fields.givenWords) {
    const suggestion = usage.words.has(word) ? undefined : problems.suggest(word, fields.byName.get(name)?.texts ?? []);
    if (suggestion === undefined) continue;
    problems.report(path, "never-matches", `No card prints ${quote(word)}, and no rule tests for it.`, { suggestion });
  }
}

/** An option that `modify` puts in a field where no card prints it, and for which no rule tests. */
export function warnOfUnmatchedOptions({ printings, usage, problems }: Context, game: Game): void {
  const values = grouped(game.cards.flatMap((card) => [...card.values]));
  const printed = once((field: Field) => new Set<unknown>(values.get(field)?.flat()));
  for (const card of game.cards) {
    for (const { operation, field, value } of card.modify.flatMap((rule) => rule.changes)) {
      const given = itemType(value.type);
      if (operation === "remove" || given.kind !== "text") continue;
      const known = printed(field);
      const canMatch = ({ word }: Option): boolean => known.has(word) || usage.words.has(word);
      forEachNode(value, (node) => {
        if (node.kind !== "field" || node.card.kind !== "self") return;
        const options = optionsOf(printings[card.index]!, node.field.name).filter(({ word }) => given.values.has(word));
        // Where none is printed or named, the rules must be comparing the options with one another.
        if (known.size === 0 && !options.some(canMatch)) return;
        for (const { word, path } of options.filter((option) => !canMatch(option))) {
          const message = `\`modify\` puts this option in ${quote(field.name)}, but no card prints ${quote(word)} there, and no rule tests for it.`;
          problems.report(path, "never-matches", message, {
            suggestion:
              problems.search(() => didYouMean(word, [...known, ...usage.words].map(String))) ??
              "Spell it as the cards do, or remove it.",
          });
        }
      });
    }
  }
}

interface Option {
  readonly word: string;
  readonly path: Path;
}

function optionsOf({ file, path }: Printing, name: string): Option[] {
  return (["choices", "inputs"] as const).flatMap((key) => {
    const options = file[key]?.[name]?.options;
    return Array.isArray(options)
      ? options.map((word, index) => ({ word: String(word), path: [...path, key, name, "options", index] }))
      : [];
  });
}
