// What a card asks of the player, and which of the saved answers are still legal.
import type { AnyEntry, CardName, CardOptions, InputOptions } from "../../runtime/api.js";
import { own, type Card, type Value } from "./sheet.js";

/** A choice of held cards. Both lists hold indexes in the sheet's hand. */
export interface CardQuestion {
  readonly kind: "cards";
  readonly name: string;
  readonly legal: readonly number[];
  readonly max: number;
  readonly answer: readonly number[];
}

/** A choice of a value, or with the name `copy`, of the id of a card that need not be held. */
export interface ValueQuestion {
  readonly kind: "value";
  readonly name: string;
  readonly legal: readonly (string | number)[];
  readonly answer: string | number | undefined;
}

/** The second half of a `convert`. It needs exactly `max` types. */
export interface TypesQuestion {
  readonly kind: "types";
  readonly name: "convert";
  readonly legal: readonly string[];
  readonly max: number;
  readonly answer: readonly string[];
}

export interface NumberQuestion {
  readonly kind: "inputs" | "counts";
  readonly name: string;
  readonly input: InputOptions;
  readonly answer: Value | undefined;
}

export type Question = CardQuestion | ValueQuestion | TypesQuestion | NumberQuestion;

const MAX_COUNT = 9999;

/** A saved value, unless the game has changed so that it no longer fits. */
export function fitting({ type, min, max }: InputOptions, value: Value | undefined): Value | undefined {
  const fits = typeof value === "number" ? type === "integer" && value >= min && value <= max : type === typeof value;
  return fits ? value : undefined;
}

function legalOnly<T>(saved: readonly T[] | undefined, legal: readonly T[], max: number): T[] {
  return [...new Set(saved)].filter((item) => legal.includes(item)).slice(0, max);
}

/** `indexOf` finds a held card in the sheet's hand from the name that the scorer gives it. */
export function questionsOf(card: Card, options: CardOptions, indexOf: (name: CardName) => number): Question[] {
  const questions: Question[] = [];
  const askCards = (name: string, names: readonly CardName[], max = 1): readonly number[] => {
    const legal = names.map(indexOf);
    const answer = legalOnly(own(card.picks, name), legal, max);
    questions.push({ kind: "cards", name, legal, max, answer });
    return answer;
  };
  const askValue = (name: string, legal: readonly (string | number)[]): void => {
    questions.push({ kind: "value", name, legal, answer: legal.find((value) => value === own(card.choices, name)) });
  };
  const askNumber = (kind: NumberQuestion["kind"], input: InputOptions): void => {
    questions.push({ kind, name: input.name, input, answer: fitting(input, own<Value>(card[kind], input.name)) });
  };

  const { copy, convert, clear, protect } = options;
  for (const { name, from, values } of options.choices) (from === "hand" ? askCards : askValue)(name, values);
  if (copy) (copy.from === "hand" ? askCards : askValue)("copy", copy.cards);
  if (convert && askCards("convert", convert.cards).length > 0) {
    const { types: legal, numberOfTypes: max } = convert;
    questions.push({ kind: "types", name: "convert", legal, max, answer: legalOnly(card.types, legal, max) });
  }
  if (clear) askCards("clear", clear.cards, clear.max);
  if (protect) askCards("protect", protect.cards, protect.max);
  for (const input of options.inputs) askNumber("inputs", input);
  for (const { name } of options.counts) askNumber("counts", { name, type: "integer", min: 0, max: MAX_COUNT });
  return questions;
}

/** The card as the scorer takes it. `slotOf` turns an index in the sheet's hand into one in the scored hand. */
export function entryOf(id: string, questions: readonly Question[], slotOf: (index: number) => number): AnyEntry {
  const keys = new Map<string, unknown>();
  const counts: [string, Value][] = [];
  let converted: number | undefined;
  for (const question of questions) {
    const { kind, name, answer } = question;
    if (kind === "cards") {
      const slots = answer.map(slotOf);
      if (name === "convert") converted = slots[0];
      else if (slots.length > 0) keys.set(name, name === "clear" || name === "protect" ? slots : slots[0]);
    } else if (kind === "types") {
      if (answer.length === question.max) keys.set(name, { card: converted, types: answer });
    } else if (answer !== undefined) {
      if (kind === "counts") counts.push([name, answer]);
      else keys.set(name, answer);
    }
  }
  if (counts.length > 0) keys.set("counts", Object.fromEntries(counts));
  return { ...Object.fromEntries(keys), id };
}

/** The reverse of `entryOf` for choices: the card with those of `entry` in place of its own. */
export function withChoices(
  card: Card,
  questions: readonly Question[],
  entry: AnyEntry,
  indexOf: (name: CardName) => number,
): Card {
  const isName = (value: unknown): value is CardName => typeof value === "string" || typeof value === "number";
  const picks: [string, number[]][] = [];
  const choices: [string, string | number][] = [];
  for (const { kind, name } of questions) {
    const made = [name === "convert" ? entry.convert?.card : own(entry, name)].flat().filter(isName);
    if (made[0] === undefined) continue;
    if (kind === "cards") picks.push([name, made.map(indexOf)]);
    if (kind === "value") choices.push([name, made[0]]);
  }
  const { picks: _picks, choices: _choices, types: _types, ...rest } = card;
  return {
    ...rest,
    ...(picks.length > 0 && { picks: Object.fromEntries(picks) }),
    ...(choices.length > 0 && { choices: Object.fromEntries(choices) }),
    ...(entry.convert && { types: entry.convert.types }),
  };
}

export function isUnanswered(question: Question): boolean {
  return "input" in question && (question.answer ?? question.input.default) === undefined;
}
