// The bonus phase of a seat: the lines of its cards, its scoring zones, and the game's own rules.
import { keptRules, stageStarts } from "../analyse/expressions.js";
import { HAND } from "../tree/expression.js";
import { lineBit } from "./bits.js";
import { type Evaluator, evaluatorOfLines, type WrittenCard } from "./cards/index.js";
import { call, type Code, code, property, join } from "./code.js";
import { anyOf, ruleProperty, zoneNumber } from "./constants.js";
import { camelCase, pascalCase } from "./names.js";
import type { Output } from "./output.js";
import { rt } from "./runtime.js";
import { SEAT, signature } from "./scope.js";

const callOf = ({ name, arity }: Evaluator, self?: Code): Code => call(name, ...[SEAT.name, self!].slice(0, arity));

/** An evaluator for each of the game's own rules. */
export function writeRules(output: Output): Evaluator[] {
  const { game, written, reasons } = output.plan;
  return game.rules.map(({ name, lines }, i) => {
    output.owner = name;
    const header = { name: `${camelCase(name, "game")}Rule`, doc: reasons.rules[i]!.rule };
    const evaluator = evaluatorOfLines(output, header, { rule: name, of: "game" }, lines);
    if (!keptRules(written).has(name)) return evaluator;
    const points = lines.length > 1 ? call(rt.checked, callOf(evaluator)) : callOf(evaluator);
    const body = [code`return (${SEAT.name}.${ruleProperty(output, name)} = ${points});`];
    const keeper = { name: `keep${pascalCase(header.name)}`, doc: "Its points are read later.", parameters: [SEAT] };
    return { name: output.declare({ ...keeper, returns: code`number`, body }), arity: 1 };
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
      .map(({ name }) => zoneNumber(output, name))
      .map(
        (zone) => code`if (${SEAT.name}.zones[${zone}]!.length > 0) total += ${call(rt.scoreZone, SEAT.name, zone)};`,
      ),
  ];
}

/** The first scores the cards, and the rules up to one that starts the next stage. */
export function writeStages(output: Output, cards: readonly WrittenCard[], rules: readonly Evaluator[]): Code[] {
  const stages = [{ name: "scoreSeat", start: code`${SEAT.name}.points`, sums: linesOfCards(output, cards) }];
  const starts = stageStarts(output.plan.written);
  output.plan.game.rules.forEach(({ name }, i) => {
    const points = callOf(rules[i]!);
    if (starts[i]) stages.push({ name: `scoreFrom${pascalCase(name)}`, start: points, sums: [] });
    else stages.at(-1)!.sums.push(code`total += ${points};`);
  });
  return stages.map(({ name, start, sums }) => {
    const body =
      sums.length > 0 ? [code`let total = ${start};`, ...sums, code`return total;`] : [code`return ${start};`];
    return output.declare({ name, parameters: signature(body, SEAT), returns: code`number`, body });
  });
}
