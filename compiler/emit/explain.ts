// explain.ts: each rule as text, and the functions that find the cards behind it.
import { partOf } from "../analyse/expressions.js";
import type { Reason } from "../analyse/reasons.js";
import { leafType } from "../tree/build.js";
import type { Field } from "../tree/expression.js";
import type { Card } from "../tree/game.js";
import { nodesOf } from "../tree/walk.js";
import type { Evaluator } from "./cards/index.js";
import { hasBoard } from "./classes.js";
import { type Code, code, identifier, list, object, objectOf, someOf } from "./code.js";
import { anyOf, struckBit, titleOf } from "./constants.js";
import { readField } from "./fields.js";
import { evaluatorOf, newScope, seatFunction } from "./functions.js";
import { camelCase } from "./names.js";
import { GAME_CARD, type Output } from "./output.js";
import { rt } from "./runtime.js";

export const NOTES = identifier("gameNotes");

function causesOf(output: Output, { causes }: Reason): Code | undefined {
  if (!causes) return undefined;
  const scope = newScope(output, { phase: "scored", isBrief: true });
  const header = { name: `${camelCase(output.owner, "card")}Causes`, returns: code`readonly ${GAME_CARD}[]` };
  return output.share(seatFunction(scope, header, scope.returning(causes)));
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
function textNames(output: Output): Code {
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
    return object({ name, value: rules[i]!.name, causes: causesOf(output, reasons.rules[i]!) });
  });
  const value = object({
    cards: list(cards),
    rules: list(ofRules),
    struckWords: list(game.struckWords),
    fieldsOf: fieldsReader(output),
    placeOf: placeReader(output),
  });
  output.add({ kind: "const", name: NOTES, type: rt.Notes, value, doc: "The cards are in file order." });
}
