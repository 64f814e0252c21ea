// The bonus phase of a seat: the lines of its cards, its scoring zones, and the game's own rules.
import { reads } from "../facts/reads.js";
import { HAND } from "../tree/expression.js";
import { lineBit } from "./bits.js";
import { type Evaluator, evaluatorOfLines, type WrittenCard } from "./cards/index.js";
import { call, type Code, code, property, join } from "./code.js";
import { anyOf, zoneNumber } from "./constants.js";
import { camelCase, pascalCase } from "./names.js";
import type { Output } from "./output.js";
import { rt } from "./runtime.js";
import { SEAT, signature } from "./scope.js";

const callOf = ({ name, arity }: Evaluator, self?: Code): Code => call(name, ...[SEAT.name, self!].slice(0, arity));

/** An evaluator for each of the game's own rules. */
export function writeRules(output: Output): Evaluator[] {
  const { game, reasons } = output.plan;
  return game.rules.map(({ name, lines }, i) => {
    output.owner = name;
    const header = { name: `${camelCase(name, "game")}Rule`, doc: reasons.rules[i]!.rule };
    return evaluatorOfLines(output, header, { rule: name, of: "game" }, lines);
  });
}

/** One test for each card. The processor mispredicts them as it would a call, but finds out much sooner. */
function linesOfWord(output: Output, word: number, members: readonly WrittenCard[]): Code {
  const { game, lineBits } = output.plan;
  const held = code`${SEAT.name}.${property(`lines${word}`)}`;
  const needsCards = ({ card }: WrittenCard): boolean => lineBits.get(card.index)!.needed !== undefined;
  const tests = members.map((member) => {
    const value = join(
      member.evaluators.map((evaluator) => callOf(evaluator, member.name)),
      " + ",
    );
    return code`if (${needsCards(member) ? code`enabled` : code`held`} & ${lineBit(output, member.card)}) total += ${value};`;
  });
  const enabled = members.some(needsCards) ? [code`const enabled = held & ${SEAT.name}.enables;`] : [];
  const body = [code`const held = ${held};`, ...enabled, code`let total = 0;`, ...tests, code`return total;`];
  const isOfFirstBox = members[0]!.card.box === 0;
  const name = `linesOf${isOfFirstBox ? pascalCase(game.boxes[0]!) : "LaterBoxes"}${word + 1}`;
  const adding = code`total += ${output.declare({ name, parameters: [SEAT], returns: code`number`, body })}(${SEAT.name});`;
  // Later boxes are often not in play.
  return isOfFirstBox
    ? adding
    : code`if (${held} & ${anyOf(members.map(({ card }) => lineBit(output, card)))}) ${adding}`;
}

function linesOfCards(output: Output, cards: readonly WrittenCard[]): Code[] {
  const { game, lineBits } = output.plan;
  const groups = new Map<string, WrittenCard[]>();
  for (const written of cards) {
    const bit = lineBits.get(written.card.index);
    const key = `${bit?.word} ${written.card.box === 0}`;
    if (bit) groups.set(key, [...(groups.get(key) ?? []), written]);
  }
  const byCalls = code`if (${SEAT.name}.rules & ${rt.SCORES_BY_CALL}) total += ${call(rt.scoreByCalls, SEAT.name)};`;
  return [
    ...[...groups.values()].map((members) => linesOfWord(output, lineBits.get(members[0]!.card.index)!.word, members)),
    ...(cards.some(({ card, evaluators }) => evaluators.length > 0 && card.zones.includes(HAND)) ? [byCalls] : []),
    ...game.zones
      .filter(({ scoring }) => scoring)
      .map(({ name }) => code`total += ${call(rt.scoreZone, SEAT.name, zoneNumber(output, name))};`),
  ];
}

/** The first scores the cards, and the rules up to one that reads a seat's total. Each such rule starts the next. */
export function writeStages(output: Output, cards: readonly WrittenCard[], rules: readonly Evaluator[]): Code[] {
  const stages: { name: string; start: Code; sums: Code[] }[] = [
    { name: "scoreSeat", start: code`${SEAT.name}.points`, sums: linesOfCards(output, cards) },
  ];
  // As written, since a position's sights end at the same rule, even if a pass has folded its total away.
  output.plan.written.rules.forEach(({ name, lines }, i) => {
    if (lines.some(({ value }) => reads(value, "total")))
      stages.push({ name: `scoreFrom${pascalCase(name)}`, start: code`0`, sums: [] });
    stages.at(-1)!.sums.push(code`total += ${callOf(rules[i]!)};`);
  });
  return stages.map(({ name, start, sums }) => {
    const body =
      sums.length > 0 ? [code`let total = ${start};`, ...sums, code`return total;`] : [code`return ${start};`];
    return output.declare({ name, parameters: signature(body, SEAT), returns: code`number`, body });
  });
}
