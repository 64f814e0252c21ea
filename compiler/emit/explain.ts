// explain.ts: each rule as text, and the functions that find its cards, parts and values.
import { partOf } from "../analyse/expressions.js";
import type { Reason, Shown } from "../analyse/reasons.js";
import { leafType } from "../tree/build.js";
import type { Expression, Field } from "../tree/expression.js";
import type { Card } from "../tree/game.js";
import type { Phase } from "../tree/roots.js";
import { nodesOf } from "../tree/walk.js";
import type { Evaluator } from "./cards/index.js";
import { hasBoard } from "./classes.js";
import { type Code, code, identifier, list, object, objectOf, someOf } from "./code.js";
import { anyOf, struckBit, titleOf } from "./constants.js";
import { readField } from "./fields.js";
import { evaluatorOf, newScope, seatFunction } from "./functions.js";
import { camelCase, pascalCase } from "./names.js";
import { GAME_CARD, type Output, typeCode } from "./output.js";
import { rt } from "./runtime.js";

export const NOTES = identifier("gameNotes");
export const CULPRITS = identifier("culpritFinders");

/** A function `(seat, self)` that gives a list. */
function finder(output: Output, words: string, value: Expression, phase: Phase = "scored"): Code {
  const scope = newScope(output, { phase, isBrief: true });
  const header = { name: camelCase(output.owner, "card") + pascalCase(words), returns: typeCode(value.type) };
  return output.share(seatFunction(scope, header, scope.returning(value)));
}

const causesOf = (output: Output, { causes }: Reason): Code | undefined => causes && finder(output, "causes", causes);

function detailsOf(output: Output, { values, parts }: Reason, isOfCard: boolean): Code | undefined {
  if (values.length === 0 && !parts) return undefined;
  const finders = (shown: readonly Shown[], ending: string): Code | undefined =>
    someOf(shown.map(({ name, value }) => list([name, finder(output, `${name} ${ending}`, value)])));
  const notes = object({
    values: finders(values, "read"),
    parts:
      parts &&
      object({
        points: finder(output, "points by part", parts.points),
        causes: finder(output, "causes by part", parts.causes),
        values: finders(parts.values, "by part"),
      }),
  });
  return isOfCard
    ? code`(seat, self) => ${rt.detailsOf}(seat, self, ${notes})`
    : code`(seat) => ${rt.detailsOf}(seat, undefined, ${notes})`;
}

function declareCulprits(output: Output): void {
  const { game, reasons } = output.plan;
  const finders = game.requires.flatMap(({ name, onScores }, i) => {
    output.owner = name;
    const culprits = reasons.culprits[i];
    const cards = culprits && finder(output, "culprits", culprits, onScores ? "scored" : "listed");
    return cards ? object({ name, onScores: onScores || undefined, cards }) : [];
  });
  output.add({ kind: "const", name: CULPRITS, type: code`readonly ${rt.CulpritFinder}[]`, value: list(finders) });
}

function minimumsOf(output: Output, { minimums }: Reason): Code | undefined {
  return someOf(
    minimums.map(({ name, value, needs }) => {
      const header = { name: camelCase(`${name} for ${output.owner}`, "card") };
      const has = output.share(evaluatorOf(output, { phase: "scored", isBrief: true }, header, [value]));
      return object({ name, has, needs });
    }),
  );
}

function cardNotes(output: Output, card: Card, ruleTexts: boolean): Code {
  output.owner = titleOf(output, card);
  const linesOf = (part: "bonus" | "penalty"): Code | undefined =>
    someOf(
      card[part].map(({ text, value }, i) => {
        const reason = output.plan.reasons.cards[card.index]![part][i]!;
        const header = { name: camelCase(`${output.owner} line ${i + 1}`, "card") };
        return object({
          rule: ruleTexts ? reason.rule : "",
          text,
          value:
            card[part].length > 1
              ? output.share(
                  evaluatorOf(output, { phase: "scored", blame: { rule: part, of: "card" } }, header, [value]),
                )
              : undefined,
          causes: causesOf(output, reason),
          details: detailsOf(output, reason, true),
          minimums: minimumsOf(output, reason),
        });
      }),
    );
  const words = nodesOf(partOf(card, "penalty"), "struck").map(({ word }) => struckBit(output, word));
  return object({
    bonus: linesOf("bonus"),
    penalty: linesOf("penalty"),
    strikable: words.length > 0 ? anyOf(words) : undefined,
  });
}

/** Each text, at its number. */
export function textNames(output: Output): Code {
  return output.once("text names", () => {
    const names: string[] = [];
    for (const [text, number] of output.plan.storage.texts) names[number] = text;
    const value = list(Array.from(names, (name) => name ?? ""));
    return output.add(
      { kind: "const", name: output.name("TEXT_NAMES"), type: code`readonly string[]`, value },
      "numbers",
    );
  });
}

const ofCard = (value: Code): Code => code`(card: ${GAME_CARD}) => (${value})`;

function fieldsReader(output: Output): Code | undefined {
  const { storage } = output.plan;
  const shown = storage.fields.filter((field) => field.kind === "custom" || field.name === "unique");
  const valueOf = (field: Field): Code => {
    const held = readField(output, code`card`, field);
    if (leafType(field.type).kind !== "text") return field.type.kind === "list" ? code`[...${held}]` : held;
    return field.type.kind === "list"
      ? code`${held}.map((text) => ${textNames(output)}[text]!)`
      : code`${textNames(output)}[${held}]`;
  };
  return shown.length > 0 ? ofCard(objectOf(shown.map((field) => [field.name, valueOf(field)]))) : undefined;
}

function placeReader(output: Output): Code | undefined {
  const { game } = output.plan;
  const cell = game.grid ? code`at: [card.x, card.y], ` : code``;
  const slot =
    game.slots.length > 0
      ? code`...(card.host && { host: card.host.position, slot: ${textNames(output)}[card.slot] })`
      : code``;
  return hasBoard(game) ? ofCard(code`{ ${cell}${slot} }`) : undefined;
}

export function declareNotes(output: Output, rules: readonly Evaluator[], ruleTexts: boolean): void {
  const { game, reasons } = output.plan;
  const cards = game.cards.map((card) => cardNotes(output, card, ruleTexts));
  const ofRules = game.rules.map(({ name }, i) => {
    output.owner = name;
    const reason = reasons.rules[i]!;
    return object({
      name,
      value: rules[i]!.name,
      causes: causesOf(output, reason),
      details: detailsOf(output, reason, false),
    });
  });
  declareCulprits(output);
  const value = object({
    cards: list(cards),
    rules: list(ofRules),
    culprits: CULPRITS,
    struckWords: list(game.struckWords),
    fieldsOf: fieldsReader(output),
    placeOf: placeReader(output),
  });
  output.add({ kind: "const", name: NOTES, type: rt.Notes, value, doc: "The cards are in file order." });
}
