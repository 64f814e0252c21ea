// What the score pad shows of a bundled game is in every language of the pad. Only card names may fall back.
import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { starterGame } from "../../cli/games/starter.js";
import { bundledGames } from "../../disk/package.js";
import { LANGUAGES } from "../../pad/text/index.js";
import { bundledGame, projectPath, readJson } from "../support/paths.js";

/** Every key of `translations.others` that the pad asks for. */
function shownKeys(game) {
  const cards = game.boxes.flatMap((box) => box.cards);
  const captured = (pattern, part) => [...JSON.stringify(part ?? {}).matchAll(pattern)].map(([, word]) => word);
  const laidOut = captured(/%(\w+)%/g, game.layouts);
  const asked = [game, ...cards].flatMap(({ inputs, choices }) => Object.entries({ ...inputs, ...choices }));
  const keys = [
    ...game.boxes.map((box) => box.name),
    ...Object.keys({ ...game.zones, ...game.slots, ...game.rules, ...game.requires, ...game.wins }),
    ...asked.flatMap(([name, { options }]) => [name, options]),
    ...cards.flatMap((card) => [card.type, card.types, ...laidOut.map((field) => card.metadata?.[field])]),
    ...captured(/"translation":"([^"]+)"/g, game),
    // A title or a def is shown only if it has a text.
    ...Object.keys(game.translations.others),
  ];
  // A mark such as ♛ is the same in every language.
  return [...new Set(keys.flat())].filter((key) => typeof key === "string" && /\w/.test(key));
}

/** A region's text, such as that of `pt-BR`, serves its language. */
const isIn = (language, texts = {}) =>
  Object.entries(texts).some(([tag, text]) => text && (tag === language || tag.startsWith(`${language}-`)));

function expectEveryText(name, game) {
  const { cards = {} } = game.translations;
  const lacking = (section, keys, languages) =>
    keys.flatMap((key) => {
      const missing = [...new Set(languages)].filter((language) => !isIn(language, game.translations[section][key]));
      return missing.length > 0 ? `${name}: translations.${section}.${key} lacks ${missing.join(", ")}` : [];
    });
  const ids = game.boxes.flatMap((box) => box.cards.map((card) => card.id));
  // A language that names some cards names all, and has the other texts too.
  const naming = ["en", "es", ...Object.values(cards).flatMap(Object.keys)];
  const missing = [
    ...lacking("cards", ids, naming),
    ...lacking("others", shownKeys(game), [...Object.keys(LANGUAGES), ...naming]),
  ];
  expect(missing.join("\n")).toBe("");
}

test.each(bundledGames())("%s has its texts in every language", (name) => expectEveryText(name, bundledGame(name)));

test("the starter game has its texts in every language", () =>
  expectEveryText("starter", JSON.parse(starterGame("orchard", "", false))));

test("the High Seas mod has its texts in every language", () => {
  const folder = projectPath("games/mods/high-seas");
  const { translations } = bundledGame("fantasy-realms");
  for (const file of readdirSync(`${folder}/texts`)) {
    for (const [section, texts] of Object.entries(readJson(`${folder}/texts/${file}`))) {
      for (const [key, text] of Object.entries(texts)) (translations[section][key] ??= {})[file.split(".")[0]] = text;
    }
  }
  expectEveryText("high-seas", { ...readJson(`${folder}/data/game.json`), translations });
});
