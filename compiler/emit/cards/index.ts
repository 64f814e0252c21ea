// rules.ts: each printed card as one short row, after the predicates and evaluators that it names.
import { mayScoreInZone } from "../../analyse/expressions.js";
import { type Expression, HAND } from "../../tree/expression.js";
import type { Card } from "../../tree/game.js";
import { bitsOfCard, isEarly } from "../bits.js";
import { call, type Code, code, identifier, list, object, objectOf, someOf } from "../code.js";
import { anyOf, maskOf, slotBit, textOf, titleOf } from "../constants.js";
import { printedFields } from "../fields.js";
import { evaluatorOf } from "../functions.js";
import { camelCase, pascalCase, upperCase } from "../names.js";
import { GAME_CARD, type Output } from "../output.js";
import { rt } from "../runtime.js";
import { SELF, type Setting } from "../scope.js";
import { blankRules, clearRules, whenBlankedOf } from "./clear-and-blank.js";
import { isHeldReady } from "./inputs.js";
import { keysOf } from "./keys.js";
import { modifyRules } from "./modify.js";

/** A function of `(seat, self)`, and how many of the two it takes. */
export interface Evaluator {
  readonly name: Code;
  readonly arity: number;
}

export interface WrittenCard {
  readonly card: Card;
  readonly name: Code;
  readonly evaluators: readonly Evaluator[];
  readonly bits: Code;
}

/** The function that adds up some score lines. */
export function evaluatorOfLines(
  output: Output,
  header: { name: string; doc: string },
  blame: NonNullable<Setting["blame"]>,
  lines: readonly { value: Expression }[],
  opening: Code[] = [],
): Evaluator {
  const values = lines.map(({ value }) => value);
  const written = evaluatorOf(output, { phase: "scored", blame }, header, values, opening);
  return { name: output.share(written), arity: written.parameters.length };
}

function evaluatorOfPart(output: Output, card: Card, part: "bonus" | "penalty"): Evaluator | undefined {
  if (card[part].length === 0) return undefined;
  const { game, reasons } = output.plan;
  const mayBeLost = output.once(`may lose ${part}`, () =>
    game.cards.some(({ clears }) => clears.some((rule) => (part === "bonus" ? rule.rules : rule.word === undefined))),
  );
  const opening = mayBeLost
    ? [code`if (${SELF.name}.state & ${part === "bonus" ? rt.SILENCED : rt.CLEARED}) return 0;`]
    : [];
  const doc = reasons.cards[card.index]![part].map(({ rule }) => rule).join("\n");
  const header = { name: camelCase(output.owner, "card") + pascalCase(part), doc };
  return evaluatorOfLines(output, header, { rule: part, of: "card" }, card[part], opening);
}

function fieldsOf(output: Output, card: Card): Code | undefined {
  const { storage } = output.plan;
  const slotsIn = (key: string, names: readonly string[]) =>
    names.length > 0 ? [[key, anyOf(names.map((name) => slotBit(output, name)))] as const] : [];
  const ready = card.inputs.filter((input) => isHeldReady(output, card, input));
  const entries = [
    ...(storage.numberOf(card.id) < storage.firstId ? [["id", textOf(output, card.id)] as const] : []),
    ...printedFields(
      output,
      new Map([...card.values, ...ready.map((input) => [input.field, input.default!] as const)]),
    ),
    ...slotsIn("slots", card.slots),
    ...slotsIn("fits", card.fits),
  ];
  return entries.length > 0 ? objectOf(entries) : undefined;
}

function cardMaker(output: Output): Code {
  const row = { name: identifier("source"), type: code`${rt.PrintedRow}<${GAME_CARD}>` };
  const body = [code`return ${call(rt.defineCard, code`new ${GAME_CARD}()`, row.name)};`];
  return output.share({ name: "printCard", parameters: [row], returns: GAME_CARD, body });
}

export function writeCard(output: Output, card: Card): WrittenCard {
  const { game, storage } = output.plan;
  const printCard = cardMaker(output);
  output.owner = titleOf(output, card);
  const inHand = card.zones.includes(HAND);
  const { keys, demands, accepts } = keysOf(output, card, inHand);
  const [bonus, penalty] = [evaluatorOfPart(output, card, "bonus"), evaluatorOfPart(output, card, "penalty")];
  const early = card.protects.filter((rule) => isEarly(output, rule));
  const onThreat = card.protects.filter((rule) => !early.includes(rule));
  const zones = card.zones.length === 1 && inHand ? undefined : list(card.zones);
  const row = object({
    name: card.id,
    points: card.points || undefined,
    types: storage.masksTypes && card.types.length > 0 ? maskOf(output, card.types) : undefined,
    unique: card.unique && card.copies !== 1 ? true : undefined,
    copies: card.copies ?? undefined,
    zones: zones && output.constant(`IN_${upperCase(card.zones.join(" or "), "ZONES")}`, zones),
    fields: fieldsOf(output, card),
    keys: someOf(keys),
    keysInZone:
      inHand && mayScoreInZone(game, card) && keys.length > 0 ? list(keysOf(output, card, false).keys) : undefined,
    modify: someOf(modifyRules(output, card, false)),
    clears: someOf(clearRules(output, card, [...card.clears, ...early])),
    protects: someOf(clearRules(output, card, onThreat)),
    blanks: someOf(blankRules(output, card, false)),
    whenBlanked: whenBlankedOf(output, card),
    lateModify: someOf(modifyRules(output, card, true)),
    lateBlanks: someOf(blankRules(output, card, true)),
    bonus: bonus?.name,
    penalty: penalty?.name,
  });
  const name = output.declareConstant(`${camelCase(output.owner, "card")}Card`, call(printCard, row));
  return {
    card,
    name,
    evaluators: [bonus, penalty].filter((one) => one !== undefined),
    bits: bitsOfCard(output, card, demands, accepts),
  };
}
