// Placeholders: a layout's must name fields, and a text's must be the same in every language.
import { quote } from "../../diagnostics/index.js";
import type { Game } from "../../tree/game.js";
import { grouped } from "../../tree/group.js";
import type { Context } from "../context.js";

/** The layouts' `%key%`, and the `{key}` and `%s` that apps commonly fill in themselves. */
const IN_TEXTS = /%[\p{L}_][\p{L}\p{N}_-]*%|\{[\p{L}\p{N}_]+\}|(?<!\d)%(?:\d+\$)?[sd](?!\p{L})/gu;
const IN_LAYOUTS = /%([^%\s]+)%/g;

export function warnOfPlaceholders(context: Context, game: Game): void {
  checkLayouts(context, game);
  for (const [section, entries] of Object.entries(game.translations)) {
    for (const [key, texts] of entries) checkLanguages(texts, ["translations", section, key], context);
  }
}

/** What a layout may name between percent signs. */
export const placeholdersOf = ({ cards }: Game): Set<string> =>
  new Set(["name", "type", "types", "points", ...cards.flatMap((card) => Object.keys(card.metadata))]);

function checkLayouts({ problems }: Context, game: Game): void {
  const known = placeholdersOf(game);
  for (const [name, view] of Object.entries(game.layouts.views)) {
    for (const [line, parts] of Object.entries(view)) {
      for (const [index, { value }] of parts.entries()) {
        for (const { 0: placeholder, 1: key = "", index: start } of String(value).matchAll(IN_LAYOUTS)) {
          if (known.has(key)) continue;
          const at = {
            path: ["layouts", name, line, index, "value"],
            span: { start, end: start + placeholder.length },
          };
          const message = `No card has the metadata ${quote(key)}.`;
          problems.report(at, "unknown-placeholder", message, { suggestion: problems.suggest(key, known), group: key });
        }
      }
    }
  }
}

function checkLanguages(texts: ReadonlyMap<string, string>, path: readonly string[], { problems }: Context): void {
  const setOf = (text: string): string => [...new Set(text.match(IN_TEXTS))].toSorted().join(" ");
  const languagesBySet = grouped([...texts].map(([language, text]) => [setOf(text), language]));
  // The set that most languages share is taken to be right.
  const [usual, odd] = [...languagesBySet].toSorted(([, a], [, b]) => b.length - a.length);
  if (usual === undefined || odd === undefined) return;
  const says = ([set, [language]]: typeof odd): string =>
    `the ${quote(language)} text has ${set === "" ? "none" : quote(set)}`;
  const message = `The placeholders differ: ${says(odd)}, but ${says(usual)}.`;
  problems.report([...path, odd[1][0]], "placeholder-mismatch", message, {
    related: [{ path: [...path, usual[1][0]], message: "The other text is here." }],
  });
}
