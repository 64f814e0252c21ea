// What a hand gives as numbers, booleans and texts, and the checks that it gives all that its rules read.
import type { Needs } from "../../analyse/needs.js";
import { copiesRules } from "../../analyse/sets.js";
import { anyReads } from "../../facts/reads.js";
import { type Field, HAND } from "../../tree/expression.js";
import type { Card, CardInput, Count, Game, Input } from "../../tree/game.js";
import { allExpressions } from "../../tree/roots.js";
import { call, type Code, code, identifier, json, object, objectOf, type Part, type Properties } from "../code.js";
import { textOf } from "../constants.js";
import { block } from "../expression/statements.js";
import { propertiesOf, writeField } from "../fields.js";
import { pascalCase, upperCase } from "../names.js";
import { GAME_CARD, type Output, typeCode } from "../output.js";
import { rt } from "../runtime.js";
import { SEAT, signature } from "../scope.js";

export const CARD = { name: identifier("card"), type: GAME_CARD };

/** A function that stores a value from the hand in a field. With `touches`, the card is put back after the hand. */
export function setterOf(output: Output, field: Field, touches: boolean): Code {
  const isBoolean = field.type.kind === "boolean";
  const value = { name: identifier("value"), type: isBoolean ? code`number` : typeCode(field.type) };
  const writes = writeField(output, CARD.name, field, isBoolean ? code`${value.name} !== 0` : value.name);
  const body = touches && writes.length > 0 ? [code`${call(rt.touch, CARD.name, 0)};`, ...writes] : writes;
  const name = body.length > 0 ? `give${pascalCase(field.name)}` : "ignore";
  return output.share({ name, parameters: signature(body, CARD, value), returns: code`void`, body });
}

/** One table serves every input of this name, as cards often differ only in which of its options they take. */
function numbersOfOptions(output: Output, name: string): Code {
  return output.once(`options of ${name}`, () => {
    const { cards, inputs } = output.plan.game;
    const namesakes = [...inputs, ...cards.flatMap((card) => card.inputs)].filter((input) => input.name === name);
    const options = new Set(namesakes.flatMap((input) => input.options ?? []));
    const table = objectOf([...options].map((option) => [option, textOf(output, option)]));
    return output.constant(`${upperCase(name, "INPUT")}_OPTIONS`, table);
  });
}

export function inputProperties(output: Output, input: Input): Properties {
  const { name, type, min, max, options, numbers } = input;
  if (numbers) return { name, type, parse: rt.parseNumber, min, max, options: json(numbers), default: input.default };
  const texts = options && numbersOfOptions(output, name);
  const parse = { integer: rt.parseInteger, boolean: rt.parseBoolean, text: rt.parseText }[type];
  return { name, type, parse, ...(options ? { options: json(options), texts } : { min, max }), default: input.default };
}

const isAskedEverywhere = ({ zones }: Game, card: Card, ofEveryCard = false): boolean =>
  card.zones.every(
    (zone) => zone === HAND || (!ofEveryCard && zones.some(({ name, scoring }) => scoring && name === zone)),
  );

/** Whether the card holds the input's only value from the start. No rule may be able to see it as printed. */
export function isHeldReady(output: Output, card: Card, input: CardInput): boolean {
  const { written } = output.plan;
  const isOnlyValue = input.default !== undefined && (input.options?.length ?? input.max - input.min + 1) === 1;
  const seesPrinted = (): boolean =>
    anyReads(allExpressions(written), "printed") || written.cards.some(({ copy }) => copy);
  return (
    isOnlyValue && isAskedEverywhere(written, card, input.ofEveryCard) && !output.once("sees printed", seesPrinted)
  );
}

/** What lets a hand leave the input out with nothing to be done. */
export function optionality(output: Output, card: Card, input: CardInput): true | "unlessRead" | undefined {
  if (input.default === undefined) return input.whenRead ? "unlessRead" : undefined;
  if (isHeldReady(output, card, input)) return true;
  const isAsMissing = !input.default && input.type !== "text" && !card.values.has(input.field);
  const isKept = propertiesOf(output).has(input.field);
  return !isKept || (isAsMissing && !output.plan.storage.testedFields.has(input.field)) || undefined;
}

