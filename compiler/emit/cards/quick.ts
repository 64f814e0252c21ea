// The quick readers: functions that ask an item by name for the keys that are usual in this game. What an item says
// becomes bits, and each card has the bits that it accepts, so one test checks it all.
import { WORD_BITS } from "../../../runtime/limits.js";
import {
  FIRST_SLOT_BIT,
  HAS_NO_SLOTS,
  HAS_STANDING_DEMANDS,
  IS_SIMPLE,
  MAY_SIT_ALONE,
} from "../../../runtime/model/bits.js";
import { SUPPLIED, LEFT_OUT } from "../../../runtime/reading/quick.js";
import { needsOf } from "../../analyse/needs.js";
import { choiceKeys } from "../../analyse/order.js";
import { HAND } from "../../tree/expression.js";
import type { Card, CardInput } from "../../tree/game.js";
import { hasBoard } from "../classes.js";
import { call, type Code, code, join, json, list, property } from "../code.js";
import { textOf } from "../constants.js";
import { block } from "../expression/statements.js";
import { writeField } from "../fields.js";
import { upperCase } from "../names.js";
import { GAME_CARD, type Output } from "../output.js";
import { rt } from "../runtime.js";
import { SEAT } from "../scope.js";
import { mustBePutBack, optionality, RAREST_USUAL, setterOf } from "./inputs.js";

/** Each costs every entry a look-up. */
const MOST_INPUTS = 4;
/** Of the numbers that some cards take and others do not. */
const MOST_UNCOMMON = 10;

/** An input of several cards, with the options or numbers that any of them takes. All take those up to `common`. */
interface UsualInput extends CardInput {
  readonly common: number;
  readonly firstBit: number;
  readonly touches: boolean;
}

/** Counts, choices and the inputs that come with a copy are left to the general reader. */
const hasOnlyInputs = (card: Card): boolean =>
  card.zones.includes(HAND) && card.counts.length + choiceKeys(card).length === 0;

function findUsualInputs(output: Output): UsualInput[] {
  const { cards, slots } = output.plan.game;
  const byName = new Map<string, { card: Card; input: CardInput }[]>();
  for (const card of cards.filter(hasOnlyInputs))
    for (const input of card.inputs) {
      if (!byName.has(input.name)) byName.set(input.name, []);
      byName.get(input.name)!.push({ card, input });
    }
  const inHand = cards.filter(({ zones }) => zones.includes(HAND)).length;
  const usual: UsualInput[] = [];
  let firstBit = FIRST_SLOT_BIT + slots.length;
  for (const takers of [...byName.values()].sort((a, b) => b.length - a.length).slice(0, MOST_INPUTS)) {
    const inputs = takers.map(({ input }) => input);
    const { field, type } = inputs[0]!;
    const options = [...new Set(inputs.flatMap((input) => input.options ?? []))];
    const min = inputs.reduce((most, input) => Math.max(most, input.min), -Infinity);
    const common = inputs.reduce((least, input) => Math.min(least, input.max), Infinity);
    const max = inputs.reduce((most, input) => Math.max(most, Math.min(input.max, common + MOST_UNCOMMON)), common);
    const end = firstBit + SUPPLIED + (options.length || 1 + max - common);
    if (takers.length * RAREST_USUAL < inHand || end > WORD_BITS) continue;
    if (inputs.some((input) => input.field !== field || input.type !== type || input.numbers)) continue;
    const touches = takers.some(({ card, input }) => mustBePutBack(output, card, input));
    usual.push({ ...inputs[0]!, min, common, max, options, firstBit, touches });
    firstBit = end;
  }
  return usual;
}

const usualInputs = (output: Output): UsualInput[] => output.once("usual inputs", () => findUsualInputs(output));

/** Where cards are nearly always bare ids, the general reader is as quick. */
function readsQuickly(output: Output): boolean {
  const { game } = output.plan;
  return hasBoard(game) ? FIRST_SLOT_BIT + game.slots.length <= WORD_BITS : usualInputs(output).length > 0;
}

function formsAccepted(output: Output, card: Card, { name, options, common, max }: UsualInput): number[] {
  const own = card.inputs.find((input) => input.name === name);
  if (!own) return [LEFT_OUT];
  const supplied =
    own.options?.map((option) => SUPPLIED + options!.indexOf(option)) ??
    Array.from({ length: 1 + Math.min(own.max, max) - common }, (_, i) => SUPPLIED + i);
  return optionality(output, card, own) ? [LEFT_OUT, ...supplied] : supplied;
}

/** The card's `accepts`. `demands` is whether it has work for every hand that holds it, besides asking for a table. */
export function acceptedBits(output: Output, card: Card, demands: boolean, needsTable: boolean): number | undefined {
  const usual = usualInputs(output);
  const isUsual = ({ name }: CardInput): boolean => usual.some((input) => input.name === name);
  if (!readsQuickly(output) || !hasOnlyInputs(card) || !card.inputs.every(isUsual)) return undefined;
  let bits = IS_SIMPLE | (demands ? HAS_STANDING_DEMANDS : 0) | (card.slots.length > 0 ? 0 : HAS_NO_SLOTS);
  if (!needsTable) bits |= MAY_SIT_ALONE;
  output.plan.game.slots.forEach(({ name }, i) => (bits |= +card.slots.includes(name) << (FIRST_SLOT_BIT + i)));
  for (const input of usual)
    for (const form of formsAccepted(output, card, input)) bits |= 1 << (input.firstBit + form);
  return bits;
}

