// The game's own cards and seats: the runtime's, with the fields, tallies and line bits that this game needs.
import { changesCards, hasBlanking, keepsRounds, keptRules } from "../analyse/expressions.js";
import { copiesRules } from "../analyse/sets.js";
import { boundsOf } from "../facts/bounds.js";
import { rootsOf, type Tally } from "../passes/program.js";
import { isLiteral, MEASURED } from "../tree/build.js";
import type { Expression, Field, Lane } from "../tree/expression.js";
import type { Game } from "../tree/game.js";
import { printExpression } from "../tree/print.js";
import { someNode } from "../tree/walk.js";
import { someLineNeedsCards, lineWordCount, ruleBit } from "./bits.js";
import { wipedFields } from "./cards/inputs.js";
import { type Code, code, identifier, property, join, pure, pureCall } from "./code.js";
import { absentOf, ruleProperty, zoneNumber } from "./constants.js";
import { block } from "./expression/statements.js";
import { propertiesOf } from "./fields.js";
import { newScope } from "./functions.js";
import type { Member, Method } from "./module.js";
import { GAME_CARD, GAME_SEAT, NO_CARD, type Output, typeCode } from "./output.js";
import { rt } from "./runtime.js";
import { shape } from "./types/syntax.js";
import { laneConstant, measureName, runningName, wordName, zoneWordName } from "./tallies.js";

export const hasBoard = ({ slots, grid }: Game): boolean => slots.length > 0 || grid !== undefined;

const THIS = code`this`;
const RARE_FIELDS = identifier("RareFields");
const counter = (name: Code): Member & { value: Code } => ({ name, type: code`number`, value: code`0` });
const lineWords = (output: Output): Code[] =>
  Array.from({ length: lineWordCount(output) }, (_, i) => property(`lines${i}`));

function override(name: string, doc: string, body: readonly Code[], parameters: Member[] = []): Method[] {
  return body.length > 0 ? [{ name: property(name), doc, parameters, returns: code`void`, body }] : [];
}

function ofThisCard(output: Output, node: Expression): Code {
  const scope = newScope(output, { phase: "early" });
  scope.selfName = THIS;
  return scope.binding(MEASURED, THIS, () => scope.value(node));
}

function laneTerm(output: Output, lane: Lane): Code {
  const { test, value, word } = lane;
  const factors = isLiteral(test, true) ? [] : [code`+${ofThisCard(output, test)}`];
  if (!isLiteral(value, 1))
    factors.push(word.isSum ? ofThisCard(output, value) : code`+(${ofThisCard(output, value)} > 0)`);
  const adds = factors.length > 1 ? code`(${factors[0]!} * ${factors[1]!})` : (factors[0] ?? code`1`);
  return code`(${adds} ${word.isSum ? code`<<` : code`*`} ${laneConstant(output, lane)})`;
}

function measure(output: Output): Code[] {
  const { tallies, measures, ruleBits } = output.plan;
  const matches = ruleBits.map((bit) => code`(+${ofThisCard(output, bit.test)} * ${ruleBit(output, bit)})`);
  const assign = (name: Code, terms: readonly Code[]): Code => code`this.${name} = ${join(terms, " | ")};`;
  return [
    ...tallies.map(({ word, lanes }) =>
      assign(
        wordName(word),
        lanes.map((lane) => laneTerm(output, lane)),
      ),
    ),
    ...measures.map((value, i) => assign(measureName(output, i), [ofThisCard(output, value)])),
    ...wiped(output).map(({ name, asPrinted }) => assign(asPrinted, [code`this.initial.${name}`])),
    ...(matches.length > 0 ? [assign(code`matches`, matches)] : []),
  ];
}

/** The properties that differ from hand to hand, and so must be put back. */
function changeable(output: Output): Code[] {
  const { cards } = output.plan.game;
  const isStripped = cards.some(({ whenBlanked }) => whenBlanked.length > 0);
  const isChanged = changesCards(output.plan.game);
  const written = new Set<Field>([
    output.plan.storage.builtin("types"),
    ...cards.flatMap((card) =>
      [...card.inputs, ...card.counts, ...card.choices, ...card.modify.flatMap((rule) => rule.changes)].map(
        ({ field }) => field,
      ),
    ),
  ]);
  const fields = [...propertiesOf(output)].flatMap(([field, { name, flag, isRare }]) =>
    !isStripped && !written.has(field) ? [] : isRare ? code`rare` : [name, ...(flag ? [flag] : [])],
  );
  return [
    ...new Map(fields.map((name) => [name.text, name])).values(),
    ...(isChanged ? output.plan.tallies.map(({ word }) => wordName(word)) : []),
    ...(isChanged ? output.plan.measures.map((_, i) => measureName(output, i)) : []),
    ...(isStripped || cards.some(copiesRules) ? lineWords(output) : []),
  ];
}

