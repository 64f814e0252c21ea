// What apps show of a game. It is only literals and functions, so that bundlers drop it from an app that only scores.
import type { Game } from "../../tree/game.js";
import { type Code, code, identifier, join, objectOf, type Part, pure } from "../code.js";
import type { Declaration, Member } from "../module.js";
import { narrowed } from "../types/names.js";
import { generic } from "../types/syntax.js";
import { cardTableData, gameData } from "./facts.js";
import { paintsData, viewsData } from "./looks.js";

const GAME = identifier("game");
const TABLE = identifier("cardTable");
export const NAMES = identifier("cardNames");
export const TEXTS = identifier("otherTexts");
const PAINTS = identifier("cardPaints");
const VIEWS = identifier("cardViews");

/** An object, as a list of thousands of entries is more than the type checker takes. */
function textsData(texts: Game["translations"]["cards"]): Code {
  const byKey = objectOf([...texts].map(([name, versions]) => [name, objectOf(versions)]));
  return pure(code`new Map(${pure(code`Object.entries<Record<string, string>>(${byKey})`)})`);
}

const call = (name: string, ...values: Part[]): Code => code`${identifier(name)}(${join(values, ", ")})`;

function helper(name: string, doc: string, parameters: Member[], returns: Code, value: Code) {
  const body = [code`return ${value};`];
  return { kind: "function", name: identifier(name), exported: true, doc, parameters, returns, body } as const;
}

function idsFor(boxes: Member): Declaration {
  const [place, byPlace] = [{ name: code`place`, type: code`string` }, identifier("IdsByPlace")];
  const doc = "The cards in play that may lie by themselves in `cards`, or in this slot or zone.";
  const typed = {
    typeParameters: [code`Place extends keyof ${byPlace}`],
    parameters: [{ ...place, type: code`Place` }, boxes],
    returns: code`${byPlace}[Place][]`,
  };
  return {
    ...helper("idsFor", doc, [place, boxes], code`string[]`, call("idsInPlace", GAME, TABLE, place.name, boxes.name)),
    overloads: [typed],
  };
}

function helpers(): Declaration[] {
  const id = { name: code`id`, type: identifier("CardId") };
  const key = { name: code`key`, type: identifier("TextKey") };
  const boxes = { name: code`boxes`, type: code`readonly ${identifier("BoxId")}[]`, optional: true };
  const language = { name: code`language`, type: code`string`, optional: true };
  const settings = (type: Code): Member => ({ name: code`settings`, type, optional: true });
  const card = identifier("CardData");
  const printing = (inPlay: Code): Code => call("describeCard", TABLE, id.name, inPlay);
  return [
    helper(
      "cardsInPlay",
      "One printing for each id in these boxes. The default is the first box.",
      [boxes],
      code`${card}[]`,
      call("describeCards", TABLE, boxes.name),
    ),
    helper(
      "cardInfo",
      "The printing that is in play with these boxes, or the first one if none is.",
      [id, boxes],
      card,
      printing(boxes.name),
    ),
    idsFor(boxes),
    helper(
      "cardName",
      "A card's name. It falls back from pt-BR to pt, to pt-PT, to en, to any language present, to the id.",
      [id, language],
      code`string`,
      call("textIn", NAMES, id.name, language.name),
    ),
    helper(
      "translate",
      "The text of a type, box, zone, input, rule or any other key, with the fallback of `cardName`.",
      [key, language],
      code`string`,
      call("textIn", TEXTS, key.name, language.name),
    ),
    helper(
      "gameTitle",
      "The title in this language, or as the game file gives it.",
      [language],
      code`string`,
      call("textIn", TEXTS, "game", language.name, code`${GAME}.title`),
    ),
    helper(
      "cardParts",
      "What a card's title and subtitle show.",
      [id, settings(narrowed("PartsOptions"))],
      identifier("CardParts"),
      call("layOutCard", printing(code`settings?.boxes`), VIEWS, NAMES, TEXTS, code`settings`),
    ),
    helper(
      "cardColors",
      "A card's backgrounds and borders in one view and theme, as CSS colours.",
      [id, settings(narrowed("ColorOptions"))],
      identifier("CardColors"),
      call("paintCard", TABLE, PAINTS, id.name, code`settings`),
    ),
  ];
}

export function dataDeclarations(game: Game): Declaration[] {
  const constant = (name: Code, type: Code, value: Code): Declaration => ({ kind: "const", name, type, value });
  // Without `strict`, a plain `[]` is no list of `never`, which is the type of names that a game has none of.
  const exactly = (value: Code): Code => code`${value} as const`;
  return [
    { ...constant(GAME, narrowed("GameInfo"), exactly(gameData(game))), exported: true },
    constant(TABLE, generic("CardTable", identifier("GameNames")), exactly(cardTableData(game))),
    constant(NAMES, identifier("Texts"), textsData(game.translations.cards)),
    constant(TEXTS, identifier("Texts"), textsData(game.translations.others)),
    constant(PAINTS, code`readonly ${identifier("Paint")}[]`, paintsData(game)),
    constant(VIEWS, identifier("ViewTemplates"), viewsData(game)),
    ...helpers(),
  ];
}
