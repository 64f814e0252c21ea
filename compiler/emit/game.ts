// game.ts: the game as the runtime takes it, with only the phases and checks that it uses.
import { FORMAT } from "../../runtime/model/game.js";
import { MAX_HAND } from "../../runtime/limits.js";
import { blanksOutright } from "../analyse/blanking.js";
import { askedWhenRead, gameNeeds } from "../analyse/needs.js";
import { hasChoices } from "../analyse/order.js";
import { sizesOf } from "../facts/bounds.js";
import { anyReads } from "../facts/reads.js";
import type { Field } from "../tree/expression.js";
import type { Card, Game, SeatInput } from "../tree/game.js";
import { allExpressions } from "../tree/roots.js";
import { isEarly, ruleBit } from "./bits.js";
import { askedInput, CARD, inputProperties, needChecks } from "./cards/inputs.js";
import type { WrittenCard } from "./cards/index.js";
import { quickReader } from "./cards/quick.js";
import { hasBoard } from "./classes.js";
import { call, Code, code, commentText, identifier, join, json, list, object, someOf } from "./code.js";
import { anyOf, inputNumber, scalarOf, textOf, titleOf, zoneNumber } from "./constants.js";
import { hasField, propertiesOf, readField } from "./fields.js";
import { pascalCase } from "./names.js";
import { GAME_CARD, GAME_SEAT, type Output } from "./output.js";
import { rt } from "./runtime.js";
import { SEAT } from "./scope.js";

export const COMPILED_GAME = identifier("compiledGame");
export const TABLE_RULES = identifier("tableRules");

export const procedure = (output: Output, name: string, body: readonly Code[]): Code | undefined =>
  body.length > 0 ? output.share({ name, parameters: [SEAT], returns: code`void`, body }) : undefined;

export function gridShapeOf(game: Game): { mostNeighbours: number } {
  const mostNeighbours = anyReads(allExpressions(game), "neighbours") ? Math.max(sizesOf(game).neighbours, 6) : 0;
  return { ...game.grid, mostNeighbours };
}

function boardOf(output: Output): Code {
  const { game } = output.plan;
  const slots = game.slots.map(({ name, min, max, loose }) =>
    object({ name, text: textOf(output, name), min, max, loose }),
  );
  const shape = gridShapeOf(game);
  const link = shape.mostNeighbours > 0 ? [rt.linkNeighbours] : [];
  const grid = game.grid ? call(rt.defineGrid, json(shape), ...link) : code`undefined`;
  const readers = [false, true].flatMap((isAttached) => quickReader(output, isAttached) ?? []);
  const settings = [list(slots), grid, game.cards.some(hasChoices), ...readers];
  return output.declareConstant("gameBoard", call(rt.defineBoard, ...settings));
}

function blankPhase(output: Output): Code | undefined {
  const { game, written, ruleBits } = output.plan;
  const blanks = game.cards.flatMap((card) => card.blanks).filter(({ late }) => !late);
  if (blanks.length === 0) return undefined;
  if (blanksOutright(written)) return rt.blankOutright;
  const bitsOnly = (whenStruck: boolean): Code[] =>
    ruleBits.filter((bit) => bit.whenStruck === whenStruck).map((bit) => ruleBit(output, bit));
  const idle =
    bitsOnly(true).length + bitsOnly(false).length === 0
      ? code`0`
      : code`(${anyOf(bitsOnly(false))} & seat.struck) | (${anyOf(bitsOnly(true))} & ~seat.struck)`;
  const prepares = blanks.some(({ first }) => first) || game.cards.some((card) => card.protects.length > 0);
  return procedure(output, "blankCards", [
    code`${call(rt.blankByBits, SEAT.name, idle, ...(prepares ? [rt.shieldAndBlankFirst] : []))};`,
  ]);
}

function phasesOf(output: Output) {
  const some = (test: (card: Card) => boolean): boolean => output.plan.game.cards.some(test);
  const transforms = some((card) => hasChoices(card) || card.modify.some(({ late }) => !late));
  const clears = some((card) => card.clears.length > 0 || card.protects.some((rule) => isEarly(output, rule)));
  const actsLate = some((card) => [...card.choices, ...card.modify, ...card.blanks].some(({ late }) => late));
  return {
    parseChoices: some(hasChoices) ? rt.parseChoices : undefined,
    transform: transforms ? rt.transform : undefined,
    clear: clears ? rt.clear : undefined,
    blank: blankPhase(output),
    late: actsLate ? rt.late : undefined,
  };
}