/** The properties that are wiped as a card is dealt, each with the one that holds its printed value close at hand. */
function wiped(output: Output): (Member & { value: Code; asPrinted: Code })[] {
  const members = [...wipedFields(output)].flatMap((field) => {
    const { name, flag } = propertiesOf(output).get(field)!;
    const own = { name, type: typeCode(field.type), value: absentOf(output, field.type) };
    return flag ? [own, { name: flag, type: code`boolean`, value: code`false` }] : [own];
  });
  return members.map((member, i) => ({ ...member, asPrinted: property(`printed${i}`) }));
}

function declareCard(output: Output): void {
  const { game, tallies } = output.plan;
  const properties = [...propertiesOf(output)];
  const rare = properties
    .filter(([, { isRare }]) => isRare)
    .map(([{ type }, { name }]) => ({ name: name.text, type: code`${typeCode(type)} | undefined`, optional: true }));
  if (rare.length > 0)
    output.add({ kind: "type", name: RARE_FIELDS, doc: "The fields that few cards have.", type: shape(rare) });
  const fields = properties.flatMap(([{ type }, { name, flag, isRare, isCore }]) =>
    isRare
      ? []
      : [
          ...(isCore ? [] : [{ name, type: typeCode(type), value: absentOf(output, type) }]),
          ...(flag ? [{ name: flag, type: code`boolean`, value: code`false` }] : []),
        ],
  );
  const words = [
    ...lineWords(output),
    ...(someLineNeedsCards(output) ? [code`enables`] : []),
    ...tallies.map(({ word }) => wordName(word)),
    ...tallies.filter(({ isRunning }) => isRunning).map(({ word }) => runningName(word)),
  ];
  const measures = output.plan.measures.map((value, i) => ({
    name: measureName(output, i),
    type: typeCode(value.type),
    value: absentOf(output, value.type),
    doc: printExpression(value, { namesDefs: true }),
  }));
  const copied = changeable(output).map((name) => code`this.${name} = source.${name};`);
  const wiping = wiped(output).map(({ name, asPrinted }) => code`this.${name} = this.${asPrinted};`);
  const hasRules = game.cards.some(({ bonus, penalty, clears, protects, blanks, whenBlanked }) =>
    [bonus, penalty, clears, protects, blanks, whenBlanked].some((rules) => rules.length > 0),
  );
  const overrides = [
    ...override(
      "measure",
      "What it adds to the tallies, the values that it holds ready, and the clear and blank rules that match it.",
      measure(output),
    ),
    ...override(
      "dropLineBit",
      "Its lines are called from now on.",
      lineWords(output).map((word) => code`this.${word} = 0;`),
    ),
    ...override("becomeTwin", "Only the first copy has bits.", hasRules ? [code`${rt.dropBits}(this);`] : []),
    ...override(
      "wipe",
      "A hand may leave these inputs out.",
      wiping.length > 0 ? [code`super.wipe();`, ...wiping] : [],
    ),
    ...override("copyFields", "All that can differ from hand to hand.", copied, [{ name: code`source`, type: THIS }]),
  ];
  output.add({
    kind: "class",
    name: GAME_CARD,
    doc: "A card, with the fields that rules read besides its id, points and types.",
    extends: hasBoard(game) ? rt.PlacedCard : rt.Card,
    properties: [
      ...words.map(counter),
      ...measures,
      ...fields,
      ...wiped(output).map(({ asPrinted, type, value }) => ({ name: asPrinted, type, value })),
      ...(rare.length > 0 ? [{ name: code`rare`, type: RARE_FIELDS, value: code`{}` }] : []),
    ],
    overrides,
  });
  const absent = pureCall(rt.absentCard, pure(code`new ${GAME_CARD}()`));
  output.add({
    kind: "const",
    name: NO_CARD,
    type: GAME_CARD,
    value: absent,
    doc: "It lacks every field, and equals nothing.",
  });
}

interface Sum {
  /** The property of a card, and of the seat. */
  readonly from: Code;
  readonly to: Code;
  readonly operator: "+" | "|";
  readonly mask?: Code | undefined;
  readonly running?: Code | undefined;
}

