// The bits that stand for each card's rules and lines.
import { protectsEarly } from "../analyse/blanking.js";
import type { RuleBit } from "../passes/program.js";
import { HAND } from "../tree/expression.js";
import type { Card, ProtectRule } from "../tree/game.js";
import { Code, code, object } from "./code.js";
import { anyOf, titleOf } from "./constants.js";
import { upperCase } from "./names.js";
import type { Output } from "./output.js";
import { rt } from "./runtime.js";

/** With so few different cards, most come several times at a table. */
const FEW_CARDS = 32;

export function ruleBit(output: Output, { bit, owner, verb, whenStruck }: RuleBit): Code {
  const name = upperCase(`${titleOf(output, owner)} ${verb}${whenStruck ? " once struck" : ""}`, "CARD");
  return output.number("ruleBits", String(bit), [name, `${name}_TOO`], code`1 << ${bit}`);
}

export function lineBit(output: Output, card: Card): Code {
  const name = `${upperCase(titleOf(output, card), "CARD")}_LINES`;
  return output.number("lines", String(card.index), [name], code`1 << ${output.plan.lineBits.get(card.index)!.bit}`);
}

export const lineWordCount = ({ plan }: Output): number =>
  [...plan.lineBits.values()].reduce((most, { word }) => Math.max(most, word + 1), 0);

export const someLineNeedsCards = ({ plan }: Output): boolean =>
  [...plan.lineBits.values()].some(({ needed }) => needed !== undefined);

export const isEarly = ({ plan }: Output, rule: ProtectRule): boolean => protectsEarly(plan.game, plan.facts, rule);

/** The card's bits, as the properties of an object. `demands` is whether its entry must be read even as a bare id. */
export function bitsOfCard(output: Output, card: Card, demands: boolean, accepts: number | undefined): Code {
  const { game, clearBits, blankBits, lineBits } = output.plan;
  const [clears, blanks] = [clearBits.get(card.index), blankBits.get(card.index)];
  const protects = card.protects.filter(({ picks }) => picks === null);
  const line = lineBits.get(card.index);
  const flags = [
    [rt.HAS_DEMANDS, demands],
    [rt.SCORES_BY_CALL, card.bonus.length + card.penalty.length > 0 && !line && card.zones.includes(HAND)],
    [rt.PROTECTS, protects.some((rule) => !isEarly(output, rule))],
    [rt.BLANKS_FIRST, card.blanks.some((rule) => rule.first && !rule.late)],
    [
      rt.CLEARS_BY_CALL,
      (!clears && card.clears.some(({ picks }) => picks === null)) || protects.some((rule) => isEarly(output, rule)),
    ],
    [rt.BLANKS_BY_LINKS, (!blanks && card.blanks.some(({ late }) => !late)) || card.whenBlanked.length > 0],
  ] as const;
  const rules = [
    ...flags.flatMap(([flag, isSet]) => (isSet ? flag : [])),
    ...[...(clears ?? []), ...(blanks ?? [])].map((bit) => ruleBit(output, bit)),
  ];
  const enabled = [...lineBits].flatMap(([index, { needed }]) =>
    needed?.has(card.index) ? lineBit(output, game.cards[index]!) : [],
  );
  return object({
    rules: rules.length > 0 ? anyOf(rules) : undefined,
    [`lines${line?.word}`]: line && lineBit(output, card),
    accepts: accepts && new Code(`0b${accepts.toString(2)}`),
    isCommon: game.cards.length <= FEW_CARDS && !card.unique && card.copies !== 1 ? 1 : undefined,
    enables: enabled.length > 0 ? anyOf(enabled) : undefined,
  });
}
