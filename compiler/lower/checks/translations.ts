// Names and texts that a translated game lacks. Each warning covers many, so that a half-done language is one line.
import { didYouMean, quote, type Path } from "../../diagnostics/index.js";
import type { Game } from "../../tree/game.js";
import { counted } from "../../tree/group.js";
import type { Context } from "../context.js";
import { keyAt } from "../problems.js";

const MOST_LISTED = 5;

/** `"a", "b" and 3 more`. */
function listed(words: readonly string[]): string {
  const shown = words.slice(0, MOST_LISTED).map(quote);
  const last = words.length > MOST_LISTED ? `${words.length - MOST_LISTED} more` : shown.pop();
  return shown.length > 0 ? `${shown.join(", ")} and ${last}` : (last ?? "");
}

export function warnOfMissingTranslations(context: Context, game: Game): void {
  const { cards, others } = game.translations;
  if (cards.size > 0) checkCards(context, cards);
  if (cards.size > 0 || others.size > 0) checkOthers(context, others);
  checkLanguages("cards", cards, context);
  checkLanguages("others", others, context);
}

type Section = Game["translations"]["cards"];

const isTranslated = (key: string, section: Section): boolean => (section.get(key)?.size ?? 0) > 0;

/** Where each name is first used. */
function firstUses(uses: readonly { key: string; path: Path }[]): Map<string, Path> {
  const firsts = new Map<string, Path>();
  for (const { key, path } of uses) if (!firsts.has(key)) firsts.set(key, path);
  return firsts;
}

function checkCards({ printings, problems }: Context, names: Section): void {
  const ids = firstUses(printings.map((card) => ({ key: card.file.id, path: [...card.path, "id"] })));
  const unnamed = new Map([...ids].filter(([id]) => !isTranslated(id, names)));
  for (const key of names.keys()) {
    if (ids.has(key)) continue;
    // A card without a name and a name without a card are one mistake.
    const meant = problems.closest(key, unnamed.keys());
    const card = meant === undefined ? undefined : unnamed.get(meant);
    if (meant !== undefined) unnamed.delete(meant);
    const message = `No card has the id ${quote(key)}.`;
    problems.report(keyAt(["translations", "cards", key]), "unused-translation", message, {
      suggestion: meant && didYouMean(key, [meant]),
      related: card && [{ path: card, message: "This card has no name." }],
      group: card ? undefined : "",
    });
  }
  const [path] = unnamed.values();
  const message = `\`translations.cards\` has no name for ${listed([...unnamed.keys()])}.`;
  if (path) problems.report(path, "missing-translation", message);
}

function checkOthers({ printings, file, usage, problems }: Context, texts: Section): void {
  const types = printings.flatMap(({ types, file, path }) =>
    types.map((key) => ({ key, path: file.types ? [...path, "types", file.types.indexOf(key)] : [...path, "type"] })),
  );
  const keysOf = (part: "zones" | "inputs" | "rules" | "requires" | "wins") =>
    Object.keys(file[part] ?? {}).map((key) => ({ key, path: [part, key] }));
  const boxes = file.boxes.map(({ name }, index) => ({ key: name, path: ["boxes", index, "name"] }));
  // A name is a fair label by itself, so names are expected only where most of their kind have a text.
  const expected = [types, boxes, ...(["zones", "inputs", "rules", "requires", "wins"] as const).map(keysOf)]
    .map(firstUses)
    .filter((kind) => 2 * [...kind.keys()].filter((key) => isTranslated(key, texts)).length > kind.size);
  for (const kind of [firstUses(usage.texts), ...expected]) {
    const missing = [...kind].filter(([key]) => !isTranslated(key, texts));
    const [key, path] = missing[0] ?? [];
    if (key === undefined || path === undefined) continue;
    const message = `\`translations.others\` has no text for ${listed(missing.map(([key]) => key))}.`;
    problems.report(path, "missing-translation", message, { suggestion: problems.suggest(key, texts.keys()) });
  }
}

/** A language is expected of every text in a section once more than half of them have it. */
function checkLanguages(name: "cards" | "others", section: Section, { problems }: Context): void {
  for (const [language, count] of counted([...section.values()].flatMap((texts) => [...texts.keys()]))) {
    if (2 * count <= section.size) continue;
    const base = language.replace(/-.*/, "");
    const lacking = [...section]
      .filter(([, texts]) => texts.size > 0 && !texts.has(language) && !texts.has(base))
      .map(([key]) => key);
    const [first] = lacking;
    if (first === undefined) continue;
    const message = `There is no ${quote(language)} text for ${listed(lacking)}.`;
    problems.report(keyAt(["translations", name, first]), "missing-translation", message, {
      group: `${name} ${language}`,
    });
  }
}