/** Whether every hand that holds the card writes the field, so that it never has to be put back. */
function isAlwaysGiven({ plan }: Output, card: Card, field: Field, ofEveryCard = false): boolean {
  return isAskedEverywhere(plan.game, card, ofEveryCard) && !copiesRules(card) && !plan.storage.rareFields.has(field);
}

const mayLinger = (output: Output, card: Card, input: CardInput): boolean =>
  optionality(output, card, input) !== undefined || !isAlwaysGiven(output, card, input.field, input.ofEveryCard);

/** An input is usual if one card in so many has it. */
export const RAREST_USUAL = 10;

/** The fields of usual inputs that a hand may leave out. To wipe them on every card is quicker than the journal. */
export function wipedFields(output: Output): ReadonlySet<Field> {
  return output.once("wiped fields", () => {
    const { cards } = output.plan.game;
    const takers = new Map<Field, number>();
    for (const card of cards)
      for (const input of card.inputs)
        if (mayLinger(output, card, input)) takers.set(input.field, (takers.get(input.field) ?? 0) + 1);
    const isPlain = (field: Field): boolean => propertiesOf(output).get(field)?.isRare === false;
    return new Set([...takers.keys()].filter((one) => takers.get(one)! * RAREST_USUAL >= cards.length && isPlain(one)));
  });
}

export const mustBePutBack = (output: Output, card: Card, input: CardInput): boolean =>
  mayLinger(output, card, input) && !wipedFields(output).has(input.field);

/** `isBorrowed` is for an input that the card gives only for rules that it may copy. */
export function inputRule(
  output: Output,
  card: Card,
  input: CardInput,
  isBorrowed = false,
): { rule: Code; demands: boolean } {
  const optional = isBorrowed ? "unlessCopied" : optionality(output, card, input);
  const write = isBorrowed ? code`() => {}` : setterOf(output, input.field, mustBePutBack(output, card, input));
  return {
    rule: object({ ...inputProperties(output, input), optional, write }),
    demands: !optional,
  };
}

export const inputKey = (output: Output, { name }: Input, rule: Code): Code =>
  output.constant(`${upperCase(name, "INPUT")}_KEY`, call(rt.cardInput, rule));

export function countRule(output: Output, card: Card, { field, max }: Count, isBorrowed = false): Code {
  const write = isBorrowed ? code`() => {}` : setterOf(output, field, !isAlwaysGiven(output, card, field));
  return object({ name: field.name, cap: max, optional: isBorrowed || undefined, write });
}

export const askedInput = (output: Output, name: string): Code =>
  output.constant(`${upperCase(name, "INPUT")}_INPUT`, call(rt.askedWhenRead, name));

/** Statements that refuse a hand which lacks what `reader` reads. */
export function needChecks(output: Output, needs: Needs, reader: Part): Code[] {
  const { plan } = output;
  const { zones, inputs, cardInputs, table, ofEverySeat } = needs;
  const seat = ofEverySeat ? identifier("each") : SEAT.name;
  const checks = [
    ...[...zones, ...inputs].map((name) => {
      const check = code`${call(rt.needKey, seat, reader, name)};`;
      const isImplied = plan.game.inputs.some((input) => input.name === name && input.fromSeats);
      return isImplied ? code`if (!${seat}.table) ${check}` : check;
    }),
    ...[...cardInputs].map((name) => code`${call(rt.noteRead, seat, askedInput(output, name))};`),
  ];
  const made =
    ofEverySeat && checks.length > 0 ? block(code`for (const ${seat} of ${SEAT.name}.seats)`, checks) : checks;
  return table ? [code`${call(rt.needTable, SEAT.name, reader)};`, ...made] : made;
}

/** A function of a seat and a card's name that makes these checks, if there are any. */
export function needsCheck(output: Output, needs: Needs): Code | undefined {
  const reader = { name: identifier("reader"), type: code`string` };
  const body = needChecks(output, needs, reader.name);
  if (body.length === 0) return undefined;
  const what = [...(needs.table ? ["table"] : []), ...needs.zones, ...needs.inputs, ...needs.cardInputs].join(" ");
  const parameters = signature(body, SEAT, reader);
  return output.share({ name: `check${pascalCase(what)}`, parameters, returns: code`void`, body });
}

export function needsKey(output: Output, needs: Needs): Code[] {
  const check = needsCheck(output, needs);
  return check ? [output.constant(upperCase(check.text.replace(/^check/, "needs"), "KEY"), call(rt.needs, check))] : [];
}