function typeReaders(output: Output) {
  const { game, storage } = output.plan;
  const readsTypesInPlay = anyReads(allExpressions(game), "typesInPlay") || game.cards.some(hasChoices);
  const types = readField(output, code`card`, storage.builtin("types"));
  return {
    typesOf: storage.masksTypes ? undefined : code`(card: ${GAME_CARD}) => ${types}`,
    findTypes: readsTypesInPlay ? rt.findTypes : undefined,
  };
}

/** Any new card may change these, so they lie in the file of numbers. */
function bitsTable(output: Output, cards: readonly WrittenCard[]): Code {
  const rows = cards.map(({ card, bits }) => code`${new Code(`/* ${commentText(titleOf(output, card))} */`)} ${bits}`);
  const type = code`readonly Partial<${GAME_CARD}>[] | readonly []`;
  const value = code`[\n${join(rows, ", ")}]`;
  return output.add({ kind: "const", name: output.name("CARD_BITS"), type, value, doc: "In file order." }, "numbers");
}

export function whereReadCheck(output: Output, field: Field): Code[] {
  if (!propertiesOf(output).has(field)) return [];
  const body = [code`return ${hasField(output, CARD.name, field)};`];
  const isGiven = output.share({
    name: `has${pascalCase(field.name)}`,
    parameters: [CARD],
    returns: code`boolean`,
    body,
  });
  return [code`${call(rt.needWhereRead, SEAT.name, askedInput(output, field.name), isGiven)};`];
}

const defaultOf = (output: Output, input: SeatInput): Code =>
  typeof input.default === "string"
    ? scalarOf(output, input.default)
    : code`${input.fromRound ? 1 : Number(input.default ?? input.min)}`;

export const sharedKeys = ({ zones, inputs }: Game): string[] =>
  [...zones.filter(({ shared }) => shared), ...inputs.filter(({ per }) => per !== "seat")].map(({ name }) => name);

/** Seats that each leave out some of more inputs than this come in too many shapes to ask by name. */
const MOST_COUNTED = 6;

function keyCounter({ zones, inputs }: Game): Code {
  const terms = [...zones, ...inputs].map(({ name }) => code`+(given[${name}] !== undefined)`);
  if (inputs.length > MOST_COUNTED) return rt.countUnlessListed;
  return terms.length > 0 ? code`(given) => ${join(terms, " + ")}` : code`() => 0`;
}

export function declareGame(
  output: Output,
  cards: readonly WrittenCard[],
  [score, ...laterRules]: readonly Code[],
): void {
  const { game, written, storage } = output.plan;
  const board = hasBoard(game) ? boardOf(output) : undefined;
  const boxes = game.boxes.map((name, box) =>
    list([name, list(cards.flatMap(({ card, name }) => (card.box === box ? name : [])))]),
  );
  const keys = [
    ...game.zones.map(({ name, shared, scoring }) =>
      call(rt.zoneKey, name, zoneNumber(output, name), json({ shared, scoring })),
    ),
    ...game.inputs.map((input) =>
      call(rt.seatInput, object(inputProperties(output, input)), inputNumber(output, input.name)),
    ),
  ];
  const checks = [
    ...needChecks(output, gameNeeds(written), game.title),
    ...[...askedWhenRead(written)].flatMap((field) => whereReadCheck(output, field)),
  ];
  const definition = object({
    format: FORMAT,
    boxes: list(boxes),
    bits: bitsTable(output, cards),
    firstId: output.number("places", "first id", ["FIRST_ID"], code`${storage.firstId}`),
    types: list(game.types),
    ...typeReaders(output),
    zones: list(storage.zones),
    limits: list([game.maxCards ?? MAX_HAND, ...game.zones.map(({ maxCards }) => maxCards ?? MAX_HAND)]),
    scoringZones: list(game.zones.filter(({ scoring }) => scoring).map(({ name }) => zoneNumber(output, name))),
    defaults: list(game.inputs.map((input) => defaultOf(output, input))),
    keys: list(keys),
    sharedKeys: list(sharedKeys(game)),
    countKeys: keyCounter(game),
    mixBoxes: boxes.length > 1 ? call(rt.boxMixer) : undefined,
    refuseStray: boxes.length > 1 || game.zones.length > 0 ? rt.refuseStray : undefined,
    dealUsual: board ? undefined : quickReader(output, false),
    board,
    deal: board ? code`${board}.deal` : rt.dealHand,
    newSeat: code`(source: ${rt.Game}) => new ${GAME_SEAT}(source)`,
    checkNeeds: procedure(output, "checkNeeds", checks),
    ...phasesOf(output),
    score,
    laterRules: someOf(laterRules),
  });
  output.add({ kind: "const", name: COMPILED_GAME, type: rt.Game, value: call(rt.defineGame, definition) });
}
