// `modify` may give a field or a text that no card prints. If no rule reads it, it is most likely mistyped.
import { quote } from "../../diagnostics/index.js";
import type { Context } from "../context.js";

export function checkGivenFields({ fields, usage, problems }: Context): void {
  for (const [name, { field, sources, path }] of fields.byName) {
    if (sources.size > 1 || !sources.has("modify") || (field && usage.fields.has(field))) continue;
    const reason = field ? "no rule reads it" : "this value does not show what kind of field it is";
    const suggestion =
      problems.suggest(name, fields.byName.keys()) ?? (field ? undefined : "Give it to some card under `metadata`.");
    const message = `No card has the field ${quote(name)}, and ${reason}.`;
    problems.add({ code: "unknown-field", path, onKey: true, message, suggestion });
  }
}

export function warnOfMistypedGifts({ fields, usage, problems }: Context): void {
  for (const { word, name, path } of fields.givenWords) {
    const suggestion = usage.words.has(word) ? undefined : problems.suggest(word, fields.byName.get(name)?.texts ?? []);
    if (suggestion === undefined) continue;
    problems.add({
      code: "never-matches",
      path,
      message: `No card prints ${quote(word)}, and no rule tests for it.`,
      suggestion,
    });
  }
}
