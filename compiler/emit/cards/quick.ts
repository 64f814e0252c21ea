// The quick readers: functions that ask an item by name for the keys that are usual in this game. What an item says
// becomes bits, and each card has the bits that it accepts, so one test checks it all.
import { WORD_BITS } from "../../../runtime/limits.js";
import { FIRST_SLOT_BIT, HAS_NO_SLOTS, HAS_STANDING_DEMANDS, IS_SIMPLE } from "../../../runtime/model/bits.js";
import { SUPPLIED, LEFT_OUT } from "../../../runtime/reading/quick.js";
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
import { mustBePutBack, optionality, setterOf } from "./inputs.js";

/** Each costs every entry a look-up, so it must be an input of one card in so many. */
const RAREST = 10;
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
    if (takers.length * RAREST < inHand || end > WORD_BITS) continue;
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

/** The card's `accepts`. `demands` is whether it has work for every hand that holds it. */
export function acceptedBits(output: Output, card: Card, demands: boolean): number | undefined {
  const usual = usualInputs(output);
  const isUsual = ({ name }: CardInput): boolean => usual.some((input) => input.name === name);
  if (!readsQuickly(output) || !hasOnlyInputs(card) || !card.inputs.every(isUsual)) return undefined;
  let bits = IS_SIMPLE | (demands ? HAS_STANDING_DEMANDS : 0) | (card.slots.length > 0 ? 0 : HAS_NO_SLOTS);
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
  const [formOf, stored] =
    type === "text"
      ? [call(rt.formOfText, value, forms()), code`${texts()}[${form} - ${rt.SUPPLIED}]!`]
      : type === "boolean"
        ? [call(rt.formOfBoolean, value), code`+(${value} as boolean)`]
        : [call(rt.formOfInteger, value, min, common, max), code`(${value} as number) | 0`];
  const isKept = writeField(output, code`card`, field, value).length > 0;
  const bit = output.number("places", `forms of ${name}`, [`FIRST_${prefix}_BIT`], code`${firstBit}`);
  return {
    declare: code`let ${value}: unknown;`,
    read: code`${value} = item[${name}];`,
    check: code`const ${form} = ${formOf};`,
    bit: code`(1 << (${bit} + ${form}))`,
    store: isKept ? [code`if (${form} !== ${rt.LEFT_OUT}) ${setterOf(output, field, touches)}(card, ${stored});`] : [],
  };
}

/** The reader of the items of `cards`, or else of those in slots. Each has its own, as their shapes differ. */
export function quickReader(output: Output, isAttached: boolean): Code | undefined {
  const { game } = output.plan;
  if (!readsQuickly(output) || (isAttached && game.slots.length === 0)) return undefined;
  const inputs = usualInputs(output).map((input, i) => partsOf(output, input, i));
  const slots = isAttached ? [] : game.slots.map(({ name }) => name);
  const withSlots = (part: Code): Code[] => (slots.length > 0 ? [part] : []);
  const cell = game.grid && !isAttached ? ["at"] : [];
  const known = ["id", ...cell, ...slots, ...usualInputs(output).map(({ name }) => name)];
  const isUnknown = known.map((name) => code`key !== ${name}`);
  const lists = slots.map((name, i) => call(rt.putAside, i, code`item[${name}]`));
  const says = [
    rt.IS_SIMPLE,
    ...(isAttached ? [rt.HAS_NO_SLOTS] : withSlots(code`(slots << ${rt.FIRST_SLOT_BIT})`)),
    ...inputs.map(({ bit }) => bit),
  ];
  const body = [
    code`let id = item;`,
    ...withSlots(code`let slots = 0;`),
    ...inputs.map(({ declare }) => declare),
    ...block(code`if (typeof item !== "string")`, [
      // An attached card is not asked for its slots, so one that may hide them is left to the general reader.
      code`if (!${rt.isRecord}(item)${isAttached ? code` || item.constructor !== Object` : code``}) return undefined;`,
      code`for (const key in item) if (${join(isUnknown, " && ")}) return undefined;`,
      code`id = item.id;`,
      ...withSlots(code`slots = ${join(lists, " | ")};`),
      ...inputs.map(({ read }) => read),
    ]),
    ...inputs.map(({ check }) => check),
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