/** The code for one input: how its value is read, checked and stored. */
function partsOf(output: Output, input: UsualInput, index: number) {
  const { name, type, min, common, max, options = [], field, firstBit, touches } = input;
  const [value, form] = [property(`value${index + 1}`), property(`form${index + 1}`)];
  const prefix = upperCase(name, "INPUT");
  const forms = (): Code => output.constant(`${prefix}_FORMS`, call(rt.formsOfOptions, json(options)));
  const texts = (): Code => output.constant(`${prefix}_TEXTS`, list(options.map((option) => textOf(output, option))));
  const isKept = writeField(output, code`card`, field, value).length > 0;
  const needsValue = isKept && type !== "text";
  const read = needsValue ? code`(${value} = item[${name}])` : code`item[${name}]`;
  const [formOf, stored] =
    type === "text"
      ? [call(rt.formOfText, read, forms()), code`${texts()}[${form} - ${rt.SUPPLIED}]!`]
      : type === "boolean"
        ? [call(rt.formOfBoolean, read), code`+(${value} as boolean)`]
        : [call(rt.formOfInteger, read, min, common, max), code`(${value} as number) | 0`];
  const bit = output.number("places", `forms of ${name}`, [`FIRST_${prefix}_BIT`], code`${firstBit}`);
  return {
    declare: [...(needsValue ? [code`let ${value}: unknown;`] : []), code`let ${form} = ${rt.LEFT_OUT};`],
    read: code`${form} = ${formOf};`,
    bit: code`(1 << (${bit} + ${form}))`,
    store: isKept ? [code`if (${form} !== ${rt.LEFT_OUT}) ${setterOf(output, field, touches)}(card, ${stored});`] : [],
  };
}

/** Entries with more slots than this come in so many shapes that asking for a key by name is slow. */
const MOST_ASKED_SLOTS = 1;

/** Gives up at an unknown key, reads the id, and puts the slots aside. */
function keyReading(slots: readonly string[], others: readonly string[]): Code[] {
  const unlessKnown = (known: readonly string[]): Code => {
    const tests = known.map((name) => code`key !== ${name}`);
    return tests.length > 0 ? code`if (${join(tests, " && ")}) return undefined;` : code`return undefined;`;
  };
  const putAside = (listOf: (asked: Code, index: number) => Code): Code[] => {
    const bits = slots.map((name, i) => call(rt.putAside, i, listOf(code`item[${name}]`, i)));
    return slots.length > 0 ? [code`slots = ${join(bits, " | ")};`] : [];
  };
  if (slots.length <= MOST_ASKED_SLOTS)
    return [
      code`for (const key in item) ${unlessKnown(["id", ...others, ...slots])}`,
      code`id = item.id;`,
      ...putAside((asked) => asked),
    ];
  const met = slots.map((_, i) => property(`list${i + 1}`));
  return [
    code`let ${join(met, ", ")};`,
    ...block(code`for (const key in item)`, [
      code`const value = item[key];`,
      code`if (key === "id") id = value;`,
      ...slots.map((name, i) => code`else if (key === ${name}) ${met[i]!} = value;`),
      code`else ${unlessKnown(others)}`,
    ]),
    // What the loop has not met may be hidden from it.
    ...putAside((asked, i) => code`${met[i]!} ?? ${asked}`),
  ];
}

/** The reader of the items of `cards`, or else of those in slots. Each has its own, as their shapes differ. */
export function quickReader(output: Output, isAttached: boolean): Code | undefined {
  const { game, written } = output.plan;
  if (!readsQuickly(output) || (isAttached && game.slots.length === 0)) return undefined;
  const inputs = usualInputs(output).map((input, i) => partsOf(output, input, i));
  const slots = isAttached ? [] : game.slots.map(({ name }) => name);
  const withSlots = (part: Code): Code[] => (slots.length > 0 ? [part] : []);
  const cell = game.grid && !isAttached ? ["at"] : [];
  const names = usualInputs(output).map(({ name }) => name);
  const says = [
    rt.IS_SIMPLE,
    ...(written.cards.some((card) => needsOf(written, card).table) ? [call(rt.ifAlone, SEAT.name)] : []),
    ...(isAttached ? [rt.HAS_NO_SLOTS] : withSlots(code`(slots << ${rt.FIRST_SLOT_BIT})`)),
    ...inputs.map(({ bit }) => bit),
  ];
  const body = [
    code`let id = item;`,
    ...withSlots(code`let slots = 0;`),
    ...inputs.flatMap(({ declare }) => declare),
    ...block(code`if (typeof item !== "string")`, [
      // An attached card is not asked for its slots, so one that may hide them is left to the general reader.
      code`if (!${isAttached ? rt.isPlainRecord : rt.isRecord}(item)) return undefined;`,
      ...keyReading(slots, [...cell, ...names]),
      ...inputs.map(({ read }) => read),
    ]),
    code`const card = ${rt.takeIfAccepted}(seat, named, id, ${join(says, " | ")}, position);`,
    ...(slots.length + inputs.length > 0 ? [code`if (card === undefined) return undefined;`] : []),
    ...withSlots(code`${rt.said}.slots = slots;`),
    ...inputs.flatMap(({ store }) => store),
    code`return card;`,
  ];
  const parameters = [
    SEAT,
    { name: code`named`, type: code`${rt.ByName}<${rt.Card}>` },
    { name: code`item`, type: code`unknown` },
    { name: code`position`, type: code`number` },
  ];
  return output.declare({
    name: isAttached ? "dealUsualAttached" : "dealUsual",
    doc: "Deals an item of a usual form. With any other it does nothing, and the general reader takes over.",
    parameters,
    returns: code`${GAME_CARD} | undefined`,
    body,
  });
}
