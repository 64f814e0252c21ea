// The bits that stand for each card's rules and lines.
import type { RuleBit } from "../analyse/rule-bits.js";
import { HAND } from "../tree/expression.js";
import type { Card, ProtectRule } from "../tree/game.js";
import { type Code, code, object } from "./code.js";
import { anyOf, titleOf } from "./constants.js";
import { upperCase } from "./names.js";
import type { Output } from "./output.js";
import { rt } from "./runtime.js";

export function ruleBit(output: Output, { bit, owner, verb, whenStruck }: RuleBit): Code {
  const name = upperCase(`${titleOf(output, owner)} ${verb}${whenStruck ? " once struck" : ""}`, "CARD");
  return output.number("ruleBits", String(bit), [name, `${name}_TOO`], code`1 << ${bit}`);
}

export function lineBit(output: Output, card: Card): Code {
  const name = `${upperCase(titleOf(output, card), "CARD")}_LINES`;
  return output.number(
    "lines",
    String(card.index),
    [name],
    code`1 << ${output.analysis.lineBits.get(card.index)!.bit}`,
  );
}

export const lineWordCount = ({ analysis }: Output): number =>
  [...analysis.lineBits.values()].reduce((most, { word }) => Math.max(most, word + 1), 0);

export const hasEnablers = ({ analysis }: Output): boolean =>
  [...analysis.lineBits.values()].some(({ enablers }) => enablers !== undefined);

/**
 * Protection waits until a card is threatened. It runs with the clears if its filter may refuse the hand, or if late
 * rules blank, since by then the cards have changed.
 */
export function protectsEarly(output: Output, { filter, picks }: ProtectRule): boolean {
  const { game, ranges } = output.analysis;
  const blanksLate = output.once("blanks late", () => game.cards.some((card) => card.blanks.some(({ late }) => late)));
  return picks === null && (blanksLate || ranges.mayFail(filter.test));
}

/** The card's bits, as the properties of an object. `demands` is whether its entry must be read even as a bare id. */
export function bitsOfCard(output: Output, card: Card, demands: boolean): Code {
  const { game, ruleBits, lineBits } = output.analysis;
  const [clears, blanks] = [ruleBits.ofClears.get(card), ruleBits.ofBlanks.get(card)];
  const protects = card.protects.filter(({ picks }) => picks === null);
  const line = lineBits.get(card.index);
  const flags = [
    [rt.HAS_DEMANDS, demands],
    [rt.SCORES_BY_CALL, card.bonus.length + card.penalty.length > 0 && !line && card.zones.includes(HAND)],
    [rt.PROTECTS, protects.some((rule) => !protectsEarly(output, rule))],
    [rt.BLANKS_FIRST, card.blanks.some((rule) => rule.first && !rule.late)],
    [rt.CLEARS_BY_CALL, !clears || protects.some((rule) => protectsEarly(output, rule))],
    [rt.BLANKS_BY_LINKS, !blanks || card.whenBlanked.length > 0],
  ] as const;
  const rules = [
    ...flags.flatMap(([flag, isSet]) => (isSet ? flag : [])),
    ...[...(clears ?? []), ...(blanks ?? [])].map((bit) => ruleBit(output, bit)),
  ];
  const enabled = [...lineBits].flatMap(([index, { enablers }]) =>
    enablers?.has(card.index) ? lineBit(output, game.cards[index]!) : [],
  );
  return object([
    ["rules", rules.length > 0 ? anyOf(rules) : undefined],
    [`lines${line?.word}`, line && lineBit(output, card)],
    ["enables", enabled.length > 0 ? anyOf(enabled) : undefined],
  ]);
}