/** One loop over a list, with every sum in a variable. */
function addingLoop(cards: Code, sums: readonly Sum[], opening: readonly Code[]): Code[] {
  if (sums.length === 0) return [];
  const lines = sums.flatMap(({ from, to, operator, mask, running }) => {
    const adds = mask ? code`card.${from} & ${mask}` : code`card.${from}`;
    const isExact = from.text === "points";
    const add =
      operator === "|"
        ? code`${to} |= ${adds};`
        : isExact
          ? code`${to} += ${adds};`
          : code`${to} = (${to} + (${adds})) | 0;`;
    return running ? [code`card.${running} = ${to};`, add] : [add];
  });
  return [
    code`let ${join(
      sums.map(({ to }) => code`${to} = 0`),
      ", ",
    )};`,
    ...block(code`for (let i = 0, cards = ${cards}; i < cards.length; i++)`, [
      code`const card = cards[i]!;`,
      ...opening,
      ...lines,
    ]),
    ...sums.map(({ to }) => code`this.${to} = ${to};`),
  ];
}

function declareSeat(output: Output): void {
  const { game, written, tallies } = output.plan;
  // All ones or all zeros: a branch would be mispredicted in most hands.
  const stays = hasBlanking(game) ? code`stays` : undefined;
  const keepsPoints =
    stays &&
    game.cards.some((card) => card.whenBlanked.some(({ kind, name }) => kind === "builtin" && name === "points"));
  const same = (name: Code, operator: "+" | "|", mask = stays): Sum => ({ from: name, to: name, operator, mask });
  const points = same(
    code`points`,
    "+",
    keepsPoints ? code`(stays & (((card.state & ${rt.BLANKED}) - 1) >> 31))` : stays,
  );
  const { low, high } = boundsOf(written).field(output.plan.storage.builtin("points"));
  const handSums = (those: readonly Tally[]): Sum[] => [
    ...(low === 0 && high === 0 ? [] : [points]),
    ...lineWords(output).map((word) => same(word, "|")),
    ...(someLineNeedsCards(output) ? [{ ...same(code`enables`, "|"), mask: undefined }] : []),
    ...those.map(({ word, isRunning }) => ({
      ...same(wordName(word), word.isSum ? "+" : "|"),
      running: isRunning ? runningName(word) : undefined,
    })),
  ];
  const [ofHand, ofFirstBox] = [handSums(tallies), handSums(tallies.filter((one) => !one.isOfLaterBoxes))];
  const overHand = (sums: readonly Sum[]): Code[] =>
    addingLoop(code`this.hand`, sums, stays ? [code`const stays = (card.state & ${rt.GONE}) - 1;`] : []);
  const ofZone = (zone: string): Sum[] =>
    tallies
      .filter(({ zones }) => zones.has(zone))
      .map(({ word }) => ({ from: wordName(word), to: zoneWordName(output, word, zone), operator: "+" }));
  const zones = game.zones.map(({ name }) => ({ name, sums: ofZone(name) })).filter(({ sums }) => sums.length > 0);
  const remembers = rootsOf(output.plan).some(({ value }) =>
    someNode(value, ({ kind }) => kind === "remembered" || kind === "onCells"),
  );
  const body = [
    ...(ofFirstBox.length === ofHand.length
      ? overHand(ofHand)
      : [
          ...block(code`if (this.deck === this.game.firstDeck)`, overHand(ofFirstBox)),
          ...block(code`else`, overHand(ofHand)),
        ]),
    ...zones.flatMap(({ name, sums }) => addingLoop(code`this.zones[${zoneNumber(output, name)}]!`, sums, [])),
    // What a card enables is worked out as it is printed, so once one has changed, every line must run.
    ...(someLineNeedsCards(output) ? [code`if (this.stepCount > 0) this.enables = -1;`] : []),
    ...(remembers ? [code`${rt.clock}.version++;`] : []),
  ];
  output.add({
    kind: "class",
    name: GAME_SEAT,
    doc: "A seat, with the words of its cards taken together.",
    extends: code`${rt.SeatState}<${GAME_CARD}>`,
    properties: [
      ...[...ofHand.filter((sum) => sum !== points), ...zones.flatMap(({ sums }) => sums)].map(({ to }) => counter(to)),
      ...[...keptRules(output.plan.written)].map((name) => ({ ...counter(ruleProperty(output, name)), doc: name })),
      ...(keepsRounds(output.plan.written)
        ? [{ name: code`earlier`, type: code`readonly this[]`, value: rt.NO_CARDS }]
        : []),
    ],
    overrides: override("addUp", "One pass answers every count that has a lane.", body),
  });
}

export function declareClasses(output: Output): void {
  declareCard(output);
  declareSeat(output);
}
